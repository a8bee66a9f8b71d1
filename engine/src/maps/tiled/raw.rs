//! What Tiled's files say, in the shape and with the names of its JSON format.

use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::fmt;

#[derive(Deserialize)]
pub struct RawMap {
    #[serde(default)]
    pub orientation: String,
    #[serde(default)]
    pub renderorder: String,
    pub width: u32,
    pub height: u32,
    pub tilewidth: i32,
    pub tileheight: i32,
    #[serde(default)]
    pub infinite: bool,
    #[serde(default)]
    pub backgroundcolor: String,
    #[serde(default)]
    pub parallaxoriginx: f32,
    #[serde(default)]
    pub parallaxoriginy: f32,
    #[serde(default)]
    pub class: String,
    #[serde(default)]
    pub properties: Vec<RawProperty>,
    #[serde(default)]
    pub tilesets: Vec<RawTileset>,
    pub layers: Vec<RawLayer>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RawLayer {
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub class: String,
    pub properties: Vec<RawProperty>,
    pub visible: Option<bool>,
    pub opacity: Option<f32>,
    pub tintcolor: String,
    pub mode: String,
    pub x: i32,
    pub y: i32,
    pub offsetx: f32,
    pub offsety: f32,
    pub parallaxx: Option<f32>,
    pub parallaxy: Option<f32>,

    pub width: u32,
    pub height: u32,
    pub compression: String,
    pub data: Option<RawData>,
    pub chunks: Option<Vec<RawChunk>>,

    pub draworder: String,
    pub objects: Vec<RawObject>,

    pub image: String,
    pub transparentcolor: String,
    pub repeatx: bool,
    pub repeaty: bool,

    pub layers: Vec<RawLayer>,
}

/// A rectangle of a layer's cells.
#[derive(Deserialize)]
pub struct RawChunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: RawData,
}

/// For each cell a *global ID*: a tile's number plus its tileset's `firstgid`, with flips on top.
pub enum RawData {
    Ids(Vec<u32>),
    Base64(String),
}

/// An untagged enum would hold every number twice, and say nothing of what is wrong with one.
impl<'de> Deserialize<'de> for RawData {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> Visitor<'de> for DataVisitor {
    type Value = RawData;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of tiles, or base64 text")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<RawData, E> {
        Ok(RawData::Base64(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<RawData, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(items)).map(RawData::Ids)
    }
}

/// What is `None` here comes from the object's template, if it has one.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct RawObject {
    pub id: u32,
    pub template: String,
    pub x: f32,
    pub y: f32,
    pub name: Option<String>,
    /// Tiled 1.9 calls it `class`, and the versions before and after call it `type`.
    pub class: Option<String>,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub rotation: Option<f32>,
    pub opacity: Option<f32>,
    pub visible: Option<bool>,
    pub gid: Option<u32>,
    pub properties: Vec<RawProperty>,
    pub ellipse: bool,
    pub capsule: bool,
    pub point: bool,
    pub polygon: Option<Vec<RawPoint>>,
    pub polyline: Option<Vec<RawPoint>>,
    pub text: Option<RawText>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct RawPoint {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct RawText {
    pub text: String,
}

/// Also an item of a list, which has no name.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct RawProperty {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub value: Value,
}

#[derive(Deserialize)]
pub struct RawTemplate {
    pub tileset: Option<RawTileset>,
    pub object: RawObject,
}

/// A tileset, or only the path of its file.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RawTileset {
    pub firstgid: u32,
    pub source: String,
    pub name: String,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub margin: u32,
    pub spacing: u32,
    pub columns: u32,
    /// Empty in a collection, whose tiles each have their own.
    pub image: String,
    pub transparentcolor: String,
    pub tileoffset: RawPoint,
    pub objectalignment: String,
    pub tilerendersize: String,
    pub fillmode: String,
    pub tiles: Vec<RawTile>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RawTile {
    pub id: u32,
    pub class: Option<String>,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub properties: Vec<RawProperty>,
    pub image: String,
    pub x: u32,
    pub y: u32,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub animation: Vec<RawFrame>,
    /// Its collision shapes.
    pub objectgroup: Option<RawLayer>,
}

#[derive(Deserialize)]
pub struct RawFrame {
    pub tileid: u32,
    pub duration: u32,
}

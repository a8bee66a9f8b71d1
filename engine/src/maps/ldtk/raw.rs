//! The parts of LDtk's files that a game needs. Fields that came after LDtk 1.0 have defaults.

use serde::Deserialize;
use serde_json::Value;
use tierce_core::{Error, Result};

/// What tells a project that can be read from any other JSON.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RawHeader {
    pub json_version: Option<String>,
    pub layer_instances: Option<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RawProject {
    pub default_grid_size: i32,
    pub defs: RawDefinitions,
    /// Empty if the project has several worlds.
    pub levels: Vec<RawLevel>,
    pub world_layout: Option<String>,
    #[serde(default)]
    pub worlds: Vec<RawWorld>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RawWorld {
    pub identifier: String,
    pub levels: Vec<RawLevel>,
    pub world_layout: Option<String>,
}

#[derive(Deserialize)]
pub struct RawDefinitions {
    pub layers: Vec<LayerDefinition>,
    pub entities: Vec<EntityDefinition>,
    pub tilesets: Vec<TilesetDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LayerDefinition {
    pub uid: i64,
    pub int_grid_values: Vec<IntegerDefinition>,
    pub parallax_factor_x: f32,
    pub parallax_factor_y: f32,
    pub parallax_scaling: bool,
    pub tile_pivot_x: f32,
    pub tile_pivot_y: f32,
}

#[derive(Deserialize)]
pub struct IntegerDefinition {
    pub value: u32,
    pub identifier: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct EntityDefinition {
    pub uid: i64,
    pub identifier: String,
    pub color: String,
    pub tile_render_mode: String,
    pub tile_opacity: Option<f32>,
    /// The top, the right, the bottom and the left one.
    pub nine_slice_borders: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TilesetDefinition {
    pub uid: i64,
    pub identifier: String,
    pub rel_path: Option<String>,
    pub embed_atlas: Option<String>,
    #[serde(rename = "__cWid")]
    pub columns: u32,
    pub tile_grid_size: u32,
    pub spacing: u32,
    pub padding: u32,
    #[serde(default)]
    pub enum_tags: Vec<RawEnumTag>,
    #[serde(default)]
    pub custom_data: Vec<RawCustomData>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RawEnumTag {
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RawCustomData {
    pub tile_id: u32,
    pub data: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RawLevel {
    pub identifier: String,
    pub iid: String,
    pub world_x: i32,
    pub world_y: i32,
    #[serde(default)]
    pub world_depth: i32,
    pub px_wid: u32,
    pub px_hei: u32,
    #[serde(rename = "__bgColor")]
    pub background_color: String,
    pub bg_rel_path: Option<String>,
    #[serde(rename = "bgPos")]
    pub background_fit: Option<String>,
    #[serde(rename = "__bgPos")]
    pub background_place: Option<RawBackgroundPlace>,
    #[serde(default)]
    pub bg_pivot_x: f32,
    #[serde(default)]
    pub bg_pivot_y: f32,
    pub external_rel_path: Option<String>,
    pub field_instances: Vec<RawField>,
    /// From the front to the back. There are none here if the level has a file of its own.
    pub layer_instances: Option<Vec<RawLayer>>,
    #[serde(default, rename = "__neighbours")]
    pub neighbours: Vec<RawNeighbour>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RawBackgroundPlace {
    pub top_left_px: [f32; 2],
    pub scale: [f32; 2],
    pub crop_rect: [f32; 4],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RawNeighbour {
    pub level_iid: String,
    pub dir: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RawLayer {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid")]
    pub columns: u32,
    #[serde(rename = "__cHei")]
    pub rows: u32,
    #[serde(rename = "__gridSize")]
    pub grid_size: i32,
    #[serde(rename = "__opacity")]
    pub opacity: f32,
    #[serde(rename = "__pxTotalOffsetX")]
    pub offset_x: f32,
    #[serde(rename = "__pxTotalOffsetY")]
    pub offset_y: f32,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<i64>,
    pub layer_def_uid: i64,
    pub visible: bool,
    pub int_grid_csv: Vec<u32>,
    pub auto_layer_tiles: Vec<RawTile>,
    pub grid_tiles: Vec<RawTile>,
    pub entity_instances: Vec<RawEntity>,
}

#[derive(Deserialize)]
pub struct RawTile {
    pub px: [i32; 2],
    pub src: [u32; 2],
    /// 1 swaps left and right, and 2 swaps top and bottom.
    #[serde(rename = "f")]
    pub flips: u8,
    #[serde(rename = "a")]
    pub opacity: Option<f32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RawEntity {
    #[serde(rename = "__identifier")]
    pub name: String,
    pub iid: String,
    pub def_uid: i64,
    #[serde(rename = "__pivot")]
    pub pivot: [f32; 2],
    #[serde(default, rename = "__tags")]
    pub tags: Vec<String>,
    /// That of its kind, unless one of its fields gives it another.
    #[serde(rename = "__smartColor")]
    pub color: Option<String>,
    #[serde(rename = "__tile")]
    pub tile: Option<RawRegion>,
    pub px: [f32; 2],
    pub width: f32,
    pub height: f32,
    pub field_instances: Vec<RawField>,
}

/// A rectangle of a tileset's picture.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RawRegion {
    pub tileset_uid: i64,
    x: Option<u32>,
    y: Option<u32>,
    w: Option<u32>,
    h: Option<u32>,
    /// The first files of version 1.0.0 have this in place of those four.
    src_rect: Option<[u32; 4]>,
}

impl RawRegion {
    /// The left, the top, the width and the height.
    pub fn region(&self) -> Result<[u32; 4]> {
        if let [Some(x), Some(y), Some(width), Some(height)] = [self.x, self.y, self.w, self.h] {
            return Ok([x, y, width, height]);
        }
        self.src_rect
            .ok_or_else(|| Error::invalid("its tile has no rectangle"))
    }
}

#[derive(Deserialize)]
pub struct RawField {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(default, rename = "__value")]
    pub value: Value,
}

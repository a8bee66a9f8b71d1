//! The structs that a map is made of.
//!
//! Replays store these by the names of their fields and variants, so none may be renamed or change
//! its meaning. A new field needs a default that means what its absence did, and is left out when it
//! has that value. Lengths are in the map's pixels, and a colour is red, green, blue and opacity.
//! Positions leave out [`MapData::world_position`], which the accessors add; only points in properties
//! have it already.

use super::cells::Cells;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tierce_core::math::{IVec2, Rect, Vec2};

/// Properties by name.
pub type Values = BTreeMap<String, serde_json::Value>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MapData {
    /// Tells this map from any other. It is worked out anew whenever a map is made or read.
    #[serde(skip)]
    pub fingerprint: u64,
    pub file: String,
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub class: String,
    pub bounds: Rect,
    pub cell_size: IVec2,
    #[serde(skip_serializing_if = "is_default")]
    pub background: Option<[u8; 4]>,
    #[serde(skip_serializing_if = "is_default")]
    pub world: String,
    #[serde(skip_serializing_if = "is_origin")]
    pub world_position: Vec2,
    #[serde(skip_serializing_if = "is_default")]
    pub world_depth: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub neighbours: Vec<NeighbourData>,
    /// Whether a layer's tiles are drawn from the right, and from the bottom.
    #[serde(skip_serializing_if = "is_default")]
    pub drawn_backwards: [bool; 2],
    #[serde(skip_serializing_if = "is_default")]
    pub properties: Values,
    /// The kinds of entity that LDtk defines, used or not. Without it, any name is taken as right.
    #[serde(skip_serializing_if = "is_default")]
    pub object_classes: Option<Vec<String>>,
    /// The classes that the tilesets give to tiles, used or not. Likewise.
    #[serde(skip_serializing_if = "is_default")]
    pub tile_classes: Option<Vec<String>>,
    pub pictures: Vec<Picture>,
    pub tilesets: Vec<TilesetData>,
    /// Only those that the map uses.
    pub tiles: Vec<TileData>,
    /// From the back to the front. A group comes after its members.
    pub layers: Vec<LayerData>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct NeighbourData {
    /// Its place in the project's levels.
    pub level: u32,
    pub side: Side,
}

/// Where a neighbouring level lies. North is up on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Side {
    /// Along the top edge.
    North,
    /// At the top right corner.
    NorthEast,
    /// Along the right edge.
    East,
    /// At the bottom right corner.
    SouthEast,
    /// Along the bottom edge.
    South,
    /// At the bottom left corner.
    SouthWest,
    /// Along the left edge.
    West,
    /// At the top left corner.
    NorthWest,
    /// At a greater depth, which LDtk shows above.
    Above,
    /// At a lesser depth.
    Below,
    /// At the same depth, and sharing some area.
    #[default]
    Overlapping,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Picture {
    /// Among the assets.
    pub path: String,
    /// Pixels of this colour are not drawn.
    #[serde(skip_serializing_if = "is_default")]
    pub transparent: Option<[u8; 4]>,
}

/// A part of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Art {
    /// A place in [`MapData::pictures`].
    pub picture: u32,
    /// The left, the top, the width and the height.
    pub region: [u32; 4],
}

impl Art {
    pub fn rect(self) -> Rect {
        let [x, y, width, height] = self.region.map(|length| length as f32);
        Rect::new(x, y, width, height)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TilesetData {
    pub name: String,
    /// Moves its tiles where they are drawn.
    #[serde(skip_serializing_if = "is_origin")]
    pub offset: Vec2,
    /// Whether its tiles are drawn at the size of the map's cells.
    #[serde(skip_serializing_if = "is_default")]
    pub fits_cells: bool,
    /// Whether a tile that is drawn at another size keeps its proportions.
    #[serde(skip_serializing_if = "is_default")]
    pub keeps_aspect: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TileData {
    /// A place in [`MapData::tilesets`].
    #[serde(skip_serializing_if = "is_default")]
    pub tileset: u32,
    /// Its number in that tileset.
    pub id: u32,
    pub art: Art,
    #[serde(skip_serializing_if = "is_default")]
    pub class: String,
    #[serde(skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub properties: Values,
    #[serde(skip_serializing_if = "is_default")]
    pub frames: Vec<Frame>,
    /// The corners of its one collision shape, from its top left. Empty if it has none or several.
    #[serde(skip_serializing_if = "is_default")]
    pub outline: Vec<Vec2>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Frame {
    pub art: Art,
    /// Zero holds this frame for ever.
    pub milliseconds: u32,
}

/// One more than a place in [`MapData::tiles`], with flips in the top bits as Tiled has them. Zero
/// is no tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TileRef(pub u32);

impl TileRef {
    pub const FLIP_X: u32 = 1 << 31;
    pub const FLIP_Y: u32 = 1 << 30;
    /// Swaps x and y, before the other flips.
    pub const FLIP_DIAGONAL: u32 = 1 << 29;
    pub const FLIPS: u32 = Self::FLIP_X | Self::FLIP_Y | Self::FLIP_DIAGONAL;

    pub fn index(self) -> Option<usize> {
        let number = (self.0 & !Self::FLIPS) as usize;
        number.checked_sub(1)
    }

    pub fn has(self, flip: u32) -> bool {
        self.0 & flip != 0
    }
}

/// What a layer holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum LayerKind {
    /// Tiles, whether they were painted or placed by LDtk's rules.
    #[default]
    Tiles,
    /// One of LDtk's integer grids, with any tiles that its rules placed.
    Integers,
    /// Tiled's objects or LDtk's entities.
    Objects,
    /// One picture.
    Picture,
    /// Nothing but properties. Its members are layers of the map, just before it.
    Group,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum BlendMode {
    #[default]
    Normal,
    Add,
    Multiply,
}

/// Whatever a group does to its members is already applied to them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LayerData {
    pub name: String,
    /// The names of the groups around it, each followed by `/`.
    #[serde(skip_serializing_if = "is_default")]
    pub groups: String,
    pub kind: LayerKind,
    #[serde(skip_serializing_if = "is_default")]
    pub class: String,
    #[serde(skip_serializing_if = "is_default")]
    pub properties: Values,
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// With the layer's opacity.
    #[serde(skip_serializing_if = "is_default")]
    pub tint: Option<[u8; 4]>,
    #[serde(skip_serializing_if = "is_default")]
    pub blend: BlendMode,
    /// Moves the cells and the placed tiles. Objects, pictures and the clip are in place already.
    #[serde(skip_serializing_if = "is_origin")]
    pub offset: Vec2,
    pub cell_size: IVec2,
    /// The share of the camera's movement that the layer goes along with.
    #[serde(skip_serializing_if = "is_origin")]
    pub parallax_lag: Vec2,
    /// With this point in the middle of the view, parallax moves nothing.
    #[serde(skip_serializing_if = "is_origin")]
    pub parallax_origin: Vec2,
    /// Magnifies the layer where it is drawn.
    #[serde(skip_serializing_if = "is_default")]
    pub scale: Option<f32>,
    /// Nothing is drawn outside it.
    #[serde(skip_serializing_if = "is_default")]
    pub clip: Option<Rect>,
    /// Each is a [`TileRef`].
    #[serde(skip_serializing_if = "is_default")]
    pub tiles: Cells,
    /// If there are any, they are drawn instead of `tiles`, which holds the top one of each cell.
    #[serde(skip_serializing_if = "is_default")]
    pub placed_tiles: Vec<PlacedTile>,
    #[serde(skip_serializing_if = "is_default")]
    pub integers: Cells,
    #[serde(skip_serializing_if = "is_default")]
    pub integer_names: BTreeMap<u32, String>,
    #[serde(skip_serializing_if = "is_default")]
    pub objects: Vec<ObjectData>,
    /// Whether lower objects are drawn in front, rather than later ones.
    #[serde(skip_serializing_if = "is_default")]
    pub sorts_objects: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub picture: Option<Piece>,
    /// Whether the picture repeats sideways, and up and down.
    #[serde(skip_serializing_if = "is_default")]
    pub repeats: [bool; 2],
}

/// A tile that need not be in line with the cells. There are many, so it is stored without names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "PlacedTileRow", into = "PlacedTileRow")]
pub struct PlacedTile {
    pub top_left: IVec2,
    pub tile: TileRef,
    pub opacity: u8,
}

type PlacedTileRow = (i32, i32, TileRef, u8);

impl From<PlacedTileRow> for PlacedTile {
    fn from((x, y, tile, opacity): PlacedTileRow) -> Self {
        Self {
            top_left: IVec2::new(x, y),
            tile,
            opacity,
        }
    }
}

impl From<PlacedTile> for PlacedTileRow {
    fn from(placed: PlacedTile) -> Self {
        let IVec2 { x, y } = placed.top_left;
        (x, y, placed.tile, placed.opacity)
    }
}

/// Art that is stretched over an area.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Piece {
    pub art: Art,
    pub area: Rect,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ObjectData {
    pub id: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub iid: String,
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub class: String,
    #[serde(skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub properties: Values,
    /// The point that it is turned around.
    pub position: Vec2,
    /// Before it is turned.
    pub area: Rect,
    #[serde(skip_serializing_if = "is_zero")]
    pub degrees: f32,
    #[serde(skip_serializing_if = "is_default")]
    pub shape: ShapeData,
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub opacity: Option<f32>,
    #[serde(skip_serializing_if = "is_default")]
    pub tile: TileRef,
    /// If there are any, they are drawn instead of the tile.
    #[serde(skip_serializing_if = "is_default")]
    pub pieces: Vec<Piece>,
    #[serde(skip_serializing_if = "is_default")]
    pub color: Option<[u8; 4]>,
    /// Whether LDtk shows it as one of its own icons, for which a box is drawn.
    #[serde(skip_serializing_if = "is_default")]
    pub has_icon: bool,
}

/// Points are where they lie in the map, turned already.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum ShapeData {
    #[default]
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    Polygon(Vec<Vec2>),
    Polyline(Vec<Vec2>),
    Text(String),
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Minus zero is not left out, since a state would hash differently with the zero that is read back.
fn is_zero(number: &f32) -> bool {
    number.to_bits() == 0
}

fn is_origin(point: &Vec2) -> bool {
    is_zero(&point.x) && is_zero(&point.y)
}

//! A map as it is stored, whichever editor made it.

mod cells;
mod checks;
mod model;

pub(super) use cells::Cells;
pub(super) use checks::{MOST_LAYERS, MOST_TILES};
pub use model::LayerKind;
pub use model::Side;
pub(super) use model::{
    Art, BlendMode, Frame, LayerData, MapData, NeighbourData, ObjectData, Picture, Piece,
    PlacedTile, ShapeData, TileData, TileRef, TilesetData, Values,
};

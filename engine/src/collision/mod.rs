//! Boxes, circles and rays against tiles and each other, with the same bits on every CPU.

mod tile_grid;
mod tile_shape;

pub use tile_grid::{Outside, TileGrid};
pub use tile_shape::TileShape;

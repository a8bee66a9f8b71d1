//! Draws maps.

mod built;
mod painter;
mod part;
mod pictures;
mod renderer;
mod sprites;
mod textures;
mod tile_layer;

pub use part::MapPart;
pub use renderer::MapRenderer;

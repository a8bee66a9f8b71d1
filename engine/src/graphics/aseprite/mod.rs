//! Aseprite's own files.
//!
//! A file has *layers* and *frames*. A *cel* is what one layer shows in one frame: pixels, or a grid
//! of tiles from a *tileset*. A *tag* names a run of frames, and a *slice* names a rectangle.
//!
//! The crate `aseprite-loader` parses the single chunks. Its loader is not used, since that refuses
//! tilemaps, ignores groups and a cel's opacity and order, and panics on damaged pixels.

mod blend;
mod cel;
mod document;
mod flatten;
mod layers;
mod palette;
mod sheet;
mod slice;
mod tag;
#[cfg(test)]
mod tests;

pub(super) use flatten::first_frame;
pub use sheet::Aseprite;
pub use slice::Slice;

//! Every piece, in the notation that [`score`](super::score) describes.

mod bosses;
mod interludes;
mod mid_bosses;
mod stages;
mod theme;

pub use theme::{TITLE, Theme};

//! From fonts and text to placed glyphs, and from those to textures.
//!
//! A *face* is one typeface in a font file, and a *glyph* is one picture in it, usually a letter. An
//! *em* is its nominal size. *Shaping* turns characters into *clusters*: glyphs that stay together,
//! such as a letter and its accents.
//!
//! `typeset` has each paragraph shaped, by `plain` or by `shaper`, and `lines` deals the clusters into
//! lines. `rasterizer` makes a glyph's pixels. The two caches remember the results.

mod analysis;
mod bitmap;
mod brush;
mod composite;
mod face;
mod face_choice;
mod font;
mod glyph_cache;
mod lines;
mod outline;
#[cfg(any(web, test))]
mod page_font;
mod painter;
mod paragraph;
mod picture;
mod plain;
mod rasterizer;
mod shaper;
mod system_fonts;
mod text_cache;
mod typeset;

pub use font::Font;
pub(super) use glyph_cache::{GlyphCache, GlyphTexture};
pub(super) use text_cache::TextCache;
pub(super) use typeset::Block;

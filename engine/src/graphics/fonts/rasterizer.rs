//! Turns a glyph of any font into pixels.

use super::outline::Outline;
use super::picture::{GlyphPicture, SizedGlyph};
use super::{bitmap, painter};

/// A font that has a glyph in colour often has a plain outline for it too, which is the last choice.
pub(super) fn rasterize(glyph: &SizedGlyph) -> Option<GlyphPicture> {
    if let Some(picture) = bitmap::rasterize(glyph) {
        return Some(picture);
    }
    if let Some(picture) = painter::rasterize(glyph) {
        return Some(picture);
    }
    let outline = Outline::of_glyph(glyph)?;
    GlyphPicture::plain(&outline.fill(outline.area(glyph)?))
}

//! The built-in font as a page has it, which is a smaller download and looks the same.
//!
//! That font has only plain outlines. The full rasteriser, which also knows colours, variations and
//! hinting, would be a fifth of a small game's download, and only a game that loads a font needs it.

use super::picture::{Area, GlyphPicture, Mask, SizedGlyph};
use ab_glyph::{Font, FontRef, GlyphId};
use glam::ivec2;

/// With its hints blanked by the build script.
pub(super) const FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/page-font.ttf"));

pub(super) fn rasterize(glyph: &SizedGlyph) -> Option<GlyphPicture> {
    let font = FontRef::try_from_slice(glyph.font.data().as_bytes()).ok()?;
    // ab_glyph measures a font from its ascent to its descent.
    let ems = font.height_unscaled() / font.units_per_em()?;
    let scaled = GlyphId(glyph.id.to_u32() as u16).with_scale(ems * glyph.pixels_per_em);
    let outline = font.outline_glyph(scaled)?;

    let bounds = outline.px_bounds();
    let area = Area {
        min: ivec2(bounds.min.x as i32, bounds.min.y as i32),
        max: ivec2(bounds.max.x as i32, bounds.max.y as i32),
    };
    let width = area.size().x as u32;
    let mut coverage = vec![0; area.pixel_count()];
    outline.draw(|x, y, share| {
        coverage[(y * width + x) as usize] = (255.0 * share).round() as u8;
    });
    GlyphPicture::plain(&Mask { area, coverage })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::fonts::face::Face;
    use crate::graphics::fonts::font;
    use epaint_default_fonts::HACK_REGULAR;
    use fontique::Blob;
    use std::sync::Arc;

    /// The coverage at a place relative to the pen.
    fn coverage(picture: &GlyphPicture, x: i32, y: i32) -> u8 {
        let pixel = ivec2(x, y) - picture.corner;
        let color = picture.image.pixel(pixel.x as u32, pixel.y as u32);
        color.to_bytes()[3]
    }

    #[test]
    fn glyphs_look_as_they_do_on_the_desktop() {
        let page_face = Face::new(Blob::new(Arc::new(FILE)), 0, rasterize).unwrap();
        let desktop_face = font::Font::built_in().primary_face();
        for character in ('!'..='~').chain("éÅЖΩ→█".chars()) {
            let id = page_face.glyph_for(character).id;
            let in_page = page_face.rasterize(id, 24.0).unwrap();
            let on_desktop = desktop_face.rasterize(id, 24.0).unwrap();
            for y in -48..24 {
                for x in -24..48 {
                    // The two cut curves into lines at different points.
                    let difference = coverage(&in_page, x, y).abs_diff(coverage(&on_desktop, x, y));
                    assert!(difference < 48, "{character} at {x}, {y}: {difference}");
                }
            }
        }
    }

    #[test]
    fn blanking_the_hints_changes_no_outline() {
        let original = FontRef::try_from_slice(HACK_REGULAR).unwrap();
        let blanked = FontRef::try_from_slice(FILE).unwrap();
        assert!(FILE != HACK_REGULAR);
        for id in 0..original.glyph_count() as u16 {
            let curves = |font: &FontRef| font.outline(GlyphId(id)).map(|outline| outline.curves);
            assert_eq!(
                format!("{:?}", curves(&blanked)),
                format!("{:?}", curves(&original))
            );
        }
    }
}

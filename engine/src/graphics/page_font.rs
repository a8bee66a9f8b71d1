//! The built-in font as a page has it, which is a smaller download and looks the same.
//!
//! That font has only plain outlines. swash, which also knows colours, variations and hinting, is a
//! fifth of a small game's download, and this way only a game that loads a font is linked with it.

use super::rasterizer::SizedGlyph;
use ab_glyph::{Font, FontRef, GlyphId};
use swash::scale::ScaleContext;
use swash::scale::image::Image as Rendered;
use swash::zeno::Placement;

/// With its hints blanked by the build script.
pub(super) const FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/page-font.ttf"));

pub(super) fn rasterize(_: &mut ScaleContext, glyph: &SizedGlyph) -> Option<Rendered> {
    let font = FontRef::try_from_slice(glyph.font.data).ok()?;
    // ab_glyph measures a font from its ascent to its descent.
    let ems = font.height_unscaled() / font.units_per_em()?;
    let scaled = GlyphId(glyph.id).with_scale(ems * glyph.pixels_per_em);
    let outline = font.outline_glyph(scaled)?;

    let bounds = outline.px_bounds();
    let placement = Placement {
        left: bounds.min.x as i32,
        // In swash, y points up.
        top: -bounds.min.y as i32,
        width: bounds.width() as u32,
        height: bounds.height() as u32,
    };
    let mut data = vec![0; (placement.width * placement.height) as usize];
    outline.draw(|x, y, coverage| {
        data[(y * placement.width + x) as usize] = (255.0 * coverage).round() as u8;
    });
    Some(Rendered {
        placement,
        data,
        ..Rendered::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::rasterizer;
    use epaint_default_fonts::HACK_REGULAR;

    /// The coverage at a place relative to the pen, with y pointing up.
    fn coverage(rendered: &Rendered, x: i32, y: i32) -> u8 {
        let placement = rendered.placement;
        let column = (x - placement.left) as u32;
        let row = (placement.top - y) as u32;
        if column >= placement.width || row >= placement.height {
            return 0;
        }
        rendered.data[(row * placement.width + column) as usize]
    }

    fn glyph_of(file: &[u8], id: u16) -> SizedGlyph<'_> {
        SizedGlyph {
            font: swash::FontRef::from_index(file, 0).unwrap(),
            coordinates: Vec::new(),
            id,
            pixels_per_em: 24.0,
        }
    }

    #[test]
    fn glyphs_look_as_they_do_on_the_desktop() {
        let characters = swash::FontRef::from_index(FILE, 0).unwrap().charmap();
        let mut context = ScaleContext::new();
        for character in ('!'..='~').chain("éÅЖΩ→█".chars()) {
            let id = characters.map(character);
            let in_page = rasterize(&mut context, &glyph_of(FILE, id)).unwrap();
            let on_desktop =
                rasterizer::rasterize(&mut context, &glyph_of(HACK_REGULAR, id)).unwrap();
            for y in -24..48 {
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

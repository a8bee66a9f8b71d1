//! Turns a glyph of any font into pixels.

use swash::scale::image::Image as Rendered;
use swash::scale::{Render, ScaleContext, Scaler, Source, StrikeWith};
use swash::{FontRef, NormalizedCoord};

/// A larger glyph is left out: it comes from a damaged font, and could take seconds to fill.
const MOST_EMS: f32 = 16.0;
/// A font's ready-made pictures are scaled to size. Any made for a smaller em than this come from
/// a damaged font too, and could grow to fill the memory.
const LEAST_BITMAP_PIXELS_PER_EM: u16 = 16;

pub(super) struct SizedGlyph<'a> {
    pub font: FontRef<'a>,
    /// Where on the axes of a variable font it lies.
    pub coordinates: Vec<NormalizedCoord>,
    pub id: u16,
    pub pixels_per_em: f32,
}

/// Gives `None` for a glyph that cannot be drawn.
pub(super) type Rasterizer = fn(&mut ScaleContext, &SizedGlyph) -> Option<Rendered>;

pub(super) fn rasterize(context: &mut ScaleContext, glyph: &SizedGlyph) -> Option<Rendered> {
    let builder = context.builder(glyph.font);
    let builder = builder.normalized_coords(&glyph.coordinates);
    let mut scaler = builder.size(glyph.pixels_per_em).build();
    match render_bitmap(&mut scaler, glyph.font, glyph.id) {
        Some(rendered) => Some(rendered),
        None => render_outline(&mut scaler, glyph.id, glyph.pixels_per_em),
    }
}

/// The font's own picture of a glyph, which is how most emoji are stored.
fn render_bitmap(scaler: &mut Scaler, font: FontRef, glyph: u16) -> Option<Rendered> {
    let mut sizes = font.color_strikes();
    if sizes.any(|size| size.ppem() < LEAST_BITMAP_PIXELS_PER_EM) {
        return None;
    }
    Render::new(&[Source::ColorBitmap(StrikeWith::BestFit)]).render(scaler, glyph)
}

/// Fills a glyph's coloured layers if it has some, or else its plain outline.
fn render_outline(scaler: &mut Scaler, glyph: u16, pixels_per_em: f32) -> Option<Rendered> {
    const FIRST_PALETTE: u16 = 0;
    let (source, outline) = match scaler.scale_color_outline(glyph) {
        Some(layers) => (Source::ColorOutline(FIRST_PALETTE), layers),
        None => (Source::Outline, scaler.scale_outline(glyph)?),
    };
    let bounds = outline.bounds();
    if bounds.width().max(bounds.height()) > MOST_EMS * pixels_per_em {
        return None;
    }
    Render::new(&[source]).render(scaler, glyph)
}

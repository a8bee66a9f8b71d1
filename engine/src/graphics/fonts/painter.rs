//! Glyphs that a font describes as coloured shapes, in its table COLR, of either version.
//!
//! skrifa walks through the description, and calls a [`Painter`] for each step.

use super::brush;
use super::composite::composite;
use super::outline::Outline;
use super::picture::{Area, GlyphPicture, Mask, SizedGlyph};
use glam::{Affine2, Vec2, Vec4, vec2};
use skrifa::color::{Brush, Color, ColorGlyph, ColorPainter, CompositeMode, Transform};
use skrifa::instance::Size;
use skrifa::raw::types::BoundingBox;
use skrifa::{GlyphId, MetadataProvider};

/// A glyph whose open layers would have more pixels, or 128 MiB, is left out.
const MOST_PIXELS_HELD: usize = 8 << 20;
/// So is one whose steps touch more pixels. That is 300 times the whole of the largest emoji.
const MOST_PIXELS_TOUCHED: usize = 64 << 20;

pub(super) fn rasterize(glyph: &SizedGlyph) -> Option<GlyphPicture> {
    let description = glyph.font.color_glyphs().get(glyph.id)?;
    let palettes = glyph.font.color_palettes();
    let palette = palettes.get(0)?;
    let area = area_of(glyph, &description)?;

    let mut painter = Painter::new(glyph, palette.colors(), area);
    description.paint(glyph.location, &mut painter).ok()?;
    if painter.is_over_limit {
        return None;
    }
    GlyphPicture::colored(area, &painter.layers.first()?.pixels)
}

fn area_of(glyph: &SizedGlyph, description: &ColorGlyph) -> Option<Area> {
    if let Some(bounds) = description.bounding_box(glyph.location, Size::unscaled()) {
        return Outline::of_box(bounds, units_to_pixels(glyph)).area(glyph);
    }
    // The font does not say, so a painter with no pixels finds out where the shapes lie.
    let mut painter = Painter::new(glyph, &[], Area::default());
    description.paint(glyph.location, &mut painter).ok()?;
    let reach = painter.reach?;
    glyph.area_between(reach.min.as_vec2(), reach.max.as_vec2())
}

fn units_to_pixels(glyph: &SizedGlyph) -> Affine2 {
    Affine2::from_scale(Vec2::splat(glyph.pixels_per_unit))
}

struct Layer {
    /// Premultiplied, for the whole of the painter's area.
    pixels: Vec<Vec4>,
    /// How it is combined with the layer before it.
    mode: CompositeMode,
}

struct Painter<'a> {
    glyph: &'a SizedGlyph<'a>,
    palette: &'a [Color],
    area: Area,
    /// In these three stacks the last item is in force, and includes those before it.
    transforms: Vec<Affine2>,
    clips: Vec<Mask>,
    layers: Vec<Layer>,
    /// What the shapes so far have covered, inside the area or not.
    reach: Option<Area>,
    pixels_touched: usize,
    /// From then on nothing more is painted.
    is_over_limit: bool,
}

impl<'a> Painter<'a> {
    fn new(glyph: &'a SizedGlyph<'a>, palette: &'a [Color], area: Area) -> Self {
        let mut painter = Self {
            glyph,
            palette,
            area,
            transforms: Vec::new(),
            clips: Vec::new(),
            layers: Vec::new(),
            reach: None,
            pixels_touched: 0,
            is_over_limit: false,
        };
        painter.push_layer(CompositeMode::SrcOver);
        painter.clips.push(Mask {
            area,
            coverage: vec![u8::MAX; area.pixel_count()],
        });
        painter
    }

    /// From the font's units to pixels, with y pointing up.
    fn transform(&self) -> Affine2 {
        match self.transforms.last() {
            Some(&transform) => transform,
            None => units_to_pixels(self.glyph),
        }
    }

    /// Counts a step over this area, and says whether it may be taken.
    fn may_touch(&mut self, area: Area) -> bool {
        self.pixels_touched = self.pixels_touched.saturating_add(area.pixel_count());
        self.is_over_limit |= self.pixels_touched > MOST_PIXELS_TOUCHED;
        !self.is_over_limit
    }

    /// What an outline covers of the clip that is in force.
    fn clipped(&mut self, outline: &Outline) -> Option<Mask> {
        let whole = outline.area(self.glyph)?;
        self.reach = Some(self.reach.unwrap_or(whole).union(whole));
        let area = whole.intersection(self.clips.last()?.area);
        if !self.may_touch(area) {
            return None;
        }
        let outer = self.clips.last()?;
        let mut mask = outline.fill(area);
        for (pixel, coverage) in area.pixels().zip(&mut mask.coverage) {
            let allowed = outer.coverage[outer.area.index_of(pixel)];
            *coverage = (u16::from(*coverage) * u16::from(allowed) / 255) as u8;
        }
        Some(mask)
    }
}

impl ColorPainter for Painter<'_> {
    fn push_transform(&mut self, next: Transform) {
        let columns = [next.xx, next.yx, next.xy, next.yy, next.dx, next.dy];
        let combined = self.transform() * Affine2::from_cols_array(&columns);
        self.transforms.push(combined);
    }

    fn pop_transform(&mut self) {
        self.transforms.pop();
    }

    fn push_clip_glyph(&mut self, part: GlyphId) {
        let outline = Outline::of_part(self.glyph, part, self.transform());
        let mask = outline.and_then(|outline| self.clipped(&outline));
        self.clips.push(mask.unwrap_or_default());
    }

    fn push_clip_box(&mut self, bounds: BoundingBox<f32>) {
        let mask = self.clipped(&Outline::of_box(bounds, self.transform()));
        self.clips.push(mask.unwrap_or_default());
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn fill(&mut self, brush: Brush<'_>) {
        let area = self.clips.last().map_or(self.area, |clip| clip.area);
        if !self.may_touch(area) {
            return;
        }
        let to_units = self.transform().inverse();
        let (Some(clip), Some(layer)) = (self.clips.last(), self.layers.last_mut()) else {
            return;
        };
        for (pixel, &coverage) in area.pixels().zip(&clip.coverage) {
            if coverage == 0 {
                continue;
            }
            let middle = pixel.as_vec2() + 0.5;
            let place = to_units.transform_point2(vec2(middle.x, -middle.y));
            let color = brush::color_at(&brush, self.palette, place) * f32::from(coverage) / 255.0;
            let behind = &mut layer.pixels[self.area.index_of(pixel)];
            *behind = color + *behind * (1.0 - color.w);
        }
    }

    fn push_layer(&mut self, mode: CompositeMode) {
        let count = self.area.pixel_count();
        self.is_over_limit |= (self.layers.len() + 1) * count > MOST_PIXELS_HELD;
        if self.may_touch(self.area) {
            let pixels = vec![Vec4::ZERO; count];
            self.layers.push(Layer { pixels, mode });
        }
    }

    fn pop_layer(&mut self) {
        let (Some(front), Some(back)) = (self.layers.pop(), self.layers.last_mut()) else {
            return;
        };
        for (behind, color) in back.pixels.iter_mut().zip(front.pixels) {
            *behind = composite(color, *behind, front.mode);
        }
    }
}

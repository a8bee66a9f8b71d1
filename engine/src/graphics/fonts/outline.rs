//! A shape's outline, and filling it.

use super::picture::{Area, Mask, SizedGlyph};
use glam::{Affine2, Vec2, vec2};
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::types::BoundingBox;
use skrifa::{GlyphId, MetadataProvider};
use zeno::{Command, Origin, Point};

/// It is in pixels, but as in a font, y points up.
pub(super) struct Outline {
    commands: Vec<Command>,
    /// Applied to each point as it is added.
    transform: Affine2,
    min: Vec2,
    max: Vec2,
}

impl Outline {
    fn new(transform: Affine2) -> Self {
        Self {
            commands: Vec::new(),
            transform,
            min: Vec2::INFINITY,
            max: Vec2::NEG_INFINITY,
        }
    }

    /// That of a glyph which is one plain shape.
    pub fn of_glyph(glyph: &SizedGlyph) -> Option<Self> {
        let size = Size::new(glyph.pixels_per_em);
        Self::new(Affine2::IDENTITY).trace(glyph, glyph.id, size)
    }

    /// That of a `part` of a coloured glyph. `transform` leads from the font's units to pixels.
    pub fn of_part(glyph: &SizedGlyph, part: GlyphId, transform: Affine2) -> Option<Self> {
        Self::new(transform).trace(glyph, part, Size::unscaled())
    }

    pub fn of_box(bounds: BoundingBox<f32>, transform: Affine2) -> Self {
        let mut outline = Self::new(transform);
        outline.move_to(bounds.x_min, bounds.y_min);
        outline.line_to(bounds.x_max, bounds.y_min);
        outline.line_to(bounds.x_max, bounds.y_max);
        outline.line_to(bounds.x_min, bounds.y_max);
        outline.close();
        outline
    }

    fn trace(mut self, glyph: &SizedGlyph, id: GlyphId, size: Size) -> Option<Self> {
        let stored = glyph.font.outline_glyphs().get(id)?;
        let settings = DrawSettings::unhinted(size, glyph.location);
        stored.draw(settings, &mut self).ok()?;
        Some(self)
    }

    /// `None` if it is empty, or too large to be a part of this glyph.
    pub fn area(&self, glyph: &SizedGlyph) -> Option<Area> {
        let top_left = vec2(self.min.x, -self.max.y);
        let bottom_right = vec2(self.max.x, -self.min.y);
        glyph.area_between(top_left, bottom_right)
    }

    /// The part of the shape that lies in this area.
    pub fn fill(&self, area: Area) -> Mask {
        let mut coverage = vec![0; area.pixel_count()];
        if !coverage.is_empty() {
            zeno::Mask::new(self.commands.as_slice())
                .origin(Origin::BottomLeft)
                .size(area.size().x as u32, area.size().y as u32)
                .offset([-area.min.x as f32, area.max.y as f32])
                .render_into(&mut coverage, None);
        }
        Mask { area, coverage }
    }

    fn point(&mut self, x: f32, y: f32) -> Point {
        let point = self.transform.transform_point2(vec2(x, y));
        self.min = self.min.min(point);
        self.max = self.max.max(point);
        if point.is_nan() {
            self.max = Vec2::INFINITY;
        }
        Point::new(point.x, point.y)
    }
}

impl OutlinePen for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        let end = self.point(x, y);
        self.commands.push(Command::MoveTo(end));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let end = self.point(x, y);
        self.commands.push(Command::LineTo(end));
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let control = self.point(control_x, control_y);
        let end = self.point(x, y);
        self.commands.push(Command::QuadTo(control, end));
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        let first = self.point(x0, y0);
        let second = self.point(x1, y1);
        let end = self.point(x, y);
        self.commands.push(Command::CurveTo(first, second, end));
    }

    fn close(&mut self) {
        self.commands.push(Command::Close);
    }
}

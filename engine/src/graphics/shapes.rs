//! Drawing shapes.
//!
//! A circle, a rectangle or a line is one quad, which the GPU shades by distance to the edge, so it
//! is smooth at any size. A polygon or a path is a quad for each of its triangles.

use super::canvas::Canvas;
use super::color::Color;
use super::list::Quad;
use super::paint::Paint;
use super::path::Path;
use glam::{Vec2, vec2};
use tierce_core::math::Rect;

/// The roundness of a shape whose corners' radius is half of its shorter side.
const FULLY_ROUND: f32 = u16::MAX as f32;

impl Canvas {
    /// Draws a circle.
    #[inline]
    pub fn circle(&mut self, center: Vec2, radius: f32, paint: impl Into<Paint>) {
        let square = Rect::around(center, Vec2::splat(radius * 2.0));
        self.push_shape(square, radius, 0.0, paint.into());
    }

    /// Draws a rectangle.
    ///
    /// Filled ones that share an edge leave no seam. For that, their edges fall on whole pixels, as a
    /// sprite's do, unless the camera is turned or they are thinner than a pixel. For edges that
    /// glide between pixels, use a [`rounded_rect`](Self::rounded_rect) with a small radius.
    #[inline]
    pub fn rect(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.push_shape(rect, 0.0, 0.0, paint.into());
    }

    /// Draws a rectangle with corners of this radius, turned clockwise around its centre.
    #[inline]
    pub fn rounded_rect(
        &mut self,
        rect: Rect,
        radius: f32,
        rotation: f32,
        paint: impl Into<Paint>,
    ) {
        self.push_shape(rect, radius, rotation, paint.into());
    }

    /// Draws a line with round ends. A fill draws it one unit wide.
    pub fn line(&mut self, from: Vec2, to: Vec2, paint: impl Into<Paint>) {
        self.push_line(from, to, paint.into());
    }

    /// Draws a closed polygon, convex or not. It costs as much as a [`path`](Self::path).
    pub fn polygon(&mut self, corners: &[Vec2], paint: impl Into<Paint>) {
        self.push_polygon(corners, paint.into());
    }

    /// Draws a path. Unlike other shapes it is cut into triangles on every call, which takes some
    /// microseconds. A path with a point ten million units or more from the origin is not drawn.
    pub fn path(&mut self, path: &Path, paint: impl Into<Paint>) {
        self.push_path(path, paint.into());
    }

    #[inline]
    fn push_shape(&mut self, rect: Rect, radius: f32, rotation: f32, paint: Paint) {
        let center = rect.center();
        let half_size = rect.size() / 2.0;
        // This is false for NaN too.
        let has_size = half_size.x >= 0.0 && half_size.y >= 0.0;
        if !has_size || !paint.is_drawable() {
            return;
        }
        let roundness = (radius / half_size.min_element() * FULLY_ROUND) as u16;
        let stroke = pack_length(paint.stroke.unwrap_or(0.0));
        let glow = pack_length(paint.glow);
        self.prepare_shapes();
        self.list.quads.push(Quad {
            geometry: [center.x, center.y, half_size.x, half_size.y, rotation],
            extra: stroke | (glow << 16),
            color: paint.color.to_bytes(),
            style: Quad::SHAPE | u32::from(roundness) | self.additive,
        });
    }

    /// A line is a filled rectangle with round ends.
    fn push_line(&mut self, from: Vec2, to: Vec2, paint: Paint) {
        let along = to - from;
        let width = paint.stroke.unwrap_or(1.0);
        let rect = Rect::around(from.midpoint(to), vec2(along.length() + width, width));
        let fill = Paint::fill(paint.color).glow(paint.glow);
        self.push_shape(rect, width, along.to_angle(), fill);
    }

    fn push_polygon(&mut self, corners: &[Vec2], paint: Paint) {
        if paint.is_drawable() {
            let pixel = self.scale().recip();
            let paint = at_least_a_pixel_wide(paint, pixel);
            self.tessellator.cut_polygon(corners, paint.stroke, pixel);
            self.push_triangles(paint.color);
        }
    }

    fn push_path(&mut self, path: &Path, paint: Paint) {
        if paint.is_drawable() {
            let pixel = self.scale().recip();
            let paint = at_least_a_pixel_wide(paint, pixel);
            self.tessellator
                .cut_path(&path.segments, paint.stroke, pixel);
            self.push_triangles(paint.color);
        }
    }

    /// Draws what the tessellator last made.
    fn push_triangles(&mut self, color: Color) {
        if self.tessellator.triangles.is_empty() {
            return;
        }
        self.prepare_shapes();
        for triangle in &self.tessellator.triangles {
            let [a, b, c] = triangle.corners;
            self.list.quads.push(Quad {
                geometry: [a.x, a.y, b.x, b.y, c.x],
                extra: c.y.to_bits(),
                color: color.to_bytes(),
                style: Quad::TRIANGLE | triangle.transparent_corners | self.additive,
            });
        }
    }
}

/// A length in 16 bits: a float without its sign, to eight binary places.
#[inline]
fn pack_length(length: f32) -> u32 {
    if length > 0.0 {
        length.to_bits() >> 15
    } else {
        0
    }
}

/// A stroke that is thinner than a pixel is drawn fainter instead.
fn at_least_a_pixel_wide(paint: Paint, pixel: f32) -> Paint {
    match paint.stroke {
        Some(width) if width < pixel => Paint::stroke(paint.color.fade(width / pixel), pixel),
        _ => paint,
    }
}

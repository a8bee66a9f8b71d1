//! Circles, rectangles and lines. Each is one quad, which the GPU shades by distance to the edge,
//! so they are smooth at any size.

use super::{Canvas, Color, list::Quad};
use crate::sim::math::Rect;
use glam::{Vec2, vec2};

/// How a shape is coloured. A bare [`Color`] converts to a fill.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub(super) color: Color,
    pub(super) stroke: Option<f32>,
    pub(super) glow: f32,
}

impl Paint {
    /// Fills the shape.
    #[inline]
    pub fn fill(color: Color) -> Self {
        Self {
            color,
            stroke: None,
            glow: 0.0,
        }
    }

    /// Draws a line of this width, centred on the shape's edge.
    #[inline]
    pub fn stroke(color: Color, width: f32) -> Self {
        Self {
            color,
            stroke: Some(width),
            glow: 0.0,
        }
    }

    /// Adds a halo of light that fades out over this distance. Paths and polygons have none.
    #[must_use]
    #[inline]
    pub fn glow(self, glow: f32) -> Self {
        Self { glow, ..self }
    }
}

impl From<Color> for Paint {
    #[inline]
    fn from(color: Color) -> Self {
        Self::fill(color)
    }
}

/// A length in 16 bits: a float without its sign, to eight binary places.
#[inline]
fn short(length: f32) -> u32 {
    if length > 0.0 {
        length.to_bits() >> 15
    } else {
        0
    }
}

impl Canvas {
    /// Draws a circle.
    #[inline]
    pub fn circle(&mut self, center: Vec2, radius: f32, paint: impl Into<Paint>) {
        self.rounded_rect(
            Rect::around(center, Vec2::splat(radius * 2.0)),
            radius,
            0.0,
            paint,
        );
    }

    /// Draws a rectangle.
    #[inline]
    pub fn rect(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.rounded_rect(rect, 0.0, 0.0, paint);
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
        let (paint, center, half) = (paint.into(), rect.center(), rect.size() / 2.0);
        if half.min_element() < 0.0 || paint.stroke.is_some_and(|width| width <= 0.0) {
            return;
        }
        let roundness = (radius / half.min_element() * 65535.0) as u16;
        self.push_shape(Quad {
            geometry: [center.x, center.y, half.x, half.y, rotation],
            extra: short(paint.stroke.unwrap_or(0.0)) | short(paint.glow) << 16,
            color: paint.color.to_bytes(),
            style: Quad::SHAPE | u32::from(roundness),
        });
    }

    /// Draws a line with round ends. A fill draws it one unit wide.
    pub fn line(&mut self, from: Vec2, to: Vec2, paint: impl Into<Paint>) {
        let (paint, along) = (paint.into(), to - from);
        let width = paint.stroke.unwrap_or(1.0);
        let rect = Rect::around(from.midpoint(to), vec2(along.length() + width, width));
        self.rounded_rect(
            rect,
            width,
            along.to_angle(),
            Paint {
                stroke: None,
                ..paint
            },
        );
    }
}

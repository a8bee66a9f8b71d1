//! Fills, strokes and glows.

use super::color::Color;

/// How a shape is coloured. A bare [`Color`] converts to a fill.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub(super) color: Color,
    /// The line's width, or `None` for a fill.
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

    /// False for a stroke whose width is not a finite number above zero.
    #[inline]
    pub(super) fn is_drawable(self) -> bool {
        match self.stroke {
            Some(width) => width > 0.0 && width < f32::INFINITY,
            None => true,
        }
    }
}

impl From<Color> for Paint {
    #[inline]
    fn from(color: Color) -> Self {
        Self::fill(color)
    }
}

//! The shapes that move and are tested: boxes and circles.

use serde::{Deserialize, Serialize};
use tierce_core::math::{Rect, Vec2};

/// A circle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Circle {
    /// The centre.
    pub center: Vec2,
    /// The radius.
    pub radius: f32,
}

impl Circle {
    /// From the centre and the radius.
    pub const fn new(center: Vec2, radius: f32) -> Self {
        Self { center, radius }
    }
}

/// A box or a circle. Functions take `impl Into<Shape>`, so pass a [`Rect`], a [`Circle`] or a
/// reference to a [`Body`](super::Body). A shape with a NaN in it touches nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Shape {
    /// A box with sides along the axes.
    Rect(Rect),
    /// A circle.
    Circle(Circle),
}

impl Shape {
    /// The smallest box around it.
    pub fn bounds(self) -> Rect {
        match self {
            Self::Rect(rect) => rect,
            Self::Circle(circle) => Rect::around(circle.center, Vec2::splat(circle.radius * 2.0)),
        }
    }

    pub(super) fn has_nan(self) -> bool {
        match self {
            Self::Rect(rect) => rect.min.is_nan() || rect.max.is_nan(),
            Self::Circle(circle) => circle.center.is_nan() || circle.radius.is_nan(),
        }
    }
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        Self::Rect(rect)
    }
}

impl From<&Rect> for Shape {
    fn from(rect: &Rect) -> Self {
        Self::Rect(*rect)
    }
}

impl From<Circle> for Shape {
    fn from(circle: Circle) -> Self {
        Self::Circle(circle)
    }
}

impl From<&Circle> for Shape {
    fn from(circle: &Circle) -> Self {
        Self::Circle(*circle)
    }
}

impl From<&Shape> for Shape {
    fn from(shape: &Shape) -> Self {
        *shape
    }
}

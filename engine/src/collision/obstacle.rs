//! What stops a body and is not a tile.

use super::shape::Shape;
use serde::{Deserialize, Serialize};
use tierce_core::math::{Rect, Vec2};

/// A door, a crate, another body or a moving platform.
///
/// Any shape converts into a solid obstacle that stands still, so this type need only be named for
/// one that moves or is one-way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Obstacle {
    pub(super) shape: Shape,
    pub(super) is_one_way: bool,
    pub(super) motion: Vec2,
}

impl Obstacle {
    /// Solid from every side.
    pub fn solid(shape: impl Into<Shape>) -> Self {
        Self {
            shape: shape.into(),
            is_one_way: false,
            motion: Vec2::ZERO,
        }
    }

    /// A platform whose top edge stops only what comes from above.
    pub fn one_way(rect: Rect) -> Self {
        Self {
            is_one_way: true,
            ..Self::solid(rect)
        }
    }

    /// Says that it has moved by `motion` in this tick, to where it is now. It then carries a
    /// platformer's body that stood on it, and pushes any body that was in its way.
    #[must_use]
    pub fn moved_by(mut self, motion: Vec2) -> Self {
        self.motion = motion;
        self
    }
}

impl<S: Into<Shape>> From<S> for Obstacle {
    fn from(shape: S) -> Self {
        Self::solid(shape)
    }
}

impl From<&Obstacle> for Obstacle {
    fn from(obstacle: &Obstacle) -> Self {
        *obstacle
    }
}

//! Where bullets live, and what they can touch.

use super::Bullet;
use crate::sim::math::Rect;
use glam::Vec2;

/// No arena reaches further, so a bullet put beyond it is always culled.
pub(super) const FAR: f32 = 1e30;

/// The world for one [step](super::Pool::step): its bounds, and a target such as the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arena {
    pub(super) bounds: Rect,
    pub(super) target: Vec2,
    pub(super) target_step: Vec2,
    pub(super) hit_radius: f32,
    pub(super) graze_radius: f32,
}

impl Arena {
    /// Bullets whose centres leave `bounds` are removed. The target is at zero and is never touched.
    #[inline]
    pub fn new(bounds: Rect) -> Self {
        let bounds = Rect {
            min: bounds.min.max(Vec2::splat(-FAR)),
            max: bounds.max.min(Vec2::splat(FAR)),
        };
        Self {
            bounds,
            target: Vec2::ZERO,
            target_step: Vec2::ZERO,
            hit_radius: -FAR,
            graze_radius: -FAR,
        }
    }

    /// Where the target was before this tick and where it is now. Scripts aim at where it is now.
    #[must_use]
    #[inline]
    pub fn target(self, from: Vec2, to: Vec2) -> Self {
        Self {
            target: to,
            target_step: to - from,
            ..self
        }
    }

    /// A bullet that comes this near the target, at any moment of the tick, hits it and is removed.
    #[must_use]
    pub fn hit_radius(self, hit_radius: f32) -> Self {
        Self { hit_radius, ..self }
    }

    /// A bullet that comes this near the target grazes it, once in its life.
    #[must_use]
    pub fn graze_radius(self, graze_radius: f32) -> Self {
        Self {
            graze_radius,
            ..self
        }
    }
}

/// A bullet that touched the target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact<T> {
    /// Whether it hit. Otherwise it grazed.
    pub hit: bool,
    /// The bullet, after its move.
    pub bullet: Bullet<T>,
}

/// For a point that has just moved by `step` to `end`: how far back along that step it was nearest
/// to zero, from 0 to 1, and the square of its distance there.
#[inline]
pub(super) fn nearest(end: Vec2, step: Vec2) -> (f32, f32) {
    let (along, length) = (end.dot(step), step.length_squared());
    // Divided either way, since a branch here would be a coin toss.
    let share = along / if length > along { length } else { along };
    let back = if share > 0.0 { share } else { 0.0 };
    (back, (end - step * back).length_squared())
}

/// Whether circles of these radii touch at this squared distance. A negative radius touches nothing.
#[inline]
pub(super) fn touches(squared_distance: f32, first: f32, second: f32) -> bool {
    (first >= 0.0) & (second >= 0.0) & (squared_distance <= (first + second) * (first + second))
}

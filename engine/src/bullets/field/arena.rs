//! Where bullets live, and the target that they can touch.

use glam::Vec2;
use tierce_core::math::Rect;

/// No arena reaches further from zero than this, so a bullet beyond it is always removed.
pub(super) const MAX_REACH: f32 = 1e30;

/// The radius of a target that nothing touches. It stays negative when a bullet's is added to it.
pub(super) const UNTOUCHABLE: f32 = -MAX_REACH;

/// The world for one [step](crate::bullets::Pool::step): its bounds, and a target such as the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arena {
    pub(crate) bounds: Rect,
    pub(crate) target: Vec2,
    /// How far the target moved in this tick.
    pub(crate) target_step: Vec2,
    pub(crate) hit_radius: f32,
    pub(crate) graze_radius: f32,
}

impl Arena {
    /// Bullets whose centres leave `bounds` are removed. The target is at zero and is never touched.
    #[inline]
    pub fn new(bounds: Rect) -> Self {
        let bounds = Rect {
            min: bounds.min.max(Vec2::splat(-MAX_REACH)),
            max: bounds.max.min(Vec2::splat(MAX_REACH)),
        };
        Self {
            bounds,
            target: Vec2::ZERO,
            target_step: Vec2::ZERO,
            hit_radius: UNTOUCHABLE,
            graze_radius: UNTOUCHABLE,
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

    /// Whether any bullet could hit or graze the target.
    #[inline]
    pub(super) fn has_target(&self) -> bool {
        self.hit_radius >= 0.0 || self.graze_radius >= 0.0
    }
}

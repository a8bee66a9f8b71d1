//! One of several things that bullets and lasers can hit and graze.

use super::arena::UNTOUCHABLE;
use super::bullet::Bullet;
use super::geometry::{Circle, closest_approach, first_touch, touches};
use glam::Vec2;
use tierce_core::math;

/// A circle that bullets and lasers can hit and graze, such as a player or a shield.
///
/// A step takes an array of these, and a target's place in it is its number. Grazes are remembered
/// by that number, so give each target the same one in every tick, and fill a gap with
/// [`ABSENT`](Self::ABSENT).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub(crate) position: Vec2,
    /// How far it moved in this tick.
    pub(crate) step: Vec2,
    pub(crate) hit_radius: f32,
    pub(crate) graze_radius: f32,
}

/// When a bullet first touched a target's two circles, as [`first_touch`] gives it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Touch {
    pub hit: Option<f32>,
    pub graze: Option<f32>,
}

impl Target {
    /// The most targets that a step takes. A longer array does not compile.
    pub const MAX: usize = 8;

    /// A target that nothing touches.
    pub const ABSENT: Self = Self {
        position: Vec2::ZERO,
        step: Vec2::ZERO,
        hit_radius: UNTOUCHABLE,
        graze_radius: UNTOUCHABLE,
    };

    /// A target, by where it was before this tick and where it is now. Nothing touches it until it
    /// has a radius.
    pub fn new(from: Vec2, to: Vec2) -> Self {
        Self {
            position: to,
            step: to - from,
            ..Self::ABSENT
        }
    }

    /// What comes this near, at any moment of the tick, hits it.
    #[must_use]
    pub fn hit_radius(self, hit_radius: f32) -> Self {
        Self { hit_radius, ..self }
    }

    /// What comes this near without hitting grazes it.
    #[must_use]
    pub fn graze_radius(self, graze_radius: f32) -> Self {
        Self {
            graze_radius,
            ..self
        }
    }

    /// A circle that covers all that the target could touch in this tick, if it can touch anything.
    pub(crate) fn cover(&self) -> Option<Circle> {
        if !(self.hit_radius >= 0.0 || self.graze_radius >= 0.0) {
            return None;
        }
        let radius = math::max(self.hit_radius, self.graze_radius);
        let travel = self.step.abs().element_sum();
        Some(Circle {
            center: self.position,
            // One unit more than is needed, so that rounding never hides a contact.
            radius: travel + radius + 1.0,
        })
    }

    /// Tests a bullet's last step.
    pub(crate) fn touch<T>(&self, bullet: &Bullet<T>) -> Touch {
        // Seen from the target, only the bullet moves.
        let offset = bullet.position - self.position;
        let step = bullet.velocity - self.step;
        let squared_distance = closest_approach(offset, step).squared_distance;
        let moment = |radius: f32| {
            if !touches(squared_distance, bullet.radius, radius) {
                return None;
            }
            Some(first_touch(offset, step, bullet.radius + radius))
        };
        Touch {
            hit: moment(self.hit_radius),
            graze: moment(self.graze_radius),
        }
    }
}

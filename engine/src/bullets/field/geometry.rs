//! The exact tests for contact, which follow a bullet along its whole step so that none tunnels.

use glam::Vec2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Circle {
    pub center: Vec2,
    pub radius: f32,
}

impl Circle {
    #[inline]
    pub(super) fn can_be_hit(&self) -> bool {
        self.radius >= 0.0 && self.max().is_finite()
    }

    #[inline]
    pub(super) fn min(&self) -> Vec2 {
        self.center - self.radius
    }

    #[inline]
    pub(super) fn max(&self) -> Vec2 {
        self.center + self.radius
    }
}

/// The moment of a step at which a moving point was closest to zero.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Approach {
    /// How far back along the step that was, from 0 at its end to 1 at its start.
    pub back: f32,
    pub squared_distance: f32,
}

/// Where a point that has just moved by `step` to `end` came closest to zero.
#[inline]
pub(crate) fn closest_approach(end: Vec2, step: Vec2) -> Approach {
    let along = end.dot(step);
    let length = step.length_squared();
    // This divides even when the share is 1, since a branch around it would be a coin toss.
    let divisor = if length > along { length } else { along };
    let share = along / divisor;
    let back = if share > 0.0 { share } else { 0.0 };
    Approach {
        back,
        squared_distance: (end - step * back).length_squared(),
    }
}

/// Whether circles of these radii touch at this squared distance. A negative radius touches nothing.
#[inline]
pub(crate) fn touches(squared_distance: f32, first: f32, second: f32) -> bool {
    let reach = first + second;
    // With `&` there is no branch, so a loop of these tests can be vectorised.
    (first >= 0.0) & (second >= 0.0) & (squared_distance <= reach * reach)
}

/// When a point that has just moved by `step` to `end` first came within `reach` of zero, from 0 at
/// the start of the step to 1 at its end. It must have come that near.
pub(crate) fn first_touch(end: Vec2, step: Vec2, reach: f32) -> f32 {
    let start = end - step;
    let length = step.length_squared();
    if length == 0.0 || start.length_squared() <= reach * reach {
        return 0.0;
    }
    let closest = -start.dot(step) / length;
    let squared_half_chord = reach * reach - (start + step * closest).length_squared();
    // Rounding can make that negative where the point only brushes the circle.
    let moment = if squared_half_chord > 0.0 {
        closest - (squared_half_chord / length).sqrt()
    } else {
        closest
    };
    if moment > 0.0 { moment } else { 0.0 }
}

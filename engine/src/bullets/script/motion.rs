//! How a scripted bullet or an emitter moves. Directions are in degrees, clockwise from up.
//!
//! The order of the floating-point operations here is part of every replay's hashes.

use super::sleep::{Glide, NO_TURN};
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

pub(super) const RADIANS_PER_DEGREE: f64 = std::f64::consts::PI / 180.0;

/// One of the four values of a motion that a script can change. The drift is the part of the
/// velocity that `accel` adds, which does not turn with the direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Channel {
    Direction,
    Speed,
    DriftX,
    DriftY,
}

impl Channel {
    pub const ALL: [Self; 4] = [Self::Direction, Self::Speed, Self::DriftX, Self::DriftY];

    /// Its place in an array that has something for each channel.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its bit in a set of channels.
    #[inline]
    pub const fn bit(self) -> u16 {
        1 << self.index()
    }
}

#[derive(Clone, Copy, Debug, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub(crate) struct Motion {
    /// One for each [`Channel`].
    values: [f64; 4],
    /// The direction as a unit vector.
    heading: [f32; 2],
}

impl Motion {
    #[inline]
    pub(super) fn new(direction: f64, speed: f64) -> Self {
        Self {
            values: [direction, speed, 0.0, 0.0],
            heading: heading(direction),
        }
    }

    #[inline]
    pub(super) fn get(&self, channel: Channel) -> f64 {
        self.values[channel.index()]
    }

    #[inline]
    pub(super) fn set(&mut self, channel: Channel, value: f64) {
        self.values[channel.index()] = value;
        if channel == Channel::Direction {
            self.heading = heading(value);
        }
    }

    #[inline]
    pub(super) fn velocity(&self) -> Vec2 {
        self.velocity_of(self.values)
    }

    /// The velocity that this speed and drift would give along the present heading.
    #[inline]
    fn velocity_of(&self, values: [f64; 4]) -> Vec2 {
        let [_, speed, drift_x, drift_y] = values;
        Vec2::from(self.heading) * speed as f32 + vec2(drift_x as f32, drift_y as f32)
    }

    /// The glide that changes each channel by its slope in every tick. The direction and the drift
    /// cannot both have a slope.
    #[inline]
    pub(super) fn glide(&self, slopes: [f64; 4]) -> Glide {
        let [degrees_per_tick, speed_per_tick, ..] = slopes;
        let turn = if degrees_per_tick == 0.0 {
            NO_TURN
        } else {
            // A heading is measured from up, and a rotation from the right.
            heading(degrees_per_tick + 90.0)
        };
        if turn == NO_TURN {
            return Glide {
                turn,
                push: [0.0; 2],
                add: self.velocity_of(slopes).into(),
            };
        }
        // The glide turns the whole velocity, so it must add back what that did to the drift.
        let [_, _, drift_x, drift_y] = self.values;
        let drift = vec2(drift_x as f32, drift_y as f32);
        let turned_drift = Vec2::from(turn).rotate(drift);
        let push = Vec2::from(self.heading) * speed_per_tick as f32;
        Glide {
            turn,
            push: push.into(),
            add: (drift - turned_drift).into(),
        }
    }
}

/// The unit vector of a direction.
///
/// Degrees reduce to ±45 exactly, where a short series is right to an `f32`'s last bit or two. That
/// is several times as fast as `libm`, and as repeatable.
#[inline]
fn heading(degrees: f64) -> [f32; 2] {
    let half = 0.5_f64.copysign(degrees);
    let quarter_turns = (degrees * (1.0 / 90.0) + half) as i64;
    let remainder = degrees - quarter_turns as f64 * 90.0;
    // Only a direction too large to reduce exactly is clamped.
    #[allow(clippy::disallowed_methods, reason = "neither bound is a zero")]
    let radians = remainder.clamp(-46.0, 46.0) * RADIANS_PER_DEGREE;

    let sin = small_sin(radians) as f32;
    let cos = small_cos(radians) as f32;
    // The heading's x after 0, 1, 2 and 3 quarter turns. Its y is always a quarter turn behind.
    let xs = [sin, cos, -sin, -cos];
    let quarter = quarter_turns as usize;
    [xs[quarter % 4], xs[quarter.wrapping_add(3) % 4]]
}

/// Taylor's series for the sine, up to the ninth power.
#[inline]
fn small_sin(x: f64) -> f64 {
    let square = x * x;
    let from_seventh = -1.0 / 5040.0 + square * (1.0 / 362_880.0);
    let from_fifth = 1.0 / 120.0 + square * from_seventh;
    let from_third = -1.0 / 6.0 + square * from_fifth;
    x + x * square * from_third
}

/// Taylor's series for the cosine, up to the eighth power.
#[inline]
fn small_cos(x: f64) -> f64 {
    let square = x * x;
    let from_sixth = -1.0 / 720.0 + square * (1.0 / 40_320.0);
    let from_fourth = 1.0 / 24.0 + square * from_sixth;
    let from_second = -0.5 + square * from_fourth;
    1.0 + square * from_second
}

/// A change of one channel that is spread evenly over some ticks.
#[derive(Clone, Copy, Debug, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub(super) struct Ramp {
    /// The value at the end.
    pub to: f64,
    /// The change in each tick.
    pub slope: f32,
    /// The tick in which it gets there.
    pub end: u32,
}

impl Ramp {
    #[inline]
    pub fn value_at(&self, now: u32) -> f64 {
        let ticks_left = self.end.saturating_sub(now);
        self.to - f64::from(self.slope) * f64::from(ticks_left)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_agree_with_libm_all_round() {
        for step in -9000..9000 {
            let degrees = f64::from(step) * 0.37;
            let [x, y] = heading(degrees).map(f64::from);
            let (sin, cos) = libm::sincos(degrees.to_radians());
            assert!((x - sin).abs() < 1e-7, "{degrees}");
            assert!((y + cos).abs() < 1e-7, "{degrees}");
        }
    }
}

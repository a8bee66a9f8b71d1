//! A pad's sticks and triggers, and their dead zone: the travel around rest that counts as rest.

#![cfg_attr(not(feature = "window"), allow(dead_code))]

use glam::{Vec2, vec2};
use tierce_core::input::Pad;

/// A pad's axes, in SDL's order.
#[derive(Clone, Copy, Debug)]
pub(crate) enum PadAxis {
    LeftX,
    LeftY,
    RightX,
    RightY,
    LeftTrigger,
    RightTrigger,
}

impl PadAxis {
    pub const ALL: [Self; 6] = [
        Self::LeftX,
        Self::LeftY,
        Self::RightX,
        Self::RightY,
        Self::LeftTrigger,
        Self::RightTrigger,
    ];

    /// The controls of the stick or trigger that has this axis. A stick's are right, left, down
    /// and up.
    pub(super) fn controls(self) -> &'static [Pad] {
        match self {
            Self::LeftX | Self::LeftY => &[
                Pad::LeftStickRight,
                Pad::LeftStickLeft,
                Pad::LeftStickDown,
                Pad::LeftStickUp,
            ],
            Self::RightX | Self::RightY => &[
                Pad::RightStickRight,
                Pad::RightStickLeft,
                Pad::RightStickDown,
                Pad::RightStickUp,
            ],
            Self::LeftTrigger => &[Pad::LeftTrigger],
            Self::RightTrigger => &[Pad::RightTrigger],
        }
    }
}

/// Where one pad's sticks are, before the dead zone. A stick's axes are reported one at a time.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sticks {
    left: Vec2,
    right: Vec2,
}

impl Sticks {
    /// Moves an axis, and returns the levels of its [controls](PadAxis::controls), from 0 to 1.
    pub fn move_axis(&mut self, axis: PadAxis, value: f32, dead_zone: f32) -> [f32; 4] {
        match axis {
            PadAxis::LeftX => self.left.x = value,
            PadAxis::LeftY => self.left.y = value,
            PadAxis::RightX => self.right.x = value,
            PadAxis::RightY => self.right.y = value,
            PadAxis::LeftTrigger | PadAxis::RightTrigger => {}
        }
        let raw_tilt = match axis {
            PadAxis::LeftX | PadAxis::LeftY => self.left,
            PadAxis::RightX | PadAxis::RightY => self.right,
            // A trigger is like a stick that only goes to the right.
            PadAxis::LeftTrigger | PadAxis::RightTrigger => vec2(value, 0.0),
        };
        stick_levels(raw_tilt, dead_zone)
    }
}

/// How far a stick presses right, left, down and up, from 0 to 1.
pub(super) fn stick_levels(raw_tilt: Vec2, dead_zone: f32) -> [f32; 4] {
    let tilt = apply_dead_zone(raw_tilt, dead_zone);
    [tilt.x, -tilt.x, tilt.y, -tilt.y].map(|level| level.max(0.0))
}

/// The dead zone is round, and what is left of the travel is stretched back to run from 0 to 1.
fn apply_dead_zone(tilt: Vec2, dead_zone: f32) -> Vec2 {
    let travel = (tilt.length() - dead_zone) / (1.0 - dead_zone);
    tilt.normalize_or_zero() * travel.clamp(0.0, 1.0)
}

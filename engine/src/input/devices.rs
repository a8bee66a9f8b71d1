//! What the keyboard, mouse and pads are doing, and what they did since the last frame.

use super::{Control, MAX_PLAYERS, Pad};
use glam::{Vec2, vec2};

/// A control at some level, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Reading {
    pub control: Control,
    /// Which pad; 0 for other devices.
    pub pad: usize,
    pub level: f32,
    /// Whether it counts as pressed.
    pub down: bool,
}

/// A pad's axes, in SDL's order.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) enum PadAxis {
    LeftX,
    LeftY,
    RightX,
    RightY,
    LeftTrigger,
    RightTrigger,
}

/// A fully tilted stick passes this at 22.5° from an axis, which makes eight equal directions.
const PRESS: f32 = 0.383;
/// Lower than `PRESS`, so that a stick resting at the threshold does not chatter.
const RELEASE: f32 = 0.3;

/// The state of all devices, for menus and tools. A simulation gets an [`Input`](super::Input).
#[derive(Clone, Debug)]
pub struct Devices {
    /// Every control that is not at rest.
    pub(super) active: Vec<Reading>,
    /// This frame's changes, in order.
    pub(super) changes: Vec<Reading>,
    presses: Vec<Control>,
    axes: [[f32; 6]; MAX_PLAYERS],
    pub(crate) dead_zone: f32,
    pub(crate) pointer: Vec2,
    pub(crate) text: String,
    pub(crate) pads: usize,
}

impl Default for Devices {
    fn default() -> Self {
        Self {
            active: Vec::new(),
            changes: Vec::new(),
            presses: Vec::new(),
            axes: Default::default(),
            // Worn sticks rest up to about a fifth of the way out.
            dead_zone: 0.22,
            pointer: Vec2::ZERO,
            text: String::new(),
            pads: 0,
        }
    }
}

impl Devices {
    /// Whether the control is held, on any pad if it is a pad's.
    pub fn held(&self, control: impl Into<Control>) -> bool {
        let control = control.into();
        self.active
            .iter()
            .any(|reading| reading.control == control && reading.down)
    }

    /// Whether it was pressed since the last frame.
    pub fn pressed(&self, control: impl Into<Control>) -> bool {
        self.presses.contains(&control.into())
    }

    /// Everything pressed since the last frame, in order.
    pub fn presses(&self) -> &[Control] {
        &self.presses
    }

    /// The mouse, in logical coordinates.
    pub fn pointer(&self) -> Vec2 {
        self.pointer
    }

    /// Text typed since the last frame, while [`Context::want_text`](crate::app::Context::want_text)
    /// asks for it.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How many pads are plugged in, at most four.
    pub fn pads(&self) -> usize {
        self.pads
    }
}

#[cfg_attr(not(feature = "window"), allow(dead_code))]
impl Devices {
    pub(crate) fn begin_frame(&mut self) {
        self.changes.clear();
        self.presses.clear();
        self.text.clear();
    }

    pub(crate) fn set(&mut self, control: impl Into<Control>, pad: usize, level: f32) {
        let control = control.into();
        let known = self
            .active
            .iter()
            .position(|old| (old.control, old.pad) == (control, pad));
        let old = known.map(|index| self.active.swap_remove(index));
        let was_down = old.is_some_and(|old| old.down);
        let reading = Reading {
            control,
            pad,
            level,
            down: level > if was_down { RELEASE } else { PRESS },
        };
        if level > 0.0 {
            self.active.push(reading);
        }
        if level != old.map_or(0.0, |old| old.level) {
            self.changes.push(reading);
        }
        if reading.down && !was_down {
            self.presses.push(control);
        }
    }

    /// `value` is from -1 to 1.
    pub(crate) fn set_axis(&mut self, pad: usize, axis: PadAxis, value: f32) {
        use Pad::*;
        self.axes[pad][axis as usize] = value;
        let [left_x, left_y, right_x, right_y, ..] = self.axes[pad];
        let (tilt, directions): (_, &[Pad]) = match axis {
            PadAxis::LeftX | PadAxis::LeftY => (
                vec2(left_x, left_y),
                &[LeftStickRight, LeftStickLeft, LeftStickDown, LeftStickUp],
            ),
            PadAxis::RightX | PadAxis::RightY => (
                vec2(right_x, right_y),
                &[
                    RightStickRight,
                    RightStickLeft,
                    RightStickDown,
                    RightStickUp,
                ],
            ),
            PadAxis::LeftTrigger => (vec2(value, 0.0), &[LeftTrigger]),
            PadAxis::RightTrigger => (vec2(value, 0.0), &[RightTrigger]),
        };
        // The dead zone is round, and what is left of the travel is stretched back to 0..1.
        let reach = ((tilt.length() - self.dead_zone) / (1.0 - self.dead_zone)).clamp(0.0, 1.0);
        let tilt = tilt.normalize_or_zero() * reach;
        for (&direction, level) in directions.iter().zip([tilt.x, -tilt.x, tilt.y, -tilt.y]) {
            self.set(direction, pad, level.max(0.0));
        }
    }

    /// Lets go of everything on a pad that was unplugged.
    pub(crate) fn release_pad(&mut self, pad: usize) {
        self.axes[pad] = [0.0; 6];
        for reading in self.active.clone() {
            if reading.pad == pad && matches!(reading.control, Control::Pad(_)) {
                self.set(reading.control, pad, 0.0);
            }
        }
    }
}

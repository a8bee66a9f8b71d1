//! What the keyboard, mouse and pads are doing, and what they did since the last frame.

use super::key_labels::KeyLabels;
use super::pad_axes::{PadAxis, Sticks};
use glam::Vec2;
use std::fmt::Display;
use tierce_core::input::{Control, MAX_PLAYERS, Mouse};

/// A fully tilted stick passes this at 22.5° from an axis, which makes eight equal directions.
const PRESS_LEVEL: f32 = 0.383;
/// Lower than `PRESS_LEVEL`, so that a stick resting at the threshold does not chatter.
const RELEASE_LEVEL: f32 = 0.3;
/// Worn sticks rest up to about a fifth of the way out.
const DEFAULT_DEAD_ZONE: f32 = 0.22;
/// The buffers start with room for this many events a frame, so that play allocates nothing.
const USUAL_EVENTS: usize = 256;
/// No hand turns a wheel further in one event, so a larger number is a driver's mistake.
const MOST_NOTCHES_AT_ONCE: u32 = 100;

/// How far one control on one device is pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ControlState {
    pub control: Control,
    /// Which pad; 0 for other devices.
    pub pad: usize,
    /// From 0, at rest, to 1.
    pub level: f32,
    /// Whether it counts as pressed.
    pub is_down: bool,
    /// Where the pointer was, if this is the change of a mouse button.
    pub pointer: Option<Vec2>,
}

impl ControlState {
    pub fn is_of(&self, control: Control, pad: usize) -> bool {
        self.control == control && self.pad == pad
    }

    pub fn is_of_wheel(&self) -> bool {
        matches!(
            self.control,
            Control::Mouse(Mouse::WheelUp | Mouse::WheelDown)
        )
    }

    /// The pad that it is on, unless it is a key or a mouse button.
    pub fn on_pad(&self) -> Option<usize> {
        match self.control {
            Control::Pad(_) => Some(self.pad),
            _ => None,
        }
    }
}

/// The state of all devices, for menus and tools. A simulation gets an
/// [`Input`](crate::input::Input).
#[derive(Clone, Debug)]
pub struct Devices {
    /// Every control that is not at rest.
    pub(super) active: Vec<ControlState>,
    /// This frame's changes, in order.
    pub(super) changes: Vec<ControlState>,
    presses: Vec<Control>,
    /// By pad.
    sticks: [Sticks; MAX_PLAYERS],
    pub(crate) dead_zone: f32,
    pub(crate) key_labels: KeyLabels,
    /// A platform brings it up to date before each change of a mouse button, too.
    pub(crate) pointer: Vec2,
    pub(crate) text: String,
    pub(crate) pads: usize,
    pub(crate) is_touch: bool,
}

impl Default for Devices {
    fn default() -> Self {
        Self {
            active: Vec::with_capacity(USUAL_EVENTS),
            changes: Vec::with_capacity(USUAL_EVENTS),
            presses: Vec::with_capacity(USUAL_EVENTS),
            sticks: Default::default(),
            dead_zone: DEFAULT_DEAD_ZONE,
            key_labels: KeyLabels::default(),
            pointer: Vec2::ZERO,
            text: String::with_capacity(USUAL_EVENTS),
            pads: 0,
            is_touch: false,
        }
    }
}

impl Devices {
    /// Whether the control is held, on any pad if it is a pad's.
    pub fn held(&self, control: impl Into<Control>) -> bool {
        let control = control.into();
        self.active
            .iter()
            .any(|state| state.control == control && state.is_down)
    }

    /// Whether it was pressed since the last frame.
    pub fn pressed(&self, control: impl Into<Control>) -> bool {
        self.presses.contains(&control.into())
    }

    /// Whether the key that shows this letter or sign was pressed since the last frame, wherever
    /// the player's layout has it. Use it for a shortcut that a screen prints, such as "Q: quit".
    /// On a layout that lacks the character, it is the key that has it on a US keyboard. A letter
    /// from outside ASCII must be given in lower case.
    pub fn pressed_label(&self, label: char) -> bool {
        self.presses.iter().any(|&control| match control {
            Control::Key(key) => self.key_labels.is_labelled(key, label),
            _ => false,
        })
    }

    /// The name to show a player, such as `Left Shift` or `Pad A`. A key's follows the keyboard's
    /// layout, so `Key::Z` is `W` on a French one. Showing it allocates nothing.
    pub fn name_of<C: Into<Control>>(&self, control: C) -> impl Display + use<C> {
        self.key_labels.name_of(control.into())
    }

    /// Everything pressed since the last frame, in order.
    pub fn presses(&self) -> &[Control] {
        &self.presses
    }

    /// The mouse, or a finger on the picture, in logical coordinates.
    pub fn pointer(&self) -> Vec2 {
        self.pointer
    }

    /// Where the pointer was when this button was pressed, if it was since the last frame. The
    /// [pointer](Self::pointer) may have moved on. Of several presses, it is the first.
    pub fn click_position(&self, button: Mouse) -> Option<Vec2> {
        let mut changes = self.changes.iter();
        let press = changes.find(|change| change.control == button.into() && change.is_down)?;
        press.pointer
    }

    /// How many notches the wheel has turned since the last frame. Up is positive.
    pub fn wheel(&self) -> i32 {
        let mut notches = 0;
        for control in &self.presses {
            match control {
                Control::Mouse(Mouse::WheelUp) => notches += 1,
                Control::Mouse(Mouse::WheelDown) => notches -= 1,
                _ => {}
            }
        }
        notches
    }

    /// Text typed since the last frame, while [`Context::want_text`](crate::app::Context::want_text)
    /// asks for it. In a window, Ctrl+V, Cmd+V and Shift+Insert type the clipboard's first line.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How many pads are plugged in, at most four.
    pub fn pads(&self) -> usize {
        self.pads
    }

    /// Whether the player is playing by touch, so that a hint should name no keys. A page then
    /// shows a *touch pad*, whose stick and buttons act as the first pad's.
    pub fn is_touch(&self) -> bool {
        self.is_touch
    }
}

/// What a platform calls as its events arrive.
#[cfg_attr(not(feature = "window"), allow(dead_code))]
impl Devices {
    /// Forgets what happened in the last frame. What is held stays held.
    pub(crate) fn begin_frame(&mut self) {
        self.changes.clear();
        self.presses.clear();
        self.text.clear();
    }

    /// Moves a control to a level from 0 to 1. `pad` is 0 for a key or a mouse button.
    pub(crate) fn set(&mut self, control: impl Into<Control>, pad: usize, level: f32) {
        self.set_level(control.into(), pad, level);
    }

    fn set_level(&mut self, control: Control, pad: usize, level: f32) {
        // NaN counts as rest.
        let level = if level > 0.0 { level.min(1.0) } else { 0.0 };
        let old = self.take_state(control, pad);
        let threshold = if old.is_down {
            RELEASE_LEVEL
        } else {
            PRESS_LEVEL
        };
        let new = ControlState {
            level,
            is_down: level > threshold,
            ..old
        };
        if new.level > 0.0 {
            self.active.push(new);
        }
        if new.level != old.level {
            let is_on_mouse = matches!(control, Control::Mouse(_));
            let pointer = is_on_mouse.then_some(self.pointer);
            self.changes.push(ControlState { pointer, ..new });
        }
        if new.is_down && !old.is_down {
            self.presses.push(control);
        }
    }

    /// Removes a control from the active ones, and returns the state that it had.
    fn take_state(&mut self, control: Control, pad: usize) -> ControlState {
        match self.active.iter().position(|old| old.is_of(control, pad)) {
            Some(index) => self.active.swap_remove(index),
            None => ControlState {
                control,
                pad,
                level: 0.0,
                is_down: false,
                pointer: None,
            },
        }
    }

    /// Each notch is a press and a release. Up is positive.
    pub(crate) fn turn_wheel(&mut self, notches: i32) {
        let direction = if notches > 0 {
            Mouse::WheelUp
        } else {
            Mouse::WheelDown
        };
        for _ in 0..notches.unsigned_abs().min(MOST_NOTCHES_AT_ONCE) {
            self.set(direction, 0, 1.0);
            self.set(direction, 0, 0.0);
        }
    }

    /// Moves an axis to a value from -1 to 1. A pad past the fourth is ignored.
    pub(crate) fn set_axis(&mut self, pad: usize, axis: PadAxis, value: f32) {
        let Some(sticks) = self.sticks.get_mut(pad) else {
            return;
        };
        let levels = sticks.move_axis(axis, value, self.dead_zone);
        for (&control, level) in axis.controls().iter().zip(levels) {
            self.set(control, pad, level);
        }
    }

    /// Lets go of everything on a pad that was unplugged.
    pub(crate) fn release_pad(&mut self, pad: usize) {
        if let Some(sticks) = self.sticks.get_mut(pad) {
            *sticks = Sticks::default();
        }
        for mut state in self.active.extract_if(.., |s| s.on_pad() == Some(pad)) {
            state.level = 0.0;
            state.is_down = false;
            self.changes.push(state);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tierce_core::input::{Key, Pad};

    #[test]
    fn a_control_near_the_threshold_does_not_chatter() {
        let mut devices = Devices::default();
        for level in [0.39, 0.37, 0.39, 0.31] {
            devices.set(Pad::LeftTrigger, 0, level);
        }
        assert_eq!(devices.presses().len(), 1);
        assert!(devices.held(Pad::LeftTrigger));
        devices.set(Pad::LeftTrigger, 0, 0.29);
        assert!(!devices.held(Pad::LeftTrigger));
    }

    #[test]
    fn the_wheel_counts_every_notch_of_a_frame() {
        let mut devices = Devices::default();
        devices.turn_wheel(10);
        devices.turn_wheel(-3);
        assert_eq!(devices.wheel(), 7);
        devices.begin_frame();
        assert_eq!(devices.wheel(), 0);
        devices.turn_wheel(i32::MIN);
        assert_eq!(devices.wheel(), -100);
    }

    #[test]
    fn a_click_keeps_its_position_for_its_frame() {
        let mut devices = Devices::default();
        let place = Vec2::new(10.0, 20.0);
        devices.pointer = place;
        devices.set(Mouse::Left, 0, 1.0);
        devices.pointer = Vec2::ZERO;
        assert_eq!(devices.click_position(Mouse::Left), Some(place));
        assert_eq!(devices.click_position(Mouse::Right), None);

        devices.begin_frame();
        devices.set(Mouse::Left, 0, 0.0);
        assert_eq!(devices.click_position(Mouse::Left), None);
    }

    #[test]
    fn senseless_levels_and_pads_change_nothing() {
        let mut devices = Devices::default();
        for nonsense in [f32::NAN, f32::NEG_INFINITY, -1.0] {
            devices.set(Key::Z, 0, nonsense);
            devices.set_axis(0, PadAxis::LeftTrigger, nonsense);
        }
        devices.set_axis(0, PadAxis::LeftX, f32::NAN);
        devices.set_axis(MAX_PLAYERS, PadAxis::LeftX, 1.0);
        devices.release_pad(usize::MAX);
        assert_eq!(devices.changes, []);
        assert_eq!(devices.active, []);
    }

    #[test]
    fn unplugging_the_first_pad_leaves_the_keys_and_other_pads_held() {
        let mut devices = Devices::default();
        devices.set(Key::Z, 0, 1.0);
        devices.set(Pad::A, 0, 1.0);
        devices.set(Pad::B, 1, 1.0);
        devices.release_pad(0);
        assert!(devices.held(Key::Z));
        assert!(!devices.held(Pad::A));
        assert!(devices.held(Pad::B));
    }
}

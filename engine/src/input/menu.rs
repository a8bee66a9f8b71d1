//! Menu navigation by keyboard or pad. It cannot be rebound, so no setting can lock a player out.

use super::devices::Devices;
use std::collections::VecDeque;
use std::time::Duration;
use tierce_core::input::{Control, Key, Pad};

/// Long enough that an ordinary tap does not repeat.
const REPEAT_DELAY: Duration = Duration::from_millis(350);
/// About 14 steps a second, which the eye can still follow.
const REPEAT_INTERVAL: Duration = Duration::from_millis(70);
/// The queue starts with room for this many steps, so that a press allocates nothing.
const USUAL_QUEUE: usize = 32;

/// One step in a menu. Directions repeat while they are held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MenuInput {
    /// The up arrow, or up on a pad.
    Up,
    /// The down arrow, or down on a pad.
    Down,
    /// The left arrow, or left on a pad.
    Left,
    /// The right arrow, or right on a pad.
    Right,
    /// Enter, Space or Z; a pad's A.
    Confirm,
    /// X; a pad's B.
    Back,
    /// Escape; a pad's Start. It pauses a game, and in a menu means the same as `Back`.
    Pause,
}

impl MenuInput {
    pub(crate) fn from_control(control: Control) -> Option<Self> {
        match control {
            Control::Key(key) => Self::from_key(key),
            Control::Pad(button) => Self::from_pad(button),
            _ => None,
        }
    }

    fn from_key(key: Key) -> Option<Self> {
        match key {
            Key::Up => Some(Self::Up),
            Key::Down => Some(Self::Down),
            Key::Left => Some(Self::Left),
            Key::Right => Some(Self::Right),
            Key::Enter | Key::KeypadEnter | Key::Space | Key::Z => Some(Self::Confirm),
            Key::X => Some(Self::Back),
            Key::Escape => Some(Self::Pause),
            _ => None,
        }
    }

    fn from_pad(button: Pad) -> Option<Self> {
        match button {
            Pad::DpadUp | Pad::LeftStickUp => Some(Self::Up),
            Pad::DpadDown | Pad::LeftStickDown => Some(Self::Down),
            Pad::DpadLeft | Pad::LeftStickLeft => Some(Self::Left),
            Pad::DpadRight | Pad::LeftStickRight => Some(Self::Right),
            Pad::A => Some(Self::Confirm),
            Pad::B => Some(Self::Back),
            Pad::Start => Some(Self::Pause),
            _ => None,
        }
    }

    fn is_direction(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }
}

/// Whether a menu or its text entry has a use for this control.
fn is_for_menus(control: Control) -> bool {
    let is_jump = matches!(control, Control::Key(Key::Home | Key::End));
    is_jump || repeats(control) || MenuInput::from_control(control).is_some()
}

fn repeats(control: Control) -> bool {
    match control {
        Control::Key(Key::Backspace | Key::Delete | Key::PageUp | Key::PageDown) => true,
        _ => MenuInput::from_control(control).is_some_and(MenuInput::is_direction),
    }
}

/// The repeating control that was pressed last, while it is held.
#[derive(Debug)]
struct Repeat {
    control: Control,
    time_left: Duration,
}

/// Turns devices into at most one control a frame, of those that menus use.
#[derive(Debug)]
pub(crate) struct MenuReader {
    /// Presses wait here, since a menu takes one a frame.
    queue: VecDeque<Control>,
    repeat: Option<Repeat>,
}

impl Default for MenuReader {
    fn default() -> Self {
        Self {
            queue: VecDeque::with_capacity(USUAL_QUEUE),
            repeat: None,
        }
    }
}

impl MenuReader {
    /// Call it once a frame, with the time since the last frame.
    pub fn read(&mut self, devices: &Devices, elapsed: Duration) -> Option<Control> {
        self.queue_repeat(devices, elapsed);
        for &control in devices.presses() {
            self.queue_press(control);
        }
        self.queue.pop_front()
    }

    fn queue_repeat(&mut self, devices: &Devices, elapsed: Duration) {
        let Some(repeat) = &mut self.repeat else {
            return;
        };
        if !devices.held(repeat.control) {
            self.repeat = None;
            return;
        }
        repeat.time_left = repeat.time_left.saturating_sub(elapsed);
        if repeat.time_left.is_zero() {
            repeat.time_left = REPEAT_INTERVAL;
            self.queue.push_back(repeat.control);
        }
    }

    fn queue_press(&mut self, control: Control) {
        if is_for_menus(control) {
            self.queue.push_back(control);
        }
        if repeats(control) {
            self.repeat = Some(Repeat {
                control,
                time_left: REPEAT_DELAY,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which of 50 frames of 10 ms have a step, when this key is held throughout.
    fn frames_with_a_step(key: Key) -> Vec<u32> {
        let mut devices = Devices::default();
        let mut reader = MenuReader::default();
        devices.set(key, 0, 1.0);
        let mut frames = Vec::new();
        for frame in 0..50 {
            if reader.read(&devices, Duration::from_millis(10)).is_some() {
                frames.push(frame);
            }
            devices.begin_frame();
        }
        frames
    }

    #[test]
    fn directions_and_backspace_repeat_after_a_delay_and_confirm_does_not() {
        assert_eq!(frames_with_a_step(Key::Down), [0, 35, 42, 49]);
        assert_eq!(frames_with_a_step(Key::Backspace), [0, 35, 42, 49]);
        assert_eq!(frames_with_a_step(Key::Enter), [0]);
    }
}

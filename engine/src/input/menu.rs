//! Menu navigation by keyboard or pad. It cannot be rebound, so no setting can lock a player out.

use super::{Control, Devices, Key, Pad};
use std::time::Duration;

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

const REPEAT_AFTER: Duration = Duration::from_millis(350);
const REPEAT_EVERY: Duration = Duration::from_millis(70);

impl MenuInput {
    fn of(control: Control) -> Option<Self> {
        use Control::{Key as K, Pad as P};
        Some(match control {
            K(Key::Up) | P(Pad::DpadUp | Pad::LeftStickUp) => Self::Up,
            K(Key::Down) | P(Pad::DpadDown | Pad::LeftStickDown) => Self::Down,
            K(Key::Left) | P(Pad::DpadLeft | Pad::LeftStickLeft) => Self::Left,
            K(Key::Right) | P(Pad::DpadRight | Pad::LeftStickRight) => Self::Right,
            K(Key::Enter | Key::KeypadEnter | Key::Space | Key::Z) | P(Pad::A) => Self::Confirm,
            K(Key::X) | P(Pad::B) => Self::Back,
            K(Key::Escape) | P(Pad::Start) => Self::Pause,
            _ => return None,
        })
    }
}

#[derive(Debug, Default)]
pub(crate) struct MenuReader {
    /// Presses wait here, since a menu takes one a frame.
    queue: std::collections::VecDeque<MenuInput>,
    /// The direction last pressed, and the time until it repeats.
    repeating: Option<(Control, Duration)>,
}

impl MenuReader {
    pub fn read(&mut self, devices: &Devices, elapsed: Duration) -> Option<MenuInput> {
        use MenuInput::{Down, Left, Right, Up};
        self.repeating = self.repeating.filter(|&(control, _)| devices.held(control));
        if let Some((control, wait)) = &mut self.repeating {
            *wait = wait.saturating_sub(elapsed);
            if wait.is_zero() {
                *wait = REPEAT_EVERY;
                self.queue.extend(MenuInput::of(*control));
            }
        }
        for &control in devices.presses() {
            let input = MenuInput::of(control);
            self.queue.extend(input);
            if matches!(input, Some(Up | Down | Left | Right)) {
                self.repeating = Some((control, REPEAT_AFTER));
            }
        }
        self.queue.pop_front()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directions_repeat_after_a_delay_and_confirm_does_not() {
        let steps = |key| {
            let (mut devices, mut reader) = (Devices::default(), MenuReader::default());
            devices.set(key, 0, 1.0);
            let frames = (0..50).filter(|_| {
                let step = reader.read(&devices, Duration::from_millis(10));
                devices.begin_frame();
                step.is_some()
            });
            frames.collect::<Vec<_>>()
        };
        assert_eq!(
            (steps(Key::Down), steps(Key::Enter)),
            (vec![0, 35, 42, 49], vec![0])
        );
    }
}

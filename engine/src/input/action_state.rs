//! One action of one player, between the frames that change it and the ticks that read it.
//!
//! A *transition* is a press or a release. Transitions queue up, and each tick takes one, so that
//! even a tap that begins and ends between two ticks is seen.

use super::devices::ControlState;
use glam::Vec2;
use std::collections::VecDeque;
use tierce_core::input::{Control, MAX_PLAYERS};

/// Transitions that may wait their turn. More would make input lag behind the hand.
const LONGEST_QUEUE: usize = 4;
/// A wheel's notches come in bursts, and each is meant. This is for 64 of them, which ticks take
/// two seconds to catch up with, so only a wheel that spins freely loses any.
const LONGEST_WHEEL_QUEUE: usize = 128;
/// Steps of an analogue action. Finer ones would only record a stick's noise.
const ANALOG_STEPS: f32 = 64.0;
/// The strength of an action that is fully held, as an `Input` stores it.
const FULL_STRENGTH: u8 = u8::MAX;

/// What drives an action.
#[derive(Clone, Debug)]
pub(super) struct ActionBinding {
    pub controls: Vec<Control>,
    /// Which pad it listens to; `None` for all.
    pub pad: Option<usize>,
    pub is_analog: bool,
}

impl ActionBinding {
    fn listens_to(&self, state: &ControlState) -> bool {
        if let (Some(own), Some(pad)) = (self.pad, state.on_pad())
            && own != pad
        {
            return false;
        }
        self.controls.contains(&state.control)
    }

    fn strength(&self, state: &ControlState) -> u8 {
        if self.is_analog {
            let stepped = (state.level * ANALOG_STEPS).round() / ANALOG_STEPS;
            (stepped * f32::from(FULL_STRENGTH)) as u8
        } else if state.is_down {
            FULL_STRENGTH
        } else {
            0
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Transition {
    is_of_wheel: bool,
    /// Where its tick should see the pointer, if a mouse button made it.
    pointer: Option<Vec2>,
}

#[derive(Clone, Debug)]
pub(super) struct ActionState {
    binding: ActionBinding,
    /// The last state of each of its controls that has moved.
    controls: Vec<ControlState>,
    /// The latest strength above zero.
    strength: u8,
    held_in_last_tick: bool,
    /// Transitions that no tick has seen yet.
    queue: VecDeque<Transition>,
}

impl ActionState {
    pub fn new(binding: ActionBinding) -> Self {
        // Each control may be on every pad. With room for that, no press allocates.
        let controls = Vec::with_capacity(binding.controls.len() * MAX_PLAYERS);
        Self {
            binding,
            controls,
            strength: 0,
            held_in_last_tick: false,
            queue: VecDeque::with_capacity(LONGEST_QUEUE + LONGEST_WHEEL_QUEUE),
        }
    }

    /// Takes in changes, of which it ignores those of other actions' controls.
    pub fn apply(&mut self, changes: &[ControlState]) {
        for change in changes {
            if self.binding.listens_to(change) {
                self.apply_one(*change);
            }
        }
    }

    fn apply_one(&mut self, change: ControlState) {
        self.controls
            .retain(|old| !old.is_of(change.control, change.pad));
        self.controls.push(change);

        let strength = self.strongest_control();
        let is_held = strength > 0;
        if is_held != self.held_after_queue() {
            self.queue_transition(change);
        }
        if is_held {
            self.strength = strength;
        }
    }

    fn strongest_control(&self) -> u8 {
        let states = self.controls.iter();
        let strengths = states.map(|state| self.binding.strength(state));
        strengths.max().unwrap_or(0)
    }

    /// Whether ticks will see it held once they have taken every queued transition.
    fn held_after_queue(&self) -> bool {
        if self.queue.len().is_multiple_of(2) {
            self.held_in_last_tick
        } else {
            !self.held_in_last_tick
        }
    }

    fn queue_transition(&mut self, change: ControlState) {
        let is_of_wheel = change.is_of_wheel();
        let (limit, pointer) = if is_of_wheel {
            // The pointer must not stand still for as long as a burst takes.
            (LONGEST_WHEEL_QUEUE, None)
        } else {
            (LONGEST_QUEUE, change.pointer)
        };
        let is_alike = |queued: &&Transition| queued.is_of_wheel == is_of_wheel;
        if self.queue.iter().filter(is_alike).count() < limit {
            self.queue.push_back(Transition {
                is_of_wheel,
                pointer,
            });
        } else {
            // The new one cancels the last, which ends in the same state.
            self.queue.pop_back();
        }
    }

    /// Where the next tick should see the pointer, if it takes a mouse button's transition.
    pub fn next_pointer(&self) -> Option<Vec2> {
        self.queue.front()?.pointer
    }

    /// Moves on by a tick.
    pub fn take_transition(&mut self) {
        if self.queue.pop_front().is_some() {
            self.held_in_last_tick = !self.held_in_last_tick;
        }
    }

    /// How hard the present tick sees it held, from 0 to 1.
    pub fn strength(&self) -> f32 {
        if self.held_in_last_tick {
            f32::from(self.strength) / f32::from(FULL_STRENGTH)
        } else {
            0.0
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tierce_core::input::Pad;

    #[test]
    fn pressing_every_control_on_every_pad_needs_no_more_room() {
        let controls = vec![Pad::A.into(), Pad::B.into()];
        let mut action = ActionState::new(ActionBinding {
            controls: controls.clone(),
            pad: None,
            is_analog: false,
        });
        let room = action.controls.capacity();
        for pad in 0..MAX_PLAYERS {
            for &control in &controls {
                let press = ControlState {
                    control,
                    pad,
                    level: 1.0,
                    is_down: true,
                    pointer: None,
                };
                action.apply(&[press, press]);
            }
        }
        action.take_transition();
        assert_eq!(action.strength(), 1.0);
        assert_eq!(action.controls.capacity(), room);
    }
}

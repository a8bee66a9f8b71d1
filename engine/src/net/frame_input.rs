//! What one player does in one frame, as the bytes that are sent and compared.

use serde::{Deserialize, Serialize};
use tierce_core::input::{Action, Input, MAX_ACTIONS, MAX_PLAYERS};
use tierce_core::math::vec2;

/// The bytes after the actions' levels: the pointer's x and y, each low byte first, and the pause.
const POINTER_X: usize = 0;
const POINTER_Y: usize = 2;
const PAUSE: usize = 4;
const EXTRA_BYTES: usize = 5;

/// The level of an action that is held fully.
const FULL: f32 = u8::MAX as f32;

/// It has two arrays, since serde stops at 32 items. The default does nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FrameInput {
    levels: [u8; MAX_ACTIONS],
    extras: [u8; EXTRA_BYTES],
}

/// Everyone's, by player. Those who do not take part do nothing.
pub type FrameInputs = [FrameInput; MAX_PLAYERS];

impl FrameInput {
    pub const BYTES: usize = MAX_ACTIONS + EXTRA_BYTES;

    /// This player's part of an input. A tick has one pointer, which is the host's.
    pub fn of<A: Action>(input: Input<A>, player: usize) -> Self {
        let mut own = Self::default();
        let own_input = input.player(player);
        for (level, &action) in own.levels.iter_mut().zip(A::ALL) {
            *level = (own_input.strength(action) * FULL).round() as u8;
        }
        if player == 0 {
            own.set_coordinate(POINTER_X, input.pointer().x);
            own.set_coordinate(POINTER_Y, input.pointer().y);
        }
        own
    }

    /// That of a player who holds the game in a pause.
    pub fn pausing() -> Self {
        let mut input = Self::default();
        input.extras[PAUSE] = 1;
        input
    }

    pub fn is_pausing(&self) -> bool {
        self.extras[PAUSE] != 0
    }

    /// The place must be less than [`BYTES`](Self::BYTES).
    pub fn byte(&self, place: usize) -> u8 {
        if place < MAX_ACTIONS {
            self.levels[place]
        } else {
            self.extras[place - MAX_ACTIONS]
        }
    }

    pub fn set_byte(&mut self, place: usize, value: u8) {
        if place < MAX_ACTIONS {
            self.levels[place] = value;
        } else {
            self.extras[place - MAX_ACTIONS] = value;
        }
    }

    fn set_coordinate(&mut self, place: usize, pixels: f32) {
        [self.extras[place], self.extras[place + 1]] = (pixels as i16).to_le_bytes();
    }

    fn coordinate(&self, place: usize) -> f32 {
        i16::from_le_bytes([self.extras[place], self.extras[place + 1]]).into()
    }
}

/// The input of the tick that a frame runs. Levels of actions that the game lacks are passed over.
pub fn combine<A: Action>(inputs: &FrameInputs) -> Input<A> {
    let mut combined = Input::default();
    for (player, input) in inputs.iter().enumerate() {
        for (&level, &action) in input.levels.iter().zip(A::ALL) {
            if level != 0 {
                let strength = f32::from(level) / FULL;
                combined = combined.player(player).with_strength(action, strength);
            }
        }
    }
    let host = &inputs[0];
    let pointer = vec2(host.coordinate(POINTER_X), host.coordinate(POINTER_Y));
    combined.player(0).with_pointer(pointer)
}

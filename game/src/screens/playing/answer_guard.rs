//! Keeps the press that ends a pause from also answering the offer of a continue.
//!
//! Z and a pad's A both confirm in a menu and fire, and firing takes the continue.

use crate::rules::{Act, Game, MOST_PLAYERS};
use tierce::prelude::*;

const ANSWERS: [Act; 2] = [Act::Fire, Act::Refrain];

#[derive(Default)]
pub struct AnswerGuard {
    /// Whether an answer may have been held since the pause.
    is_raised: bool,
}

impl AnswerGuard {
    pub fn raise(&mut self) {
        self.is_raised = true;
    }

    /// Returns the input for the game's next tick, without the answers that are still held.
    pub fn filter(&mut self, game: &Game, mut input: Input<Act>) -> Input<Act> {
        if !self.is_raised || game.timers.offer.is_none() {
            self.is_raised = false;
            return input;
        }
        self.is_raised = false;
        for player in 0..MOST_PLAYERS {
            for answer in ANSWERS {
                self.is_raised |= input.player(player).held(answer);
                input = input.player(player).with_strength(answer, 0.0);
            }
        }
        input.player(0)
    }
}

//! A seeded stand-in for players.

use super::{Action, Input, MAX_PLAYERS};
use crate::rng::Rng;
use glam::vec2;

/// Endless random input: every player holds actions for a while, now and then only partly, and the
/// mouse jumps about.
#[derive(Clone)]
pub struct RandomInput<A> {
    rng: Rng,
    input: Input<A>,
}

impl<A: Action> RandomInput<A> {
    /// The sequence for this seed.
    pub fn new(seed: u64) -> Self {
        // Not the stream that a game with the same seed draws from.
        Self {
            rng: Rng::new(!seed),
            input: Input::default(),
        }
    }

    /// The next tick's input.
    pub fn sample(&mut self) -> Input<A> {
        for player in 0..MAX_PLAYERS {
            // The first player matters to every game, and the others to few.
            let restlessness = if player == 0 { 0.06 } else { 0.015 };
            for &action in A::ALL {
                if self.rng.chance(restlessness) {
                    let strength = self.rng.between(-4.0, 4.0).clamp(0.0, 1.0);
                    self.input = self.input.player(player).with_strength(action, strength);
                }
            }
        }
        if self.rng.chance(0.05) {
            self.input = self.input.with_pointer(vec2(
                self.rng.between(-50.0, 850.0),
                self.rng.between(-50.0, 650.0),
            ));
        }
        self.input.player(0)
    }
}

//! A seeded stand-in for players.

use super::action::Action;
use super::value::{Input, MAX_PLAYERS};
use crate::math;
use crate::rng::Rng;
use glam::{Vec2, vec2};

/// The chance in each tick that one of the first player's actions is drawn anew.
const FIRST_PLAYER_CHANGE: f32 = 0.06;
/// The same for the other players, who matter to few games.
const OTHER_PLAYER_CHANGE: f32 = 0.015;
/// A strength is drawn between minus and plus this, and clamped to the range from 0 to 1. So half of
/// all draws release an action, three in eight press it fully, and one in eight presses it partly.
const STRENGTH_SPREAD: f32 = 4.0;
/// The chance in each tick that the mouse jumps.
const POINTER_CHANGE: f32 = 0.05;
/// The corners of the mouse's range: a window of 800 by 600 and a little of its outside.
const POINTER_MIN: Vec2 = vec2(-50.0, -50.0);
const POINTER_MAX: Vec2 = vec2(850.0, 650.0);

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
        self.change_actions(0, FIRST_PLAYER_CHANGE);
        for player in 1..MAX_PLAYERS {
            self.change_actions(player, OTHER_PLAYER_CHANGE);
        }
        if self.rng.chance(POINTER_CHANGE) {
            let x = self.rng.between(POINTER_MIN.x, POINTER_MAX.x);
            let y = self.rng.between(POINTER_MIN.y, POINTER_MAX.y);
            self.input = self.input.with_pointer(vec2(x, y));
        }
        self.input.player(0)
    }

    fn change_actions(&mut self, player: usize, chance: f32) {
        for &action in A::ALL {
            if self.rng.chance(chance) {
                let draw = self.rng.between(-STRENGTH_SPREAD, STRENGTH_SPREAD);
                let strength = math::clamp(draw, 0.0, 1.0);
                self.input = self.input.player(player).with_strength(action, strength);
            }
        }
    }
}

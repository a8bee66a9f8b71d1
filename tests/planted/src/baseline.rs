//! Random held keys, the baseline with which the explorer is compared.
//!
//! No one manner of pressing keys suits every game, so the manner is drawn anew now and then. The
//! same goes for how long to play before starting again.

use crate::game::Planted;
use std::panic::{AssertUnwindSafe, catch_unwind};
use tierce_core::Simulation;
use tierce_core::input::{Action, Input};
use tierce_core::internal::has_nan;
use tierce_core::math::{Vec2, vec2};
use tierce_core::sim::{FaultKind, Rng, Run};

/// The shortest attempt, which is longer than any game's solution.
const SHORTEST_ATTEMPT_TICKS: u64 = 4096;
/// Long enough for one manner to last through a solution.
const MANNER_TICKS: u32 = 4096;
/// No game has more, and input for others would change nothing.
const PLAYERS: usize = 2;
/// The window of the game that uses the pointer.
const WINDOW: Vec2 = vec2(640.0, 480.0);

/// Plays random held keys for at most `budget` ticks, and says after how many it met a fault, if it
/// did. A panic prints its usual message.
///
/// It starts again when the game is over, or when the attempt's time is up. Every second attempt
/// has twice the shortest time or more, every fourth has four times, and so on. Each length
/// therefore gets an equal share of the budget.
pub fn play_random_keys<G>(setup: Planted, seed: u64, budget: u64) -> Option<u64>
where
    G: Simulation<Setup = Planted>,
{
    let start = Run::<G>::new(setup, seed).expect("the games accept any setup");
    // Not the stream that the game draws from.
    let mut rng = Rng::new(!seed);
    let mut ticks = 0;
    let mut attempt: u64 = 0;
    while ticks < budget {
        attempt += 1;
        let end = budget.min(ticks + (SHORTEST_ATTEMPT_TICKS << attempt.trailing_zeros()));
        let mut run = start.clone();
        let mut keys = RandomKeys::new(&mut rng);
        while ticks < end && run.state().outcome().ending.is_none() {
            ticks += 1;
            if step_and_check(&mut run, keys.sample(&mut rng)).is_some() {
                return Some(ticks);
            }
            if run.ticks().is_multiple_of(MANNER_TICKS) {
                keys = RandomKeys::new(&mut rng);
            }
        }
    }
    None
}

/// Runs one tick, and gives the kind of fault that it shows.
pub fn step_and_check<G: Simulation>(
    run: &mut Run<G>,
    input: Input<G::Action>,
) -> Option<FaultKind> {
    if catch_unwind(AssertUnwindSafe(|| run.step(input))).is_err() {
        return Some(FaultKind::Panic);
    }
    if has_nan(run.state()) {
        return Some(FaultKind::Nan);
    }
    if run.state().check_invariants(run.setup()).is_err() {
        return Some(FaultKind::Invariant);
    }
    None
}

/// Random input in one manner.
struct RandomKeys<A> {
    longest_hold: u32,
    /// Whether a player lets go of one action before pressing another.
    is_one_at_a_time: bool,
    /// For each action, the chance that it is pressed when its turn comes.
    press_chances: Vec<f32>,
    /// The chance that a press has less than full strength.
    partial_chance: f32,
    /// For each player, the ticks until the next change.
    hold_ticks: [u32; PLAYERS],
    input: Input<A>,
}

impl<A: Action> RandomKeys<A> {
    fn new(rng: &mut Rng) -> Self {
        let mut press_chances = Vec::new();
        for _ in A::ALL {
            press_chances.push(one_of(&[0.0, 0.1, 0.5, 0.5, 0.5, 0.9], rng));
        }
        Self {
            longest_hold: one_of(&[2, 4, 8, 16, 32, 64, 128], rng),
            is_one_at_a_time: rng.chance(0.5),
            press_chances,
            partial_chance: one_of(&[0.0, 0.3, 1.0], rng),
            hold_ticks: [0; PLAYERS],
            input: Input::default(),
        }
    }

    fn sample(&mut self, rng: &mut Rng) -> Input<A> {
        for player in 0..PLAYERS {
            if self.hold_ticks[player] == 0 {
                self.hold_ticks[player] = 1 + rng.below(self.longest_hold);
                self.change(player, rng);
            }
            self.hold_ticks[player] -= 1;
        }
        self.input
    }

    fn change(&mut self, player: usize, rng: &mut Rng) {
        let mut input = self.input.player(player);
        let chosen = one_of(A::ALL, rng);
        for &action in A::ALL {
            if action.index() == chosen.index() {
                input = input.with_strength(action, self.draw_strength(action, rng));
            } else if self.is_one_at_a_time {
                input = input.with_strength(action, 0.0);
            } else if rng.chance(0.5) {
                input = input.with_strength(action, self.draw_strength(action, rng));
            }
        }
        if player == 0 {
            input = input.with_pointer(vec2(rng.unit(), rng.unit()) * WINDOW);
        }
        self.input = input.player(0);
    }

    fn draw_strength(&self, action: A, rng: &mut Rng) -> f32 {
        if !rng.chance(self.press_chances[action.index()]) {
            return 0.0;
        }
        if rng.chance(self.partial_chance) {
            return rng.unit();
        }
        1.0
    }
}

fn one_of<T: Copy>(choices: &[T], rng: &mut Rng) -> T {
    *rng.pick(choices).expect("there is a choice")
}

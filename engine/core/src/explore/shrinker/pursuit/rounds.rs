//! Runs pursuits side by side, with the same results on any number of threads.

use super::changes::note_changes;
use super::chase::chase;
use super::guide::Guide;
use super::metric::Metric;
use super::relevance::choose_fields;
use super::route::Route;
use crate::explore::inputs::Inputs;
use crate::explore::shrinker::budget::{Budget, LOOK_COST};
use crate::explore::shrinker::cost::Cost;
use crate::explore::shrinker::target::Target;
use crate::explore::subject::Game;
use crate::guard::Pulse;
use crate::panics::catch_panic;
use crate::rng::Rng;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::Builder;
use tierce_pacing::Result;

/// The spacing of the waypoints of each pursuit in a round, in ticks. Close ones lead through a
/// maze, and distant ones let a pursuit cut across open ground.
const SPACINGS: [[f32; 2]; 4] = [[0.5, 2.0], [3.0, 6.0], [12.0, 32.0], [96.0, f32::INFINITY]];
/// One pursuit may spend one part in so many of what is left.
const BUDGET_PARTS: u64 = 16;
/// It seldom reaches the end of a guide with less than this for each of the guide's ticks.
const NEED_A_TICK: u64 = 400;
/// To meet that need, it may spend up to one part in so many.
const FEWEST_BUDGET_PARTS: u64 = 8;
/// As large as the stack on which the first thread plays the game.
const STACK_BYTES: usize = 8 << 20;

pub(in crate::explore::shrinker) struct Pursuits<'a> {
    game: &'a dyn Game,
    pulse: &'a Pulse,
    target: &'a Target,
    threads: usize,
    rounds: usize,
}

struct Attempt {
    /// Its place in the round.
    index: usize,
    found: Option<Inputs>,
    spent: u64,
}

impl<'a> Pursuits<'a> {
    pub fn new(game: &'a dyn Game, pulse: &'a Pulse, target: &'a Target, threads: usize) -> Self {
        Self {
            game,
            pulse,
            target,
            threads: threads.clamp(1, SPACINGS.len()),
            rounds: 0,
        }
    }

    /// Inputs that beat the guide, the best first. They were played on clones, so confirm them.
    pub fn run_round(&mut self, guide: Inputs, budget: &mut Budget) -> Vec<Inputs> {
        let need = NEED_A_TICK * u64::from(guide.ticks());
        let left = budget.left();
        let allowance = need.clamp(left / BUDGET_PARTS, left / FEWEST_BUDGET_PARTS);
        // A pursuit looks at each of the guide's states twice before it can begin.
        let least_cost = 4 * LOOK_COST * u64::from(guide.ticks());
        if guide.ticks() < 2 || allowance < least_cost {
            return Vec::new();
        }

        let next_index = AtomicUsize::new(0);
        let work = || {
            let indices = std::iter::repeat_with(|| next_index.fetch_add(1, Relaxed));
            let indices = indices.take_while(|&index| index < SPACINGS.len());
            Vec::from_iter(indices.map(|index| self.attempt(&guide, index, allowance)))
        };
        let mut attempts = std::thread::scope(|scope| {
            // If the system refuses a thread, the others do its work.
            let spawn = |_| {
                Builder::new()
                    .stack_size(STACK_BYTES)
                    .spawn_scoped(scope, work)
            };
            let others = Vec::from_iter((1..self.threads).flat_map(spawn));
            let mut attempts = work();
            for other in others {
                attempts.extend(other.join().unwrap_or_else(|panic| resume_unwind(panic)));
            }
            attempts
        });
        self.rounds += 1;

        attempts.sort_by_key(|attempt| attempt.index);
        let mut found = Vec::new();
        for attempt in attempts {
            budget.spend(attempt.spent);
            found.extend(attempt.found);
        }
        found.sort_by_cached_key(Cost::of);
        found
    }

    fn attempt(&self, guide: &Inputs, index: usize, allowance: u64) -> Attempt {
        let mut budget = Budget::new(allowance);
        // The game's code may panic outside a tick, in a state that only this pursuit has met.
        let found = catch_panic(|| self.pursue(guide, index, &mut budget));
        Attempt {
            index,
            found: found.unwrap_or_default(),
            spent: allowance - budget.left(),
        }
    }

    fn pursue(&self, inputs: &Inputs, index: usize, budget: &mut Budget) -> Result<Option<Inputs>> {
        let mut rng = Rng::new((self.rounds * SPACINGS.len() + index) as u64);
        let spacing = SPACINGS[index][self.rounds % 2];
        let guide = Guide::new(self.game, self.pulse, self.target, inputs, budget)?;
        let fields = note_changes(&guide, &mut rng, budget);
        let chosen = choose_fields(&guide, &fields, &mut rng, budget);
        let mut metric = Metric::new(&guide, &fields, &chosen, &mut rng);
        let route = Route::new(&guide, &mut metric, spacing, budget);
        Ok(chase(&guide, &route, &mut metric, &mut rng, budget))
    }
}

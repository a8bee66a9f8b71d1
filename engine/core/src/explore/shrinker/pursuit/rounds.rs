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
use crate::rng::Rng;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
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
    pub fn run_round(&mut self, guide: Inputs, budget: &mut Budget) -> Result<Vec<Inputs>> {
        let need = NEED_A_TICK * u64::from(guide.ticks());
        let left = budget.left();
        let allowance = need.clamp(left / BUDGET_PARTS, left / FEWEST_BUDGET_PARTS);
        let next_index = AtomicUsize::new(0);
        let work = || {
            let indices = std::iter::repeat_with(|| next_index.fetch_add(1, Relaxed));
            let indices = indices.take_while(|&index| index < SPACINGS.len());
            Vec::from_iter(indices.map(|index| self.pursue(&guide, index, allowance)))
        };
        let attempts = std::thread::scope(|scope| {
            let others = Vec::from_iter((1..self.threads).map(|_| scope.spawn(work)));
            let mut attempts = work();
            for other in others {
                attempts.extend(other.join().unwrap_or_else(|panic| resume_unwind(panic)));
            }
            attempts
        });
        self.rounds += 1;

        let mut attempts = attempts.into_iter().collect::<Result<Vec<_>>>()?;
        attempts.sort_by_key(|attempt| attempt.index);
        let mut found = Vec::new();
        for attempt in attempts {
            budget.spend(attempt.spent);
            found.extend(attempt.found);
        }
        found.sort_by_cached_key(Cost::of);
        Ok(found)
    }

    fn pursue(&self, inputs: &Inputs, index: usize, allowance: u64) -> Result<Attempt> {
        let mut attempt = Attempt {
            index,
            found: None,
            spent: 0,
        };
        // It looks at each of the guide's states twice before it can begin.
        let least_cost = 4 * LOOK_COST * u64::from(inputs.ticks());
        if inputs.ticks() < 2 || allowance < least_cost {
            return Ok(attempt);
        }
        let mut rng = Rng::new((self.rounds * SPACINGS.len() + index) as u64);
        let mut budget = Budget::new(allowance);
        let spacing = SPACINGS[index][self.rounds % 2];
        let guide = Guide::new(self.game, self.pulse, self.target, inputs, &mut budget)?;
        let fields = note_changes(&guide, &mut rng, &mut budget);
        let chosen = choose_fields(&guide, &fields, &mut rng, &mut budget);
        let mut metric = Metric::new(&guide, &fields, &chosen, &mut rng);
        let route = Route::new(&guide, &mut metric, spacing, &mut budget);
        attempt.found = chase(&guide, &route, &mut metric, &mut rng, &mut budget);
        attempt.spent = allowance - budget.left();
        Ok(attempt)
    }
}

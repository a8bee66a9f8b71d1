//! Chooses the state that a job goes on from.

use super::families::{Address, Archive};
use crate::explore::search::checkpoint::Checkpoint;
use crate::explore::search::draws::{by_share, sharp_rank};
use crate::explore::search::family::{Novelty, Order};
use crate::explore::search::milestone::CellChoice;
use crate::rng::Rng;
use std::sync::Arc;

/// A choice draws no more than this many cells.
const MOST_DRAWS: usize = 12;
/// The chance that a draw favours the deepest milestones, and not the newest.
const DEEPEST_CHANCE: f32 = 0.45;
/// What a milestone of no depth promises, beside the deepest.
const PROMISE_AT_NO_DEPTH: f32 = 0.08;
/// The same for the first state, since its cells are all the places that any state has been in.
const PROMISE_OF_THE_START: f32 = 0.4;
/// What a milestone whose game is over promises, beside one whose game goes on.
const PROMISE_AFTER_THE_END: f32 = 0.1;

/// A cell that was drawn, and may be accepted.
struct Draw {
    address: Address,
    cell: Option<CellChoice>,
    promise: f32,
}

impl Archive {
    /// Draws cells until one is accepted, which is as likely as it is promising.
    pub fn choose(&mut self, rng: &mut Rng) -> (Address, Arc<Checkpoint>) {
        let mut best = self.draw(rng);
        for _ in 1..MOST_DRAWS {
            let other = self.draw(rng);
            if rng.chance(other.promise) {
                best = other;
                break;
            }
            if other.promise > best.promise {
                best = other;
            }
        }
        let Draw { address, cell, .. } = best;
        let round = self.round;
        self.families[address.family].barren_tries += 1;
        let milestone = self.get_mut(address);
        milestone.last_used = round;
        (address, milestone.take(cell))
    }

    fn draw(&self, rng: &mut Rng) -> Draw {
        let address = self.draw_milestone(rng);
        let cell = self.get(address).choose(rng);
        let promise = self.promise(address, cell);
        Draw {
            address,
            cell,
            promise,
        }
    }

    /// The state of any milestone that had a new fact, if there is one.
    pub fn any_first(&self, rng: &mut Rng) -> Option<&Checkpoint> {
        let &family = rng.pick(&self.rankings[Novelty::Fact as usize].by_age)?;
        let milestone = rng.pick(&self.families[family].milestones)?;
        Some(&milestone.state)
    }

    pub fn draw_milestone(&self, rng: &mut Rng) -> Address {
        let is_there = |novelty: &Novelty| !self.rankings[*novelty as usize].by_age.is_empty();
        let novelties = Novelty::ALL.into_iter().filter(is_there);
        let novelty = by_share(novelties, share, rng).unwrap_or(Novelty::Given);
        let ranking = &self.rankings[novelty as usize];
        let (order, families) = if rng.chance(DEEPEST_CHANCE) {
            (Order::Deepest, &ranking.by_depth)
        } else {
            (Order::Newest, &ranking.by_age)
        };
        let family = families[families.len() - 1 - sharp_rank(families.len(), rng)];
        let index = self.families[family].choose(order, rng);
        Address { family, index }
    }

    fn promise(&self, address: Address, cell: Option<CellChoice>) -> f32 {
        let milestone = self.get(address);
        let family = &self.families[address.family];
        let mut promise = family.promise() * milestone.promise(cell);
        let at_no_depth = match family.novelty {
            Novelty::Given if address == Address::START => PROMISE_OF_THE_START,
            Novelty::Given => 1.0,
            _ => PROMISE_AT_NO_DEPTH,
        };
        let depth = (milestone.depth + 1.0) / (self.greatest_depth + 1.0);
        promise *= at_no_depth + (1.0 - at_no_depth) * depth as f32;
        if milestone.has_ended {
            promise * PROMISE_AFTER_THE_END
        } else {
            promise
        }
    }
}

/// Each novelty's share of the jobs, while all are equally promising.
fn share(novelty: Novelty) -> f32 {
    match novelty {
        Novelty::Fact => 0.5,
        Novelty::Pair => 0.25,
        Novelty::Combination => 0.1,
        Novelty::Shortcut => 0.06,
        Novelty::Given => 0.15,
    }
}

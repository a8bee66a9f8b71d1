//! A cell of a milestone, and the rule for which state it keeps.

use super::checkpoint::Checkpoint;
use super::grids::Class;
use std::sync::Arc;

/// After this many tries, a cell takes the next state that comes by. Its own may be doomed.
const TRIES_OF_A_STATE: u16 = 4;
/// A state that comes much later must wait for this many, since the game may have a time limit.
const TRIES_BEFORE_A_LATE_STATE: u16 = 16;

/// That a state lies in a cell.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub key: u64,
    pub grid: u64,
    pub class: Class,
    pub distance: Distance,
}

/// How far a state is from being the best for its milestone. The first field counts most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    /// In how many facts it differs from the milestone.
    pub changes: u16,
    /// As in a [`Reading`](super::reading::Reading).
    pub time_spent: u16,
}

pub(super) struct Cell {
    pub claim: Claim,
    state: Arc<Checkpoint>,
    /// The earliest tick of any state that it has had at this distance.
    earliest: u32,
    /// How often it has been passed through.
    pub passes: u32,
    /// How often it has been played from.
    starts: u32,
    /// How often its present state has been played from.
    tries: u16,
}

impl Cell {
    pub fn new(claim: Claim, state: &Arc<Checkpoint>) -> Self {
        Self {
            claim,
            state: Arc::clone(state),
            earliest: state.ticks(),
            passes: 0,
            starts: 0,
            tries: 0,
        }
    }

    /// The edge of the known world is cold. Passing counts for less and less, since the ledge before
    /// a hard jump is passed by every attempt, and is still the place to start from.
    pub fn heat(&self) -> f32 {
        self.starts as f32 * 2.0 + (self.passes as f32).sqrt() * 1.5
    }

    /// Whether a state with this claim, at this tick, should replace its own.
    #[inline]
    pub fn would_take(&self, claim: &Claim, ticks: u32, milestones_ticks: u32) -> bool {
        if claim.distance != self.claim.distance {
            return claim.distance < self.claim.distance;
        }
        let time = |ticks: u32| u64::from(ticks.saturating_sub(milestones_ticks));
        // A quarter sooner or later counts, with a few ticks to spare.
        let is_much_sooner = time(ticks + 8) * 4 < time(self.state.ticks()) * 3;
        let is_much_later = time(ticks) * 4 > time(self.earliest + 16) * 5;
        if is_much_sooner {
            true
        } else if is_much_later {
            self.tries >= TRIES_BEFORE_A_LATE_STATE
        } else {
            self.tries >= TRIES_OF_A_STATE
        }
    }

    pub fn replace(&mut self, claim: Claim, state: &Arc<Checkpoint>) {
        if claim.distance != self.claim.distance || state.ticks() < self.earliest {
            self.earliest = state.ticks();
        }
        self.claim = claim;
        self.state = Arc::clone(state);
        self.tries = 0;
    }

    /// Counts a try, and gives the state to play from.
    pub fn start(&mut self) -> Arc<Checkpoint> {
        self.starts = self.starts.saturating_add(1);
        self.tries = self.tries.saturating_add(1);
        Arc::clone(&self.state)
    }
}

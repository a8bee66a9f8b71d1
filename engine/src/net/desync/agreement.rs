//! How far one other peer is known to have had the same states.

use super::history::History;
use crate::net::wire::Check;
use std::collections::VecDeque;
use tierce_core::sim::Simulation;

/// A peer's inputs come with its checks, so it cannot lag by more than the longest window and the
/// longest delay, which make 90 ticks. The hashes of this many still fit one packet.
pub const MOST_UNCOMPARED_TICKS: u32 = 200;

#[derive(Clone, Default)]
pub struct Agreement {
    /// How many states agree, that before the first tick included.
    agreed_states: u32,
    /// Its checks of ticks that are not confirmed here yet, the earliest first.
    waiting: VecDeque<Check>,
}

impl Agreement {
    /// The first tick whose state has not been found to agree.
    pub fn first_open_tick(&self) -> u32 {
        self.agreed_states
    }

    pub fn hear(&mut self, check: Check) {
        let is_news = match self.waiting.back() {
            Some(last) => check.tick > last.tick,
            None => check.tick >= self.agreed_states,
        };
        if is_news && self.waiting.len() < MOST_UNCOMPARED_TICKS as usize {
            self.waiting.push_back(check);
        }
    }

    /// Compares what can be compared by now. Returns false if a check differs.
    pub fn holds<S: Simulation>(&mut self, history: &History<S>) -> bool {
        while let Some(&theirs) = self.waiting.front()
            && let Some(ours) = history.check_at(theirs.tick)
        {
            if ours != theirs {
                return false;
            }
            self.agreed_states = theirs.tick + 1;
            self.waiting.pop_front();
        }
        true
    }

    /// Whether the peer plays on and withholds its checks, so that ever more states would be kept.
    pub fn is_overdue<S: Simulation>(&self, history: &History<S>) -> bool {
        history.latest().ticks() >= self.agreed_states + MOST_UNCOMPARED_TICKS
    }
}

//! Which puzzles have been solved, and how quickly.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tierce::app::Saved;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SolvedPuzzles {
    /// By the puzzle's name, so that a time stays with its puzzle when their order changes.
    best_ticks: BTreeMap<String, u32>,
}

impl Saved for SolvedPuzzles {
    const NAME: &str = "puzzles";
}

impl SolvedPuzzles {
    /// The fewest ticks in which this puzzle has been solved, if it has been.
    pub fn best_ticks(&self, name: &str) -> Option<u32> {
        self.best_ticks.get(name).copied()
    }

    /// Enters a solution. A slower one than the best changes nothing.
    pub fn add(&mut self, name: String, ticks: u32) {
        let best = self.best_ticks.entry(name).or_insert(ticks);
        *best = ticks.min(*best);
    }
}

//! The inputs of a run, from its first tick on, as a list of holds.

use crate::input::Levels;
use serde::{Deserialize, Serialize};

/// One input that lasts for some ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hold {
    pub levels: Levels,
    pub ticks: u32,
}

/// No hold is empty, and no two neighbours have the same levels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Inputs {
    holds: Vec<Hold>,
    ticks: u32,
}

impl Inputs {
    pub fn holds(&self) -> &[Hold] {
        &self.holds
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn push(&mut self, hold: Hold) {
        self.ticks += hold.ticks;
        match self.holds.last_mut() {
            Some(last) if last.levels == hold.levels => last.ticks += hold.ticks,
            _ if hold.ticks == 0 => {}
            _ => self.holds.push(hold),
        }
    }

    pub fn append(&mut self, more: &Self) {
        for &hold in &more.holds {
            self.push(hold);
        }
    }

    /// The first so many ticks, or all if there are fewer.
    pub fn first(&self, ticks: u32) -> Self {
        let mut first = Self::default();
        for hold in &self.holds {
            if first.ticks == ticks {
                break;
            }
            first.push(Hold {
                levels: hold.levels,
                ticks: hold.ticks.min(ticks - first.ticks),
            });
        }
        first
    }

    /// The input of each tick in turn.
    pub fn each_tick(&self) -> impl Iterator<Item = &Levels> {
        let holds = self.holds.iter();
        holds.flat_map(|hold| std::iter::repeat_n(&hold.levels, hold.ticks as usize))
    }
}

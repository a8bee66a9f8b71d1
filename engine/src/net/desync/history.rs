//! The latest confirmed states, with their hashes.
//!
//! They are kept and not run again when they are needed, since a game that desyncs may not give
//! the same state a second time.

use crate::net::wire::Check;
use std::collections::VecDeque;
use tierce_core::Result;
use tierce_core::sim::{Run, Simulation};
use twox_hash::XxHash3_64;

struct Entry<S: Simulation> {
    run: Run<S>,
    hash: u64,
    chain: u64,
}

pub struct History<S: Simulation> {
    /// One for each tick, the oldest first. There is at least one.
    entries: VecDeque<Entry<S>>,
    /// Forgotten runs, whose memory is used again.
    spare_runs: Vec<Run<S>>,
}

impl<S: Simulation> History<S> {
    pub fn new(start: &Run<S>) -> Result<Self> {
        let mut history = Self {
            entries: VecDeque::new(),
            spare_runs: Vec::new(),
        };
        history.push(start)?;
        Ok(history)
    }

    /// Adds the run after its next tick.
    pub fn push(&mut self, run: &Run<S>) -> Result<()> {
        let hash = run.hash()?;
        let chain_before = self.entries.back().map_or(0, |entry| entry.chain);
        let chain = XxHash3_64::oneshot_with_seed(chain_before, &shortened(hash));
        let run = match self.spare_runs.pop() {
            Some(mut spare) => {
                spare.clone_from(run);
                spare
            }
            None => run.clone(),
        };
        self.entries.push_back(Entry { run, hash, chain });
        Ok(())
    }

    fn latest_entry(&self) -> &Entry<S> {
        &self.entries[self.entries.len() - 1]
    }

    pub fn latest(&self) -> &Run<S> {
        &self.latest_entry().run
    }

    pub fn first_tick(&self) -> u32 {
        self.entries[0].run.ticks()
    }

    fn entry(&self, tick: u32) -> Option<&Entry<S>> {
        let index = tick.checked_sub(self.first_tick())?;
        self.entries.get(index as usize)
    }

    pub fn run_at(&self, tick: u32) -> Option<&Run<S>> {
        Some(&self.entry(tick)?.run)
    }

    pub fn check_at(&self, tick: u32) -> Option<Check> {
        Some(self.entry(tick)?.check())
    }

    pub fn latest_check(&self) -> Check {
        self.latest_entry().check()
    }

    pub fn hash_at(&self, tick: u32) -> Option<[u8; 4]> {
        Some(shortened(self.entry(tick)?.hash))
    }

    /// The latest state is always kept.
    pub fn forget_before(&mut self, tick: u32) {
        while self.entries.len() > 1
            && self.first_tick() < tick
            && let Some(entry) = self.entries.pop_front()
        {
            self.spare_runs.push(entry.run);
        }
    }
}

impl<S: Simulation> Entry<S> {
    fn check(&self) -> Check {
        Check {
            tick: self.run.ticks(),
            chain: shortened(self.chain),
        }
    }
}

fn shortened(hash: u64) -> [u8; 4] {
    (hash as u32).to_le_bytes()
}

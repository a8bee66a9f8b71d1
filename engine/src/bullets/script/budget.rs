//! Shares out one tick's steps, so that a runaway script is stopped and the others are not.
//!
//! Each pattern has an account of its own, so nothing that one pattern does can stop another's
//! scripts. Within a pattern there are two ways to run away:
//!
//! - A script loops without waiting. It is stopped, and its steps are written off as waste, which
//!   leaves the pattern's other scripts their steps. Each loop that follows is stopped sooner.
//! - Bullets multiply until their scripts together have used the pattern's steps. Those that are
//!   still due in that tick are stopped.
//!
//! A file may hold many runaway patterns, so the whole pool has a limit too. Scripts that come after
//! it may be blameless, so they are put off and not stopped.

use super::limits::{MAX_PATTERN_STEPS, MAX_POOL_STEPS};

/// A script is allowed half of what its pattern's waste has left of this. The first runaway is
/// therefore stopped after [`MAX_PATTERN_STEPS`], the second after half as many, and so on.
const WASTE_TO_HALVE: u32 = 2 * MAX_PATTERN_STEPS;

/// The halving ends here, which is enough for a script to fire about forty shots.
const MIN_ALLOWANCE: u32 = 500;

/// A pattern that has wasted this much has thousands of runaways, and gets no more steps in this tick.
const MAX_WASTE: u32 = 3 * MAX_PATTERN_STEPS;

/// The steps that one pattern's scripts have taken in this tick.
#[derive(Clone, Copy, Debug, Default)]
struct Account {
    /// By scripts that went on to wait or to end.
    used: u32,
    /// By scripts that were stopped.
    wasted: u32,
}

/// The steps that a pool's scripts have taken in this tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Budget {
    /// One for each pattern.
    accounts: Vec<Account>,
    total: u32,
}

impl Budget {
    /// Gives each of this many patterns a fresh account.
    #[inline]
    pub fn start_tick(&mut self, patterns: usize) {
        if self.total > 0 || self.accounts.len() != patterns {
            self.accounts.clear();
            self.accounts.resize(patterns, Account::default());
            self.total = 0;
        }
    }

    /// Whether the scripts that have not run yet must wait for the next tick.
    #[inline]
    pub(super) fn is_exhausted(&self) -> bool {
        self.total > MAX_POOL_STEPS
    }

    /// How many steps the pattern's next script may take.
    #[inline]
    pub(super) fn allowance(&self, pattern: u32) -> u32 {
        let account = self.accounts[pattern as usize];
        let unused = MAX_PATTERN_STEPS.saturating_sub(account.used);
        if account.wasted == 0 {
            return unused;
        }
        if account.wasted >= MAX_WASTE {
            return 0;
        }
        let halved = WASTE_TO_HALVE.saturating_sub(account.wasted) / 2;
        unused.min(halved.max(MIN_ALLOWANCE))
    }

    /// Counts the steps of a script that went on to wait or to end.
    #[inline]
    pub(super) fn count_used(&mut self, pattern: u32, steps: u32) {
        self.accounts[pattern as usize].used += steps;
        self.total += steps;
    }

    /// Counts the steps of a script that was stopped.
    pub(super) fn count_wasted(&mut self, pattern: u32, steps: u32) {
        self.accounts[pattern as usize].wasted += steps;
        self.total += steps;
    }
}

//! Counts work in ticks and not in time, so that a result does not depend on the machine.

/// What other work costs, in the ticks of a small game that take as long.
pub(super) const START_COST: u64 = 64;
pub(super) const CLONE_COST: u64 = 4;
pub(super) const LOOK_COST: u64 = 12;

#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    left: u64,
}

impl Budget {
    pub fn new(ticks: u64) -> Self {
        Self { left: ticks }
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    pub fn spend(&mut self, ticks: impl Into<u64>) {
        self.left = self.left.saturating_sub(ticks.into());
    }
}

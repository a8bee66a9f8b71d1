//! Keeps the archive's memory within bounds.

use super::families::{Address, Archive};
use crate::explore::search::milestone::Milestone;

/// Above this many bytes, the archive forgets about half of its states.
const MOST_BYTES: usize = 192 << 20;

impl Archive {
    /// Ends a round for the milestones that were played from in it, and bounds the memory.
    pub fn tidy(&mut self, used: &[Address]) {
        self.round += 1;
        for &address in used.iter().chain([&Address::START]) {
            let milestone = self.get_mut(address);
            if milestone.is_overfull() {
                milestone.thin();
            }
        }
        let mut has_dropped = false;
        for family in &mut self.families {
            family.founded_lately = 0;
            if family.is_overfull() {
                family.thin();
                has_dropped = true;
            }
        }
        // Adding up the milestones' own memory takes too long for every round.
        let is_due = self.round.is_multiple_of(64) || self.memory.bytes() > MOST_BYTES;
        if is_due && self.bytes() > MOST_BYTES {
            self.forget_half();
            has_dropped = true;
        }
        if has_dropped {
            self.index_milestones();
        }
        self.is_full = self.memory.bytes() > MOST_BYTES;
        let families = self.families.iter();
        self.novelty_table
            .tidy(families.flat_map(|family| &family.milestones));
    }

    fn bytes(&self) -> usize {
        self.memory.bytes() + self.milestones().map(Milestone::bytes).sum::<usize>()
    }

    /// Cells go first, from the milestones that have been left alone for longest.
    fn forget_half(&mut self) {
        let all = self
            .families
            .iter_mut()
            .flat_map(|family| &mut family.milestones);
        let mut explored = Vec::from_iter(all.filter(|milestone| milestone.cell_count() > 0));
        explored.sort_by_key(|milestone| milestone.last_used);
        let stale = explored.len().div_ceil(2);
        for (rank, milestone) in explored.into_iter().enumerate() {
            if rank < stale {
                milestone.forget_cells();
            } else {
                milestone.thin();
            }
        }
        if self.bytes() > MOST_BYTES * 2 / 3 {
            for family in &mut self.families {
                family.thin();
            }
        }
    }
}

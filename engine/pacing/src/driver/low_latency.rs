//! Starts each frame as late as its work and the driver's queue allow, while the pacer is locked.

use super::queue_drain::{Aim, Outcome, QueueDrain, Swap};
use crate::budget::{WorkBudget, is_missed_refresh};

/// A frame that must not miss takes this share of a late start. That is well clear of the refresh
/// before it, and of the moment at which a compositor collects frames for the next.
const EARLY_START: f64 = 0.25;

/// When a frame starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Start {
    /// The time of the refresh before the one that will show the frame.
    pub refresh: f64,
    pub at: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct LowLatency {
    queue: QueueDrain,
    /// That of the frame in progress, or between frames that of the next.
    aim: Aim,
    /// Whether the frame in progress was made to wait.
    started_late: bool,
    wants_recheck: bool,
}

impl LowLatency {
    pub fn new() -> Self {
        Self {
            queue: QueueDrain::new(),
            aim: Aim::Unknown,
            started_late: false,
            wants_recheck: false,
        }
    }

    pub fn queue_depth(&self) -> Option<u32> {
        self.queue.depth()
    }

    /// Whether it chose when the frame in progress started.
    pub fn is_steering(&self) -> bool {
        !matches!(self.aim, Aim::Unknown)
    }

    /// Whether the swap has no refresh to wait for, so that all of its time is the frame's cost.
    pub fn swap_is_work(&self) -> bool {
        matches!(self.aim, Aim::Late { .. })
    }

    /// Leaves frames to start at once, and measures the queue anew before it steers again.
    pub fn stop(&mut self) {
        self.queue.restart();
        self.aim = Aim::Unknown;
    }

    /// The window may be on another display now, or the driver may queue its frames differently.
    pub fn recheck(&mut self) {
        self.wants_recheck = true;
    }

    /// When the next frame starts, if not at once.
    pub fn plan(&mut self, swapped_at: f64, period: f64, budget: &mut WorkBudget) -> Option<Start> {
        let (refresh, delay) = match self.aim {
            Aim::Unknown => return None,
            Aim::AfterSwap => (swapped_at, budget.late_start(period)),
            Aim::RunAhead { refresh } => {
                return Some(Start {
                    refresh,
                    at: swapped_at,
                });
            }
            Aim::Early { refresh } => (refresh, budget.late_start(period) * EARLY_START),
            Aim::Late { refresh } => (refresh, budget.aimed_late_start(period)),
        };
        self.started_late = delay > 0.0;
        budget.narrow_margin();
        Some(Start {
            refresh,
            at: refresh + delay,
        })
    }

    /// Learns from a swap. Returns whether its gap was the display's doing, and not the pacer's.
    pub fn after_swap(
        &mut self,
        swap: Swap,
        period: f64,
        can_queue: bool,
        budget: &mut WorkBudget,
    ) -> bool {
        let missed = matches!(self.aim, Aim::AfterSwap) && is_missed_refresh(swap.gap, period);
        if missed && self.started_late {
            budget.widen_margin(period);
        }
        if !can_queue {
            self.aim = Aim::AfterSwap;
            return !(missed && self.started_late);
        }

        let outcome = self.queue.after_swap(swap, period);
        if outcome == Outcome::Missed {
            budget.widen_margin(period);
        }
        // A frame that misses although it started at once needs the GPU to work alongside it.
        if missed && !self.started_late {
            self.queue.give_up();
        }
        if self.wants_recheck || budget.is_heavy(period) {
            self.wants_recheck = false;
            self.queue.restart();
        }
        self.aim = self.queue.aim();
        outcome == Outcome::Ordinary && !missed
    }
}

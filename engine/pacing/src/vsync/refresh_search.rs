//! Finds the display's period, whatever it is, and whether swaps really wait for it.
//!
//! Steady work looks just like a steady display. To tell them apart, a few frames are *nudged*:
//! held back by a quarter of a period. A swap that waits for the display absorbs that, and one that
//! does not passes it on.

use super::verdict::{DEEPEST_QUEUE, SHORTEST_REFRESH, Verdict};
use crate::samples::RecentSamples;

/// Seconds. No display is slower than 22 Hz.
const LONGEST_REFRESH: f64 = 0.045;
/// Frames that take half a refresh each need twice as many swaps to fill the queue.
const GAPS_TO_FILL_QUEUE: u32 = 2 * (DEEPEST_QUEUE + 1);
/// The share of a period by which a frame is nudged.
const NUDGE: f64 = 0.25;
/// A median gap this far from the period, as a share of it, means that something has changed.
const CHANGE: f64 = 0.12;
/// Jitter widens what counts as the same period, but never so far that a nudge would hide in it.
const MAX_JITTER_ALLOWANCE: f64 = NUDGE / 4.0;

/// The search goes through these in order.
#[derive(Clone, Copy, Debug)]
enum Step {
    /// The first swaps may only fill the driver's queue, so their gaps are ignored.
    FillingQueue {
        gaps_left: u32,
    },
    Timing,
    Nudging,
    Locked,
}

#[derive(Clone, Debug)]
pub(super) struct RefreshSearch {
    step: Step,
    /// Enough for a median that a few hiccups do not move.
    latest_gaps: RecentSamples<9>,
    /// Gaps of about one period, whose mean is the period's precise value.
    regular_gaps: RecentSamples<240>,
    /// Zero until the timing is done.
    period: f64,
    previous_gap: f64,
}

impl RefreshSearch {
    pub fn new() -> Self {
        Self {
            step: Step::FillingQueue {
                gaps_left: GAPS_TO_FILL_QUEUE,
            },
            latest_gaps: RecentSamples::new(),
            regular_gaps: RecentSamples::new(),
            period: 0.0,
            previous_gap: 0.0,
        }
    }

    /// Seconds by which to hold back the next frame.
    pub fn nudge(&self) -> f64 {
        match self.step {
            Step::Nudging => self.period * NUDGE,
            _ => 0.0,
        }
    }

    pub fn observe(&mut self, gap: f64) -> Verdict {
        // One very long gap is a stall. Two running are a hidden window.
        let shorter_of_two = gap.min(self.previous_gap);
        self.previous_gap = gap;
        if shorter_of_two > 2.0 * LONGEST_REFRESH {
            return Verdict::too_slow(gap);
        }

        match self.step {
            Step::FillingQueue { gaps_left } => self.skip_gap(gaps_left),
            Step::Timing => self.observe_timing(gap),
            Step::Nudging => self.observe_nudged(gap),
            Step::Locked => self.observe_locked(gap),
        }
    }

    fn skip_gap(&mut self, gaps_left: u32) -> Verdict {
        self.step = match gaps_left.checked_sub(1) {
            Some(gaps_left) => Step::FillingQueue { gaps_left },
            None => Step::Timing,
        };
        Verdict::Undecided
    }

    fn observe_timing(&mut self, gap: f64) -> Verdict {
        self.latest_gaps.push(gap);
        if !self.latest_gaps.is_full() {
            return Verdict::Undecided;
        }
        let median = self.latest_gaps.median();
        if median < SHORTEST_REFRESH {
            return Verdict::NOT_WAITING;
        }
        if median > LONGEST_REFRESH {
            return Verdict::too_slow(median);
        }

        // The mean is more precise, unless a hiccup has pulled it away from the median.
        let mean = self.latest_gaps.mean();
        let mean_is_sound = (mean / median - 1.0).abs() < CHANGE;
        self.period = if mean_is_sound { mean } else { median };
        self.latest_gaps = RecentSamples::new();
        self.step = Step::Nudging;
        Verdict::Undecided
    }

    fn observe_nudged(&mut self, gap: f64) -> Verdict {
        self.record(gap);
        if !self.latest_gaps.is_full() {
            return Verdict::Undecided;
        }
        if self.period_has_changed() {
            return Verdict::NOT_WAITING;
        }
        self.step = Step::Locked;
        Verdict::Undecided
    }

    fn observe_locked(&mut self, gap: f64) -> Verdict {
        self.record(gap);
        if self.period_has_changed() {
            *self = Self::new();
            return Verdict::Undecided;
        }
        self.period = self.regular_gaps.mean();
        Verdict::Steady {
            period: self.period,
        }
    }

    fn record(&mut self, gap: f64) {
        self.latest_gaps.push(gap);
        let refreshes = (gap / self.period).round();
        if refreshes == 1.0 {
            self.regular_gaps.push(gap);
        }
    }

    fn period_has_changed(&self) -> bool {
        let jitter = self.regular_gaps.spread() / self.period;
        let change = (self.latest_gaps.median() / self.period - 1.0).abs();
        change > CHANGE + jitter.min(MAX_JITTER_ALLOWANCE)
    }
}

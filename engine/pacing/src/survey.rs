//! Finds the display's period, whatever it is, and whether swaps really wait for it.
//!
//! Steady work looks just like a steady display. To tell them apart, a few frames are held back by
//! a quarter of a period: a swap that waits for the display absorbs that, and one that does not
//! passes it on.

use super::gauge::{DEEPEST_QUEUE, NO_WAIT, Verdict};
use super::{Reason, recent::Recent};

/// Seconds. No display is slower than 22 Hz.
const SLOWEST: f64 = 0.045;
const NUDGE: f64 = 0.25;
/// A median gap this far from the period means that something has changed.
const CHANGE: f64 = 0.12;

#[derive(Clone, Copy, Debug)]
enum Stage {
    FillingQueue(u32),
    Timing,
    Nudging,
    Locked,
}

#[derive(Clone, Debug)]
pub(super) struct Survey {
    stage: Stage,
    latest: Recent<9>,
    regular: Recent<240>,
    period: f64,
    last_gap: f64,
}

impl Survey {
    pub fn new() -> Self {
        let stage = Stage::FillingQueue(DEEPEST_QUEUE);
        Self {
            stage,
            latest: Recent::new(),
            regular: Recent::new(),
            period: 0.0,
            last_gap: 0.0,
        }
    }

    /// Seconds by which to hold back the next frame.
    pub fn nudge(&self) -> f64 {
        if matches!(self.stage, Stage::Nudging) {
            self.period * NUDGE
        } else {
            0.0
        }
    }

    pub fn observe(&mut self, gap: f64) -> Verdict {
        let shorter = gap.min(std::mem::replace(&mut self.last_gap, gap));
        if shorter > 2.0 * SLOWEST {
            return Verdict::Unfit(Reason::TooSlow, Some(gap));
        }
        if let Stage::FillingQueue(left) = self.stage {
            self.stage = left
                .checked_sub(1)
                .map_or(Stage::Timing, Stage::FillingQueue);
            return Verdict::Undecided;
        }

        self.latest.push(gap);
        if (gap / self.period).round() == 1.0 {
            self.regular.push(gap);
        }
        let median = self.latest.quantile(0.5);
        // Jitter widens what counts as the same period, up to the point where a nudge would hide.
        let noise = (self.regular.spread() / self.period).min(NUDGE / 4.0);
        let changed = (median / self.period - 1.0).abs() > CHANGE + noise;
        match self.stage {
            Stage::Locked if changed => *self = Self::new(),
            Stage::Locked => {
                self.period = self.regular.mean();
                return Verdict::Steady(self.period);
            }
            _ if !self.latest.is_full() => {}
            Stage::Nudging if changed => return Verdict::Unfit(Reason::NotWaiting, None),
            Stage::Nudging => self.stage = Stage::Locked,
            _ if median < NO_WAIT => return Verdict::Unfit(Reason::NotWaiting, None),
            _ if median > SLOWEST => return Verdict::Unfit(Reason::TooSlow, Some(median)),
            _ => {
                let mean = self.latest.mean();
                self.period = if (mean / median - 1.0).abs() < CHANGE {
                    mean
                } else {
                    median
                };
                (self.stage, self.latest) = (Stage::Nudging, Recent::new());
            }
        }
        Verdict::Undecided
    }
}

//! Chooses where a frame waits for the driver to give it a buffer to draw into.
//!
//! Left alone, that wait falls in the frame's first draw, and the input that was polled before it
//! grows old. So the pacer waits *early*, straight after the swap. That has a price: the next
//! frame's ticks no longer run while the GPU finishes this one. A heavy game needs that *overlap*,
//! so if it starts to miss refreshes, the wait is put back for a while.

use crate::budget::is_missed_refresh;

/// Asking for a buffer that is free takes microseconds. Longer than this was a wait.
const BLOCKED: f64 = 0.0005;
/// One or two waits may be the scheduler's doing. This many in a row are the driver's.
const WAITS_AS_PROOF: u32 = 3;
/// Missed refreshes among the last sixteen frames that bring the overlap back. A single one would
/// let any hiccup do so.
const MISSES_TO_OVERLAP: u32 = 3;
/// The overlap lasts this long at first, and twice as long each time that it is needed again.
const SHORTEST_OVERLAP: f64 = 2.0;
/// Each try without it costs a heavy game three refreshes, which once a minute is bearable.
const LONGEST_OVERLAP: f64 = 60.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct BufferWait {
    waits_in_a_row: u32,
    driver_defers: bool,
    /// Which of the last sixteen frames missed their refresh, with the newest in the lowest bit.
    misses: u16,
    overlap_until: f64,
    /// How long the last overlap was.
    overlap: f64,
}

impl BufferWait {
    /// Whether the driver has been seen to wait at the next draw, for a refresh or for anything else.
    pub fn driver_defers(&self) -> bool {
        self.driver_defers
    }

    /// Whether the last request for a buffer had to wait.
    pub fn was_blocked(&self) -> bool {
        self.waits_in_a_row > 0
    }

    pub fn needs_overlap(&self, now: f64) -> bool {
        now < self.overlap_until
    }

    /// Learns from how long a request for a buffer took.
    pub fn record(&mut self, waited: f64) {
        if waited < BLOCKED {
            self.waits_in_a_row = 0;
            return;
        }
        self.waits_in_a_row = self.waits_in_a_row.saturating_add(1);
        if self.waits_in_a_row >= WAITS_AS_PROOF {
            self.driver_defers = true;
        }
    }

    /// Learns from the gap that an early wait ended. Returns whether it may have cost a refresh.
    pub fn judge_early_wait(&mut self, now: f64, gap: f64, refresh: f64) -> bool {
        let missed = self.was_blocked() && is_missed_refresh(gap, refresh);
        self.misses = self.misses << 1 | u16::from(missed);
        if self.misses.count_ones() >= MISSES_TO_OVERLAP {
            self.begin_overlap(now);
        }
        missed
    }

    fn begin_overlap(&mut self, now: f64) {
        let has_been_light_for_long = now > self.overlap_until + LONGEST_OVERLAP;
        if has_been_light_for_long {
            self.overlap = 0.0;
        }
        self.overlap = (self.overlap * 2.0).clamp(SHORTEST_OVERLAP, LONGEST_OVERLAP);
        self.overlap_until = now + self.overlap;
        self.misses = 0;
    }
}

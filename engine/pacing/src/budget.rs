//! How long a frame's work takes, and so when to start it and when to show it. Times are seconds.

use super::{gauge::STALL, recent::Recent};

/// Holding a finished frame back ages its input, so it is never held past this from its start.
const LONGEST_HOLD: f64 = 0.003;
/// What low latency leaves for the swap and the GPU, which cannot be timed from here.
const LEAST_MARGIN: f64 = 0.002;
/// Each good frame takes this share off the margin: a doubling is undone in about six seconds.
const RECOVERY: f64 = 0.002;

#[derive(Clone, Debug)]
pub(super) struct Budget {
    work: Recent<64>,
    hold: f64,
    margin: f64,
}

impl Budget {
    pub fn new() -> Self {
        Self {
            work: Recent::new(),
            hold: 0.0,
            margin: LEAST_MARGIN,
        }
    }

    pub fn record(&mut self, work: f64) {
        self.work.push(work);
        // Every change of the hold is one uneven frame, so it changes only when it is well out.
        let wanted = self.work.quantile(0.9) * 1.4;
        if self.work.quantile(0.8) > self.hold || wanted < self.hold / 2.0 {
            self.hold = wanted;
        }
    }

    /// Under the timer: how long after its deadline a frame is shown. Showing every frame at one
    /// offset keeps the varying work out of the intervals between them.
    pub fn hold(&self, tick: f64) -> f64 {
        if self.hold <= LONGEST_HOLD.min(tick / 4.0) {
            self.hold
        } else {
            0.0
        }
    }

    /// With low latency: how long after a refresh the next frame may start.
    pub fn slack(&self, refresh: f64) -> f64 {
        (refresh - self.work.quantile(0.98) - self.margin).max(0.0)
    }

    /// Learns from a frame that started late on purpose. Returns whether that made it miss.
    pub fn late_start_missed(&mut self, gap: f64, refresh: f64) -> bool {
        let missed = (1.5..STALL).contains(&(gap / refresh));
        self.margin = (self.margin * if missed { 2.0 } else { 1.0 }).min(refresh);
        missed
    }

    pub fn recover(&mut self) {
        self.margin = (self.margin * (1.0 - RECOVERY)).max(LEAST_MARGIN);
    }
}

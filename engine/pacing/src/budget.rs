//! How long a frame's work takes, and so when to start it and when to show it.
//!
//! Under the timer, a finished frame is *held* until a steady time after its deadline, which keeps
//! the varying work out of the intervals between frames. Under vsync with low latency, a frame
//! *starts late*, so that its input is fresh when it is shown. All times are in seconds.

use crate::samples::RecentSamples;
use crate::vsync::STALL_REFRESHES;

/// Holding a finished frame back ages its input, so it is never held past this from its start.
const LONGEST_HOLD: f64 = 0.003;
/// Nor is it held past this share of a tick, which matters at high tick rates.
const LONGEST_HOLD_IN_TICKS: f64 = 0.25;
/// A new hold covers this share of frames, with room to spare so that it can stay for long.
const NEW_HOLD_QUANTILE: f64 = 0.9;
const NEW_HOLD_HEADROOM: f64 = 1.4;
/// A hold that no longer covers this share of frames is too short.
const KEPT_HOLD_QUANTILE: f64 = 0.8;

/// A late start leaves time for the work of this share of frames: nearly all, as a miss is seen.
const LATE_START_QUANTILE: f64 = 0.98;
/// What a late start leaves for the swap and the GPU, which cannot be timed from here.
const LEAST_MARGIN: f64 = 0.002;
/// Each good frame takes this share off the margin: a doubling is undone in about six seconds.
const MARGIN_RECOVERY: f64 = 0.002;
/// A gap of this many refreshes is nearer to two than to one.
const MISSED_REFRESH: f64 = 1.5;
/// A frame that is aimed by the clock alone leaves this much more, for the error in that aim.
const AIMING_MARGIN: f64 = 0.0015;
/// Frames that take more of a refresh than this share leave low latency next to nothing to gain.
const HEAVY_SHARE: f64 = 0.8;

/// Whether a gap is a frame that missed its refresh, as opposed to a good one or a stall.
pub(crate) fn is_missed_refresh(gap: f64, refresh: f64) -> bool {
    (MISSED_REFRESH..STALL_REFRESHES).contains(&(gap / refresh))
}

#[derive(Clone, Debug)]
pub(crate) struct WorkBudget {
    /// About a second of frames.
    work: RecentSamples<64>,
    hold: f64,
    late_start_margin: f64,
}

impl WorkBudget {
    pub fn new() -> Self {
        Self {
            work: RecentSamples::new(),
            hold: 0.0,
            late_start_margin: LEAST_MARGIN,
        }
    }

    pub fn record(&mut self, work: f64) {
        self.work.push(work);
        // Every change of the hold is one uneven frame, so it changes only when it is well out.
        let wanted = self.work.quantile(NEW_HOLD_QUANTILE) * NEW_HOLD_HEADROOM;
        let too_short = self.work.quantile(KEPT_HOLD_QUANTILE) > self.hold;
        let too_long = wanted < self.hold / 2.0;
        if too_short || too_long {
            self.hold = wanted;
        }
    }

    /// How long after its deadline a frame is shown. Zero if the work is too long to hide.
    pub fn hold(&self, tick: f64) -> f64 {
        let longest = LONGEST_HOLD.min(tick * LONGEST_HOLD_IN_TICKS);
        if self.hold <= longest { self.hold } else { 0.0 }
    }

    /// How long after a refresh the next frame may start, and still be ready for the one after.
    pub fn late_start(&self, refresh: f64) -> f64 {
        let work = self.work.quantile(LATE_START_QUANTILE);
        (refresh - work - self.late_start_margin).max(0.0)
    }

    /// The same for a refresh whose time is reckoned, because no swap has waited for it.
    pub fn aimed_late_start(&self, refresh: f64) -> f64 {
        (self.late_start(refresh) - AIMING_MARGIN).max(0.0)
    }

    /// Whether the usual frame takes nearly all of a refresh.
    pub fn is_heavy(&self, refresh: f64) -> bool {
        self.work.median() > HEAVY_SHARE * refresh
    }

    /// Call it when a frame that started late on purpose has missed its refresh.
    pub fn widen_margin(&mut self, refresh: f64) {
        self.late_start_margin = (self.late_start_margin * 2.0).min(refresh);
    }

    pub fn narrow_margin(&mut self) {
        let narrower = self.late_start_margin * (1.0 - MARGIN_RECOVERY);
        self.late_start_margin = narrower.max(LEAST_MARGIN);
    }
}

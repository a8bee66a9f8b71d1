//! Judges, from the gaps between swaps, whether the display refreshes at the tick rate.
//!
//! A gap that is nearer to no refresh, or to several, than to one is a strike. The other gaps are
//! summed, because jitter cancels in a sum and a wrong rate does not.

use super::{Reason, cadence::TOLERANCE, recent::Recent};

/// What the gaps so far show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Undecided,
    /// Swaps wait for a suitable display with this period, in seconds.
    Steady(f64),
    /// With the period of frames, if swaps wait at all.
    Unfit(Reason, Option<f64>),
}

/// Gaps shorter than this, in seconds, are faster than any display, at 555 Hz.
pub(super) const NO_WAIT: f64 = 0.0018;
/// Swaps after the first that a driver may accept without waiting. Drivers queue up to four frames.
pub(super) const DEEPEST_QUEUE: u32 = 3;
/// Regular gaps that it takes to trust a display: half a second at 60 Hz.
const PROOF: usize = 30;
/// Seconds by which the sum may stray through jitter alone. Healthy 60 Hz gaps range from 14.4 to
/// 17.9 ms.
const JITTER: f64 = 0.004;
/// A gap of this many ticks is a hidden window or a stall, not a missed refresh.
pub(super) const STALL: f64 = 2.5;

#[derive(Clone, Debug)]
pub(super) struct Gauge {
    tick: f64,
    regular: Recent<300>,
    /// The last sixteen gaps, the newest in the lowest bit: set for a strike.
    strikes: u16,
    /// Short gaps that a driver's queue can still explain.
    credit: u32,
    /// Short gaps before the first regular one.
    queued: u32,
    started: bool,
    off_rate: bool,
    locked: bool,
}

impl Gauge {
    pub fn new(tick: f64, queue: u32) -> Self {
        let regular = Recent::new();
        Self {
            tick,
            regular,
            strikes: 0,
            credit: queue,
            queued: 0,
            started: false,
            off_rate: false,
            locked: false,
        }
    }

    /// How many swaps this driver accepted before one waited.
    pub fn queue(&self) -> u32 {
        self.queued.min(DEEPEST_QUEUE)
    }

    pub fn observe(&mut self, gap: f64) -> Verdict {
        let refreshes = (gap / self.tick).round();
        if refreshes == 0.0 {
            self.queued += u32::from(!self.started);
            if self.credit > 0 {
                self.credit -= 1;
                return self.standing();
            }
        } else if refreshes > 1.0 {
            // The queue drained meanwhile, and refills without waiting.
            self.credit = self.credit.max(DEEPEST_QUEUE.min(refreshes as u32 - 1));
        }

        self.strikes = self.strikes << 1 | u16::from(refreshes != 1.0);
        if refreshes != 1.0 {
            return self.judge_strikes(gap);
        }
        // The first swap to wait began part of the way through a refresh.
        if std::mem::replace(&mut self.started, true) {
            self.regular.push(gap);
        }
        self.judge_rate()
    }

    fn standing(&self) -> Verdict {
        if self.locked {
            Verdict::Steady(self.regular.mean())
        } else {
            Verdict::Undecided
        }
    }

    fn judge_strikes(&self, gap: f64) -> Verdict {
        // One hiccup makes a long gap and a short one, so a trusted display gets more room.
        let (in_a_row, in_all) = if self.locked { (4, 7) } else { (2, 4) };
        if self.strikes.trailing_ones() >= in_a_row {
            match gap {
                _ if gap < NO_WAIT => Verdict::Unfit(Reason::NotWaiting, None),
                _ if gap < self.tick => Verdict::Unfit(Reason::OtherRate, Some(gap)),
                _ => Verdict::Unfit(Reason::TooSlow, Some(gap)),
            }
        } else if self.strikes.count_ones() >= in_all {
            Verdict::Unfit(Reason::Unsteady, None)
        } else {
            self.standing()
        }
    }

    fn judge_rate(&mut self) -> Verdict {
        let count = self.regular.len();
        let period = self.regular.mean();
        let excess = ((period - self.tick).abs() - TOLERANCE * period) * count as f64;
        let proven = count >= PROOF && !self.locked;
        let slack = (5.0 * self.regular.spread()).max(if proven { JITTER / 8.0 } else { JITTER });

        // Twice running, since a late wake-up is taken back by the next gap.
        let off_rate = count >= 2 && excess > slack;
        let again = std::mem::replace(&mut self.off_rate, off_rate) && off_rate;
        // A rate at the edge of the tolerance must be inside it by more than jitter can explain.
        self.locked |= proven && excess <= -3.0 * self.regular.spread();
        if again || (!self.locked && self.regular.is_full()) {
            return Verdict::Unfit(Reason::OtherRate, Some(period));
        }
        self.standing()
    }
}

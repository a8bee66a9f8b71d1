//! Judges, from the gaps between swaps, whether the display refreshes at the tick rate.
//!
//! A gap that is nearer to one tick than to none or to two is *regular*. Any other is a *strike*,
//! and a few strikes fail the trial. The regular gaps are summed, because jitter cancels in a sum
//! and a wrong rate does not. The *drift* is by how much that sum is further from the same number
//! of ticks than the tolerance allows.

use super::verdict::{DEEPEST_QUEUE, RATE_TOLERANCE, SHORTEST_REFRESH, Verdict};
use crate::samples::RecentSamples;

/// Regular gaps that it takes to trust a display: half a second at 60 Hz.
const GAPS_TO_LOCK: usize = 30;
/// Regular gaps that are summed: five seconds at 60 Hz. A trial that is still undecided then fails.
const GAPS_REMEMBERED: usize = 300;
/// Seconds of drift that jitter alone can cause. Healthy 60 Hz gaps range from 14.4 to 17.9 ms.
const JITTER: f64 = 0.004;
/// The same for a display that has had its time to lock and has not: it gets less patience.
const JITTER_OF_A_DOUBTFUL_DISPLAY: f64 = JITTER / 8.0;
/// A noisy display is allowed this many times the spread of its gaps, if that is more.
const SPREADS_TO_FAIL: f64 = 5.0;
/// A rate at the edge of the tolerance must be inside it by more than jitter can explain.
const SPREADS_TO_LOCK: f64 = 3.0;
/// A swap that takes less than this share of a tick may have cost that much without waiting.
const SHORTEST_WAIT: f64 = 0.1;

/// How many strikes fail a display.
struct StrikeLimit {
    in_a_row: u32,
    in_sixteen_gaps: u32,
}

const LIMIT_ON_TRIAL: StrikeLimit = StrikeLimit {
    in_a_row: 2,
    in_sixteen_gaps: 4,
};
/// One hiccup makes a long gap and a short one, so a trusted display gets more room.
const LIMIT_WHEN_LOCKED: StrikeLimit = StrikeLimit {
    in_a_row: 4,
    in_sixteen_gaps: 7,
};

/// Which of the last sixteen gaps were strikes, with the newest in the lowest bit.
#[derive(Clone, Copy, Debug)]
struct Strikes(u16);

impl Strikes {
    fn add_regular_gap(&mut self) {
        self.0 <<= 1;
    }

    fn add_strike(&mut self) {
        self.0 = self.0 << 1 | 1;
    }

    fn in_a_row(self) -> u32 {
        self.0.trailing_ones()
    }

    fn in_sixteen_gaps(self) -> u32 {
        self.0.count_ones()
    }
}

#[derive(Clone, Debug)]
pub(super) struct TickRateCheck {
    tick: f64,
    regular_gaps: RecentSamples<GAPS_REMEMBERED>,
    strikes: Strikes,
    /// Short gaps that the driver's queue of frames can still explain.
    room_in_queue: u32,
    short_gaps_at_start: u32,
    /// Ticks by which a heavy game has got ahead of the display before any swap waited.
    gained_at_start: f64,
    has_seen_regular_gap: bool,
    /// Whether the drift was too large after the last regular gap.
    was_drifting: bool,
    locked: bool,
}

impl TickRateCheck {
    /// The first `queue_depth` short gaps are put down to the driver's queue.
    pub fn new(tick: f64, queue_depth: u32) -> Self {
        Self {
            tick,
            regular_gaps: RecentSamples::new(),
            strikes: Strikes(0),
            room_in_queue: queue_depth,
            short_gaps_at_start: 0,
            gained_at_start: 0.0,
            has_seen_regular_gap: false,
            was_drifting: false,
            locked: false,
        }
    }

    /// How many swaps this driver accepted before one waited.
    pub fn queue_depth(&self) -> u32 {
        self.short_gaps_at_start.min(DEEPEST_QUEUE)
    }

    /// `work` is the part of the gap that the game itself took.
    pub fn observe(&mut self, gap: f64, work: f64) -> Verdict {
        match (gap / self.tick).round() as u32 {
            0 => self.observe_short(gap),
            1 if self.fills_queue_slowly(gap, work) => {
                self.gained_at_start += 1.0 - gap / self.tick;
                Verdict::Undecided
            }
            1 => self.observe_regular(gap),
            refreshes => self.observe_long(gap, refreshes),
        }
    }

    /// A heavy game fills the driver's queue with gaps that look regular, though no swap waited.
    fn fills_queue_slowly(&self, gap: f64, work: f64) -> bool {
        let has_room = self.gained_at_start <= f64::from(DEEPEST_QUEUE + 1);
        let did_not_wait = gap - work < SHORTEST_WAIT * self.tick;
        let gains = gap < (1.0 - SHORTEST_WAIT) * self.tick;
        !self.has_seen_regular_gap && has_room && did_not_wait && gains
    }

    fn observe_short(&mut self, gap: f64) -> Verdict {
        if !self.has_seen_regular_gap {
            self.short_gaps_at_start += 1;
        }
        if self.room_in_queue > 0 {
            self.room_in_queue -= 1;
            return self.standing_verdict();
        }
        self.strike(gap)
    }

    fn observe_long(&mut self, gap: f64, refreshes: u32) -> Verdict {
        // The queue drained meanwhile, and refills without waiting.
        let drained = (refreshes - 1).min(DEEPEST_QUEUE);
        self.room_in_queue = self.room_in_queue.max(drained);
        self.strike(gap)
    }

    fn observe_regular(&mut self, gap: f64) -> Verdict {
        self.strikes.add_regular_gap();
        // The first swap to wait began part of the way through a refresh, so it is left out.
        if self.has_seen_regular_gap {
            self.regular_gaps.push(gap);
        }
        self.has_seen_regular_gap = true;
        self.judge_rate()
    }

    fn strike(&mut self, gap: f64) -> Verdict {
        self.strikes.add_strike();
        let limit = if self.locked {
            LIMIT_WHEN_LOCKED
        } else {
            LIMIT_ON_TRIAL
        };
        if self.strikes.in_a_row() >= limit.in_a_row {
            return self.explain_strikes_in_a_row(gap);
        }
        if self.strikes.in_sixteen_gaps() >= limit.in_sixteen_gaps {
            return Verdict::UNSTEADY;
        }
        self.standing_verdict()
    }

    fn explain_strikes_in_a_row(&self, last_gap: f64) -> Verdict {
        if last_gap < SHORTEST_REFRESH {
            Verdict::NOT_WAITING
        } else if last_gap < self.tick {
            Verdict::other_rate(last_gap)
        } else {
            Verdict::too_slow(last_gap)
        }
    }

    fn judge_rate(&mut self) -> Verdict {
        let count = self.regular_gaps.len();
        let period = self.regular_gaps.mean();
        let spread = self.regular_gaps.spread();
        // It is negative while the rate is inside the tolerance.
        let drift_per_gap = (period - self.tick).abs() - RATE_TOLERANCE * period;
        let drift = drift_per_gap * count as f64;

        let may_lock = count >= GAPS_TO_LOCK && !self.locked;
        if may_lock && drift <= -SPREADS_TO_LOCK * spread {
            self.locked = true;
        }

        let jitter = if may_lock {
            JITTER_OF_A_DOUBTFUL_DISPLAY
        } else {
            JITTER
        };
        let allowed_drift = jitter.max(SPREADS_TO_FAIL * spread);
        let is_drifting = count >= 2 && drift > allowed_drift;
        // It must be seen twice running, since a late wake-up is taken back by the next gap.
        let keeps_drifting = is_drifting && self.was_drifting;
        self.was_drifting = is_drifting;

        let out_of_time = !self.locked && self.regular_gaps.is_full();
        if keeps_drifting || out_of_time {
            return Verdict::other_rate(period);
        }
        self.standing_verdict()
    }

    /// The verdict when the last gap has changed nothing.
    fn standing_verdict(&self) -> Verdict {
        if !self.locked {
            return Verdict::Undecided;
        }
        Verdict::Steady {
            period: self.regular_gaps.mean(),
        }
    }
}

//! Finds how often a host calls for frames, from nothing but their timestamps.
//!
//! A *gap* is the time from one timestamp to the next. Browsers round their timestamps, so one gap
//! proves little, but the errors cancel out in the mean of many. All times are in seconds.

use crate::samples::RecentSamples;
use crate::vsync::RATE_TOLERANCE;

/// Firefox and Safari round every time to a millisecond.
const ROUNDING: f64 = 0.001;
/// Rounding and jitter may put a sum of gaps out by this much, however many gaps it has.
const JITTER: f64 = 0.004;
/// A median gap this far from the period, as a share of it, means that the rate has changed.
const CHANGE: f64 = 0.05;
/// Firefox's clock has steps this long when it resists fingerprinting, and no clock has longer ones.
const LONGEST_STEP: f64 = 0.1;
/// A clock that has moved for each of this many frames is fine enough to time them.
const FRAMES_TO_TRUST_CLOCK: u32 = 600;

/// What one frame usually takes: a whole number of refreshes, none much longer than a tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cadence {
    pub refresh: f64,
    pub refreshes_per_frame: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct RefreshEstimate {
    tick: f64,
    /// Enough for a median that a few hiccups do not move.
    latest_gaps: RecentSamples<9>,
    /// Gaps of about one period, whose mean is the period.
    regular_gaps: RecentSamples<256>,
    /// Whether the period is taken to be a whole fraction or multiple of a tick.
    is_even: bool,
    coarseness: Coarseness,
}

impl RefreshEstimate {
    pub fn new(tick: f64) -> Self {
        Self {
            tick,
            latest_gaps: RecentSamples::new(),
            regular_gaps: RecentSamples::new(),
            is_even: true,
            coarseness: Coarseness::default(),
        }
    }

    /// The usual time between two frames, once the clock has moved.
    pub fn period(&self) -> Option<f64> {
        let period = self.regular_gaps.mean();
        (period > 0.0).then_some(period)
    }

    /// The clock's step if that is longer than a frame, and otherwise zero.
    pub fn clock_step(&self) -> f64 {
        self.coarseness.step.unwrap_or(0.0)
    }

    pub fn cadence(&self) -> Option<Cadence> {
        let mut period = self.period()?;
        if self.is_even {
            period = self.nearest_even(period);
        }
        let refreshes_per_frame = (period / self.tick).round().max(1.0);
        Some(Cadence {
            refresh: period / refreshes_per_frame,
            refreshes_per_frame,
        })
    }

    pub fn observe(&mut self, gap: f64) {
        self.coarseness.observe(gap);
        self.latest_gaps.push(gap);

        let period = self.regular_gaps.mean();
        let median = self.latest_gaps.median();
        // Either end of a gap may be out by a step.
        let step_error = 2.0 * self.clock_step();
        if (median - period).abs() > CHANGE * period + ROUNDING + step_error {
            self.regular_gaps = RecentSamples::new();
            self.regular_gaps.push(median);
        } else if (gap - period).abs() <= period / 2.0 + step_error {
            self.regular_gaps.push(gap);
        }
        self.judge_evenness(JITTER + step_error);
    }

    /// An even cadence has the benefit of the doubt. Once it is ruled out, it takes a closer match
    /// to bring it back, so that a rate on the border does not go back and forth.
    fn judge_evenness(&mut self, error_of_sum: f64) {
        let Some(period) = self.period() else {
            return;
        };
        let even_period = self.nearest_even(period);
        let mut tolerance = RATE_TOLERANCE * even_period;
        if self.is_even {
            tolerance += error_of_sum / self.regular_gaps.len() as f64;
        } else {
            tolerance /= 2.0;
        }
        self.is_even = (period - even_period).abs() <= tolerance;
    }

    fn nearest_even(&self, period: f64) -> f64 {
        if period < self.tick {
            self.tick / (self.tick / period).round()
        } else {
            self.tick * (period / self.tick).round()
        }
    }
}

/// Notices a clock whose steps are longer than a frame, by two frames with the same timestamp.
#[derive(Clone, Copy, Debug, Default)]
struct Coarseness {
    /// How many more frames the clock must move in before it is trusted.
    frames_left: u32,
    /// Its shortest move meanwhile.
    step: Option<f64>,
}

impl Coarseness {
    fn observe(&mut self, gap: f64) {
        if gap == 0.0 {
            self.frames_left = FRAMES_TO_TRUST_CLOCK;
        } else if self.frames_left > 0 {
            self.frames_left -= 1;
            self.step = Some(gap.min(self.step.unwrap_or(LONGEST_STEP)));
        } else {
            self.step = None;
        }
    }
}

//! The policy for a loop that belongs to a host, such as a browser.
//!
//! The host calls for each frame and gives its timestamp, so there is nothing to wait for and no
//! vsync to choose. `refresh_estimate` finds the rate of the calls. From there it is as under vsync:
//! `refresh_counter` counts game time in refreshes, and `accumulator` turns that into ticks.

use crate::accumulator::TickAccumulator;
use crate::error::Result;
use crate::meter::FrameTiming;
use crate::options::Options;
use crate::pacer::{Frame, checked_speed};
use crate::refresh_counter::{Expected, RefreshCounter};
use crate::refresh_estimate::RefreshEstimate;
use crate::status::{Mode, Reason, Status};
use std::time::Duration;

/// A battery saver holds a browser to this many frames a second, and the game must keep its speed.
const SLOWEST_HOST_HZ: f64 = 30.0;

/// Paces a loop whose host calls for each frame, as a browser does with `requestAnimationFrame`.
///
/// It never waits and reads no clock. At a frame rate within 1% of a whole multiple or fraction of
/// the tick rate, every frame gets the same share of a tick. At any other rate the ticks keep their
/// own, and [`Frame::blend`] moves evenly. The timestamps may be rounded, even to several frames.
///
/// ```
/// use std::time::Duration;
/// use tierce_pacing::{DrivenPacer, TickRate};
///
/// let mut pacer = DrivenPacer::new(TickRate::SIXTY);
/// // The first frame starts the clock.
/// assert_eq!(pacer.begin(Duration::ZERO).ticks, 0);
/// for milliseconds in [17, 33, 50, 66, 84] {
///     let frame = pacer.begin(Duration::from_millis(milliseconds));
///     assert_eq!(frame.ticks, 1);
/// }
/// ```
#[derive(Clone, Debug)]
pub struct DrivenPacer {
    estimate: RefreshEstimate,
    counter: RefreshCounter,
    accumulator: TickAccumulator,
    speed: f64,
    has_begun: bool,
    /// The frame in progress.
    timing: FrameTiming,
}

impl DrivenPacer {
    /// A pacer for a [`TickRate`](crate::TickRate) or for [`Options`], of which only the rate and
    /// the catch-up limit apply. That limit is raised to what 30 frames a second need.
    pub fn new(options: impl Into<Options>) -> Self {
        let options = options.into();
        let tick = options.rate.tick_seconds();
        let ticks_in_slowest_frame = (options.rate.hz() / SLOWEST_HOST_HZ).ceil() as u32;
        let catch_up = options.catch_up.get().max(ticks_in_slowest_frame);
        Self {
            estimate: RefreshEstimate::new(tick),
            counter: RefreshCounter::new(tick, catch_up),
            accumulator: TickAccumulator::new(),
            speed: 1.0,
            has_begun: false,
            timing: FrameTiming::default(),
        }
    }

    /// How fast the host calls for frames.
    pub fn status(&self) -> Status {
        let measured_hz = self.estimate.period().map(f64::recip);
        Status {
            mode: Mode::Vsync,
            reason: match measured_hz {
                Some(_) => Reason::Driven,
                None => Reason::Measuring,
            },
            measured_hz,
            reported_hz: None,
        }
    }

    /// As [`Pacer::set_speed`](crate::Pacer::set_speed).
    ///
    /// # Errors
    /// Unless `speed` is from 0 to 1000.
    pub fn set_speed(&mut self, speed: f64) -> Result<()> {
        self.speed = checked_speed(speed)?;
        Ok(())
    }

    /// Says what to do for the frame that the host has given this timestamp, by a clock with any
    /// origin. A timestamp that is earlier than the last counts as the same.
    pub fn begin(&mut self, timestamp: Duration) -> Frame {
        if self.has_begun {
            self.advance(timestamp.max(self.timing.start));
        } else {
            self.has_begun = true;
            self.counter.counted_until = timestamp.as_secs_f64();
            self.timing.start = timestamp;
        }
        self.timing.speed = self.speed;
        Frame {
            ticks: self.timing.ticks,
            blend: self.accumulator.blend().min(1.0) as f32,
        }
    }

    /// The timing of the frame that has just begun, for a [`Meter`](crate::Meter) or a log. `work`
    /// is how long its input, ticks and drawing took.
    pub fn timing(&self, work: Duration) -> FrameTiming {
        FrameTiming {
            work,
            ..self.timing
        }
    }

    fn advance(&mut self, timestamp: Duration) {
        let mut interval = timestamp - self.timing.start;
        self.estimate.observe(interval.as_secs_f64());

        let cadence = self.estimate.cadence();
        let clock_step = self.estimate.clock_step();
        self.counter.expected = Expected {
            refreshes: cadence.map_or(1.0, |cadence| cadence.refreshes_per_frame),
            clock_error: clock_step,
        };
        let counted_from = self.counter.counted_until;
        let refresh = cadence.map(|cadence| cadence.refresh);
        let elapsed = self.counter.advance(timestamp.as_secs_f64(), refresh);
        if clock_step > 0.0 {
            // The count knows a frame's length better than such a clock does.
            let counted = self.counter.counted_until - counted_from;
            interval = Duration::try_from_secs_f64(counted).unwrap_or_default();
        }

        self.timing.start = timestamp;
        self.timing.interval = interval;
        self.timing.ticks = self.accumulator.advance_to_nearest(elapsed, self.speed);
    }
}

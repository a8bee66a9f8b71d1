//! The whole policy for a loop that has a display.

use super::cadence::{Advance, Cadence, Phase};
use super::{Clock, FrameTiming, Options, Policy, Status, SystemClock};
use super::{budget::Budget, detector::Detector, schedule::Schedule};
use crate::{Error, Result};
use std::time::Duration;

/// A window's swap chain, as a [`Pacer`] needs it.
pub trait Display {
    /// Asks for vsync or for none. Returns whether the driver says that it obeyed.
    fn set_vsync(&mut self, on: bool) -> bool;

    /// The refresh rate that the display claims, if it claims one.
    fn reported_hz(&mut self) -> Option<f64>;

    /// Shows the frame.
    fn swap(&mut self);
}

/// What to do for one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// How many ticks to run before drawing.
    pub ticks: u32,
    /// Where to draw between the last two ticks: above 0, and 1 at the newest.
    pub blend: f32,
}

/// A swap that takes longer than this is blocking, and a frame is not made to wait before it too.
const BLOCKING_SWAP: Duration = Duration::from_millis(2);

/// Paces a loop by vsync where that is measured to be right, and by the timer everywhere else.
///
/// Each frame: call [`begin`](Self::begin), poll input, run the ticks, draw, and call
/// [`present`](Self::present).
#[derive(Clone, Debug)]
pub struct Pacer<C = SystemClock> {
    clock: C,
    options: Options,
    schedule: Schedule,
    cadence: Cadence,
    phase: Phase,
    detector: Detector,
    budget: Budget,
    speed: f64,
    steps: u32,
    /// The frame in progress.
    frame: FrameTiming,
    /// When the frame in progress should be shown.
    show_at: Option<Duration>,
    /// The refresh period, if the frame in progress started late for low latency.
    started_late: Option<f64>,
    /// When the last swap returned.
    swapped_at: Option<Duration>,
}

impl Pacer {
    /// A pacer for a [`TickRate`](crate::TickRate) or for full [`Options`].
    pub fn new(options: impl Into<Options>) -> Self {
        Self::with_clock(options, SystemClock::new())
    }
}

impl<C: Clock> Pacer<C> {
    /// A pacer on another clock.
    pub fn with_clock(options: impl Into<Options>, clock: C) -> Self {
        let options = options.into();
        Self {
            clock,
            options,
            schedule: Schedule::new(options),
            cadence: Cadence { anchor: 0.0 },
            phase: Phase { blend: 1.0 },
            detector: Detector::new(options),
            budget: Budget::new(),
            speed: 1.0,
            steps: 0,
            frame: FrameTiming::default(),
            show_at: None,
            started_late: None,
            swapped_at: None,
        }
    }

    /// Which mode is on, and why.
    pub fn status(&self) -> Status {
        self.detector.status
    }

    /// Sets the game's speed: 0.5 doubles the tick interval, 4 fast-forwards and 0 pauses. Frames
    /// go on at any speed, and the simulation cannot tell.
    ///
    /// # Errors
    /// Unless `speed` is from 0 to 1000.
    pub fn set_speed(&mut self, speed: f64) -> Result<()> {
        if !(0.0..=1000.0).contains(&speed) {
            return Err(Error::invalid(format_args!(
                "{speed} is not a speed; give one from 0 to 1000"
            )));
        }
        self.speed = speed;
        Ok(())
    }

    /// Adds one tick to the next frame. At speed 0 that is a single step.
    pub fn step(&mut self) {
        self.steps = self.steps.saturating_add(1);
    }

    /// Measures the display again soon. Call it when the window moves, or is shown again.
    pub fn recheck(&mut self) {
        self.detector.recheck();
    }

    /// Waits as the mode requires, and says what to do for the next frame. Poll input after this.
    pub fn begin(&mut self) -> Frame {
        let called = self.clock.now();
        (self.show_at, self.started_late) = (None, None);
        let ticks = match self.swapped_at.filter(|_| self.detector.vsync_is_on()) {
            Some(swapped_at) => self.begin_by_vsync(swapped_at),
            None => self.begin_by_timer(),
        };
        if self.steps > 0 {
            self.phase.blend = 1.0;
        }
        let ticks = ticks.saturating_add(std::mem::take(&mut self.steps));
        let start = self.clock.now();
        self.frame = FrameTiming {
            start,
            ticks,
            speed: self.speed,
            waited: start - called,
            ..self.frame
        };
        Frame {
            ticks,
            blend: self.phase.blend.min(1.0) as f32,
        }
    }

    fn tick_seconds(&self) -> f64 {
        self.options.rate.hz().recip()
    }

    fn begin_by_timer(&mut self) -> u32 {
        // Mild slowdown stretches the interval, so each frame still shows one new tick. Below half
        // speed that would make the window sluggish, so frames keep their rate and share ticks.
        let stretched = (0.5..1.0).contains(&self.speed);
        let due = self.schedule.advance(
            &mut self.clock,
            if stretched { self.speed.recip() } else { 1.0 },
        );
        let exact = !matches!(self.options.policy, Policy::Classic | Policy::Accframe);
        if exact && self.frame.swap < BLOCKING_SWAP {
            let hold = Duration::from_secs_f64(self.budget.hold(self.tick_seconds()));
            self.show_at = due.waited_for.map(|deadline| deadline + hold);
        }
        let advance = Advance {
            ticks: due.ticks.into(),
            even: Some(1.0),
        };
        self.phase
            .advance(advance, if stretched { 1.0 } else { self.speed })
    }

    fn begin_by_vsync(&mut self, swapped_at: Duration) -> u32 {
        let mut delay = self.detector.nudge();
        if let Some(refresh) = self
            .detector
            .locked_period()
            .filter(|_| self.options.low_latency)
        {
            delay = self.budget.slack(refresh);
            self.started_late = Some(refresh).filter(|_| delay > 0.0);
            self.budget.recover();
        }
        if delay > 0.0 {
            self.clock
                .wait_until(swapped_at + Duration::from_secs_f64(delay));
        }
        let (refresh, catch_up) = (self.detector.refresh(), self.options.catch_up.get().into());
        let advance = self.cadence.advance(
            swapped_at.as_secs_f64(),
            refresh,
            self.tick_seconds(),
            catch_up,
        );
        self.phase.advance(advance, self.speed)
    }

    /// Shows the frame, measures the display, and returns how the frame's time was spent.
    pub fn present(&mut self, display: &mut impl Display) -> FrameTiming {
        let drawn = self.clock.now();
        if self.swapped_at.is_none() {
            display.set_vsync(false);
        }
        if let Some(show_at) = self.show_at {
            self.clock.wait_until(show_at);
        }
        let called = self.clock.now();
        display.swap();
        let now = self.clock.now();

        let gap = self.swapped_at.replace(now).map(|last| now - last);
        let work = drawn - self.frame.start;
        match gap {
            Some(_) => self.budget.record(work.as_secs_f64()),
            // The first frame loads and compiles things. That is not time to catch up.
            None => self.schedule.set_last_tick(now),
        }
        self.measure(display, now, gap, work);

        let (waited, interval) = (
            self.frame.waited + (called - drawn),
            gap.unwrap_or_default(),
        );
        self.frame = FrameTiming {
            waited,
            work,
            swap: now - called,
            interval,
            ..self.frame
        };
        self.frame
    }

    fn measure(
        &mut self,
        display: &mut impl Display,
        now: Duration,
        gap: Option<Duration>,
        work: Duration,
    ) {
        // A refresh that a late start missed says nothing against the display.
        let gap = gap.map(|gap| gap.as_secs_f64()).filter(|&gap| {
            !self
                .started_late
                .is_some_and(|refresh| self.budget.late_start_missed(gap, refresh))
        });
        let was_on = self.detector.vsync_is_on();
        self.detector
            .after_swap(display, now.as_secs_f64(), gap, work.as_secs_f64());

        // Whichever takes over carries on from the other's last tick.
        match (was_on, self.detector.vsync_is_on()) {
            (false, true) => self.cadence.anchor = self.schedule.last_tick().as_secs_f64(),
            (true, false) => {
                let ahead = (1.0 - self.phase.blend) * self.tick_seconds();
                self.schedule
                    .set_last_tick(Duration::from_secs_f64(self.cadence.anchor + ahead));
            }
            _ => {}
        }
    }
}

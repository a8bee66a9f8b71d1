//! The whole policy for a loop that has a display.
//!
//! The pacer has two ways to tell how much game time a frame takes: the timer (`schedule`), and
//! counting refreshes under vsync (`refresh_counter`). The `vsync` module chooses between them,
//! `accumulator` turns game time into ticks, and `budget` says when to start and show a frame.

use crate::accumulator::{Elapsed, TickAccumulator};
use crate::budget::WorkBudget;
use crate::clock::{Clock, SystemClock};
use crate::display::Display;
use crate::error::{Error, Result};
use crate::meter::FrameTiming;
use crate::options::Options;
use crate::refresh_counter::RefreshCounter;
use crate::schedule::Schedule;
use crate::status::Status;
use crate::vsync::VsyncController;
use std::ops::Range;
use std::time::Duration;

/// A swap that takes longer than this is blocking, and a frame is not made to wait before it too.
const BLOCKING_SWAP: Duration = Duration::from_millis(2);
const MAX_SPEED: f64 = 1000.0;
/// At these speeds the timer stretches its interval, so that each frame still shows one new tick.
/// Below them that would make the window sluggish, so frames keep their rate and share ticks.
const MILD_SLOWDOWN: Range<f64> = 0.5..1.0;

/// What to do for one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// How many ticks to run before drawing.
    pub ticks: u32,
    /// Where to draw between the last two ticks: above 0, and 1 at the newest.
    pub blend: f32,
}

/// Paces a loop by vsync where that is measured to be right, and by the timer everywhere else.
///
/// Each frame: call [`begin`](Self::begin), poll input, run the ticks, draw, and call
/// [`present`](Self::present).
#[derive(Clone, Debug)]
pub struct Pacer<C = SystemClock> {
    clock: C,
    options: Options,
    schedule: Schedule,
    refresh_counter: RefreshCounter,
    accumulator: TickAccumulator,
    vsync: VsyncController,
    budget: WorkBudget,
    speed: f64,
    /// Ticks that [`step`](Self::step) has added to the next frame.
    extra_ticks: u32,
    /// The frame in progress. What `present` fills in is the last frame's until then.
    timing: FrameTiming,
    /// When the frame in progress should be shown, if it is held.
    show_at: Option<Duration>,
    /// The display's period, if the frame in progress started late for low latency.
    late_start_period: Option<f64>,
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
        let tick = options.rate.tick_seconds();
        Self {
            clock,
            options,
            schedule: Schedule::new(options),
            refresh_counter: RefreshCounter::new(tick, options.catch_up.get()),
            accumulator: TickAccumulator::new(),
            vsync: VsyncController::new(options),
            budget: WorkBudget::new(),
            speed: 1.0,
            extra_ticks: 0,
            timing: FrameTiming::default(),
            show_at: None,
            late_start_period: None,
            swapped_at: None,
        }
    }

    /// Which mode is on, and why.
    pub fn status(&self) -> Status {
        self.vsync.status()
    }

    /// Sets the game's speed: 0.5 doubles the tick interval, 4 fast-forwards and 0 pauses. Frames
    /// go on at any speed, and the simulation cannot tell.
    ///
    /// # Errors
    /// Unless `speed` is from 0 to 1000.
    pub fn set_speed(&mut self, speed: f64) -> Result<()> {
        if !(0.0..=MAX_SPEED).contains(&speed) {
            return Err(Error::invalid(format_args!(
                "{speed} is not a speed; give one from 0 to {MAX_SPEED}"
            )));
        }
        self.speed = speed;
        Ok(())
    }

    /// Adds one tick to the next frame. At speed 0 that is a single step.
    pub fn step(&mut self) {
        self.extra_ticks = self.extra_ticks.saturating_add(1);
    }

    /// Measures the display again soon. Call it when the window moves, or is shown again.
    pub fn recheck(&mut self) {
        self.vsync.recheck();
    }

    /// Waits as the mode requires, and says what to do for the next frame. Poll input after this.
    pub fn begin(&mut self) -> Frame {
        let called_at = self.clock.now();
        self.show_at = None;
        self.late_start_period = None;
        let mut ticks = match self.swapped_at {
            Some(swapped_at) if self.vsync.is_on() => self.begin_by_vsync(swapped_at),
            _ => self.begin_by_timer(),
        };
        if self.extra_ticks > 0 {
            ticks = ticks.saturating_add(self.extra_ticks);
            self.extra_ticks = 0;
            self.accumulator.show_newest_tick();
        }

        self.timing.start = self.clock.now();
        self.timing.waited = self.timing.start - called_at;
        self.timing.ticks = ticks;
        self.timing.speed = self.speed;
        Frame {
            ticks,
            blend: self.accumulator.blend().min(1.0) as f32,
        }
    }

    fn begin_by_timer(&mut self) -> u32 {
        // The speed is applied either to the timer's interval or to the ticks that it gives.
        let mut stretch = 1.0;
        let mut speed = self.speed;
        if MILD_SLOWDOWN.contains(&speed) {
            stretch = speed.recip();
            speed = 1.0;
        }

        let due = self.schedule.advance(&mut self.clock, stretch);
        if let Some(deadline) = due.waited_for
            && self.holds_frames()
        {
            let hold = self.budget.hold(self.options.rate.tick_seconds());
            self.show_at = Some(deadline + Duration::from_secs_f64(hold));
        }
        let elapsed = Elapsed {
            ticks: due.ticks.into(),
            frames_per_tick: Some(1.0),
        };
        self.accumulator.advance(elapsed, speed)
    }

    /// rRootage's timers never held a frame, and a swap that blocks is wait enough.
    fn holds_frames(&self) -> bool {
        !self.options.policy.counts_whole_milliseconds() && self.timing.swap < BLOCKING_SWAP
    }

    fn begin_by_vsync(&mut self, swapped_at: Duration) -> u32 {
        let delay = self.plan_start_delay();
        if delay > 0.0 {
            let start_at = swapped_at + Duration::from_secs_f64(delay);
            self.clock.wait_until(start_at);
        }
        let now = swapped_at.as_secs_f64();
        let period = self.vsync.assumed_period();
        let elapsed = self.refresh_counter.advance(now, period);
        self.accumulator.advance(elapsed, self.speed)
    }

    /// How many seconds after the last swap this frame starts.
    fn plan_start_delay(&mut self) -> f64 {
        if self.options.low_latency
            && let Some(period) = self.vsync.locked_period()
        {
            let delay = self.budget.late_start(period);
            if delay > 0.0 {
                self.late_start_period = Some(period);
            }
            self.budget.narrow_margin();
            return delay;
        }
        self.vsync.nudge()
    }

    /// Shows the frame, measures the display, and returns how the frame's time was spent.
    pub fn present(&mut self, display: &mut impl Display) -> FrameTiming {
        let drawn_at = self.clock.now();
        // The timer runs first, whatever the driver's own default is.
        if self.swapped_at.is_none() {
            display.set_vsync(false);
        }
        if let Some(show_at) = self.show_at {
            self.clock.wait_until(show_at);
        }
        let swap_called_at = self.clock.now();
        display.swap();
        let now = self.clock.now();

        let gap = self.swapped_at.map(|previous| now - previous);
        self.swapped_at = Some(now);
        self.timing.interval = gap.unwrap_or_default();
        self.timing.work = drawn_at - self.timing.start;
        self.timing.waited += swap_called_at - drawn_at;
        self.timing.swap = now - swap_called_at;

        match gap {
            Some(_) => self.budget.record(self.timing.work.as_secs_f64()),
            // The first frame loads and compiles things. That is not time to catch up.
            None => self.schedule.set_last_tick(now),
        }
        self.measure_display(display, now, gap);
        self.timing
    }

    fn measure_display(&mut self, display: &mut dyn Display, now: Duration, gap: Option<Duration>) {
        let mut gap = gap.map(|gap| gap.as_secs_f64());
        if let Some(seconds) = gap
            && let Some(period) = self.late_start_period
        {
            // A refresh that a late start missed says nothing against the display.
            let missed = self.budget.judge_late_start(seconds, period);
            if missed {
                gap = None;
            }
        }

        let was_on = self.vsync.is_on();
        let work = self.timing.work.as_secs_f64();
        self.vsync.after_swap(display, now.as_secs_f64(), gap, work);
        if self.vsync.is_on() != was_on {
            self.hand_over();
        }
    }

    /// Lets the timer or the count of refreshes carry on from the other's last tick.
    fn hand_over(&mut self) {
        if self.vsync.is_on() {
            self.refresh_counter.counted_until = self.schedule.last_tick().as_secs_f64();
            return;
        }
        // The newest tick is ahead of the picture, by the part of it that has not been drawn.
        let ahead = (1.0 - self.accumulator.blend()) * self.options.rate.tick_seconds();
        let last_tick = Duration::from_secs_f64(self.refresh_counter.counted_until + ahead);
        self.schedule.set_last_tick(last_tick);
    }
}

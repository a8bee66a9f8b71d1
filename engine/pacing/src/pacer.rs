//! The whole policy for a loop that has a display.
//!
//! The pacer has two ways to tell how much game time a frame takes: the timer (`schedule`), and
//! counting refreshes under vsync (`refresh_counter`). The `vsync` module chooses between them,
//! `accumulator` turns game time into ticks, and `budget` says when to start and show a frame.
//! `driver` deals with drivers that do not wait in the swap.

use crate::accumulator::{Elapsed, TickAccumulator};
use crate::budget::WorkBudget;
use crate::clock::{Clock, SystemClock};
use crate::display::Display;
use crate::driver::{BufferWait, DriverReport, LowLatency, Swap};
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
/// Work of less than this share of a tick gains little from running while the GPU does.
const LIGHT_WORK: f64 = 0.25;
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

pub(crate) fn checked_speed(speed: f64) -> Result<f64> {
    if !(0.0..=MAX_SPEED).contains(&speed) {
        return Err(Error::invalid(format_args!(
            "{speed} is not a speed; give one from 0 to {MAX_SPEED}"
        )));
    }
    Ok(speed)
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
    buffer_wait: BufferWait,
    low_latency: LowLatency,
    presents_after_refresh: bool,
    /// Whether the driver has been asked for a buffer since the last swap.
    has_buffer: bool,
    /// How long the frame in progress waited for its buffer, between its ticks and its drawing.
    waited_in_frame: Duration,
    speed: f64,
    /// Ticks that [`step`](Self::step) has added to the next frame.
    extra_ticks: u32,
    /// The frame in progress. What `present` fills in is the last frame's until then.
    timing: FrameTiming,
    /// When the frame in progress should be shown, if it is held.
    show_at: Option<Duration>,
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
            buffer_wait: BufferWait::default(),
            low_latency: LowLatency::new(),
            presents_after_refresh: false,
            has_buffer: false,
            waited_in_frame: Duration::ZERO,
            speed: 1.0,
            extra_ticks: 0,
            timing: FrameTiming::default(),
            show_at: None,
            swapped_at: None,
        }
    }

    /// Which mode is on, and why.
    pub fn status(&self) -> Status {
        self.vsync.status()
    }

    /// What the driver has been seen to do.
    pub fn driver(&self) -> DriverReport {
        // A buffer is also slow to come from a busy software renderer, which waits for no refresh.
        let waits_at_next_draw = self.buffer_wait.driver_defers() && self.vsync.has_seen_refresh();
        DriverReport {
            waits_at_next_draw,
            queued_frames: self.low_latency.queue_depth(),
            presents_after_refresh: self.presents_after_refresh,
        }
    }

    /// Sets the game's speed: 0.5 doubles the tick interval, 4 fast-forwards and 0 pauses. Frames
    /// go on at any speed, and the simulation cannot tell.
    ///
    /// # Errors
    /// Unless `speed` is from 0 to 1000.
    pub fn set_speed(&mut self, speed: f64) -> Result<()> {
        self.speed = checked_speed(speed)?;
        Ok(())
    }

    /// Adds one tick to the next frame. At speed 0 that is a single step.
    pub fn step(&mut self) {
        self.extra_ticks = self.extra_ticks.saturating_add(1);
    }

    /// Measures the display again soon. Call it when the window moves, or is shown again.
    pub fn recheck(&mut self) {
        self.vsync.recheck();
        self.low_latency.recheck();
    }

    /// Waits as the mode requires, and says what to do for the next frame. Poll input after this.
    pub fn begin(&mut self) -> Frame {
        let called_at = self.clock.now();
        self.show_at = None;
        self.waited_in_frame = Duration::ZERO;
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
        let mut refresh = swapped_at.as_secs_f64();
        let mut start_at = refresh + self.vsync.nudge();
        if let Some(period) = self.vsync.locked_period()
            && let Some(start) = self.low_latency.plan(refresh, period, &mut self.budget)
        {
            refresh = start.refresh;
            start_at = start.at;
        }
        if start_at > swapped_at.as_secs_f64() {
            self.clock.wait_until(Duration::from_secs_f64(start_at));
        }
        let period = self.vsync.assumed_period();
        let elapsed = self.refresh_counter.advance(refresh, period);
        self.accumulator.advance(elapsed, self.speed)
    }

    /// Call it after the ticks, and before the frame's first draw. It is optional: where a driver's
    /// wait has to stay in the middle of the frame, this counts it as the driver's time and not as
    /// the game's work.
    pub fn before_drawing(&mut self, display: &mut impl Display) {
        let may_wait = self.vsync.is_on() || self.buffer_wait.driver_defers();
        if may_wait && !self.has_buffer && !self.presents_after_refresh {
            self.waited_in_frame = self.wait_for_buffer(display);
        }
    }

    fn wait_for_buffer(&mut self, display: &mut dyn Display) -> Duration {
        let asked_at = self.clock.now();
        display.wait_for_buffer();
        let waited = self.clock.now() - asked_at;
        self.buffer_wait.record(waited.as_secs_f64());
        self.has_buffer = true;
        waited
    }

    /// Shows the frame, measures the display, and returns how the frame's time was spent.
    pub fn present(&mut self, display: &mut impl Display) -> FrameTiming {
        let drawn_at = self.clock.now();
        self.timing.work = (drawn_at - self.timing.start).saturating_sub(self.waited_in_frame);
        if self.swapped_at.is_none() {
            // The timer runs first, whatever the driver's own default is.
            display.set_vsync(false);
            self.presents_after_refresh = display.presents_after_refresh();
        }
        if let Some(show_at) = self.show_at {
            self.clock.wait_until(show_at);
        }
        let called_at = self.clock.now();
        self.swap(display);
        let now = self.clock.now();

        let previous = self.swapped_at.replace(now);
        self.timing.interval = now - previous.unwrap_or(now);
        self.timing.waited += called_at - drawn_at;
        self.timing.swap = now - called_at + self.waited_in_frame;

        let mut gap = None;
        if previous.is_some() {
            gap = self.learn_from(Swap {
                called_at: called_at.as_secs_f64(),
                returned_at: now.as_secs_f64(),
                gap: self.timing.interval.as_secs_f64(),
            });
        } else {
            // The first frame loads and compiles things. That is not time to catch up.
            self.schedule.set_last_tick(now);
        }
        self.measure_display(display, now, gap);
        self.timing
    }

    /// Swaps, and takes now whatever waits for the driver should not fall in the next frame.
    fn swap(&mut self, display: &mut dyn Display) {
        display.swap();
        self.has_buffer = false;
        if self.presents_after_refresh {
            return;
        }
        if self.waits_early() {
            self.wait_for_buffer(display);
        }
        if self.low_latency.is_steering() {
            display.finish();
        }
    }

    /// Whether to wait for the next buffer straight after the swap.
    fn waits_early(&self) -> bool {
        if self.vsync.is_on() {
            // Without a period, a refresh that the wait costs could not be noticed.
            let needs_overlap = self
                .buffer_wait
                .needs_overlap(self.clock.now().as_secs_f64());
            return self.vsync.assumed_period().is_some() && !needs_overlap;
        }
        // A driver that waits with vsync off forces it on, or else the GPU is behind.
        let is_light =
            self.timing.work.as_secs_f64() < LIGHT_WORK * self.options.rate.tick_seconds();
        self.buffer_wait.was_blocked() && is_light
    }

    /// Returns the swap's gap, unless that was the pacer's own doing and says nothing of the display.
    fn learn_from(&mut self, swap: Swap) -> Option<f64> {
        let mut work = self.timing.work;
        if self.low_latency.swap_is_work() {
            work += self.timing.swap;
        }
        self.budget.record(work.as_secs_f64());

        let now = swap.returned_at;
        match self.vsync.locked_period() {
            Some(period) if self.options.low_latency && !self.buffer_wait.needs_overlap(now) => {
                let can_queue = !self.presents_after_refresh;
                let is_ordinary =
                    self.low_latency
                        .after_swap(swap, period, can_queue, &mut self.budget);
                if !is_ordinary {
                    return None;
                }
            }
            _ => self.low_latency.stop(),
        }

        if self.has_buffer
            && let Some(period) = self.vsync.assumed_period()
            && self.buffer_wait.judge_early_wait(now, swap.gap, period)
        {
            return None;
        }
        Some(swap.gap)
    }

    fn measure_display(&mut self, display: &mut dyn Display, now: Duration, gap: Option<f64>) {
        let was_on = self.vsync.is_on();
        let work = self.timing.work.as_secs_f64();
        self.vsync.after_swap(display, now.as_secs_f64(), gap, work);
        if self.vsync.locked_period().is_none() {
            self.low_latency.stop();
        }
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

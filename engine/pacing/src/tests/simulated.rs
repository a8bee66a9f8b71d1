//! A simulated clock, display and driver. All times are in seconds.

use crate::clock::Clock;
use crate::display::Display;
use fastrand::Rng;
use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

/// A clock that moves only when it is told to. Its clones share one time.
#[derive(Clone, Debug, Default)]
pub struct SimulatedClock {
    now: Rc<Cell<Duration>>,
    /// How late every wait returns.
    oversleep: Duration,
}

impl SimulatedClock {
    pub fn oversleeping(oversleep: Duration) -> Self {
        Self {
            oversleep,
            ..Self::default()
        }
    }

    pub fn seconds(&self) -> f64 {
        self.now.get().as_secs_f64()
    }

    /// A negative time counts as none.
    pub fn pass(&self, seconds: f64) {
        let time = Duration::from_secs_f64(seconds.max(0.0));
        self.now.set(self.now.get() + time);
    }
}

impl Clock for SimulatedClock {
    fn now(&self) -> Duration {
        self.now.get()
    }

    fn wait_until(&mut self, deadline: Duration) {
        if deadline > self.now.get() {
            self.now.set(deadline + self.oversleep);
        }
    }
}

/// What a driver does with a request for vsync.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Driver {
    Obeys,
    /// It reports success, and never waits.
    Ignores,
    /// It reports success, and always waits.
    Forces,
    /// It reports failure, and never waits.
    Refuses,
    /// Every other gap is [`SHORT_ALTERNATE_GAP`], and the rest are a whole refresh.
    Alternates,
}

const SHORT_ALTERNATE_GAP: f64 = 0.0033;

/// A display and the load on it.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    /// How far into the run this screen takes over from the one before it.
    pub starts_at: f64,
    pub hz: f64,
    pub reported_hz: f64,
    pub driver: Driver,
    /// How many frames the driver accepts without waiting.
    pub queue_depth: usize,
    /// Whether it refreshes as soon as a frame is ready, at up to `hz`.
    pub variable_refresh: bool,
    /// Added to each swap.
    pub swap_cost: f64,
    /// How long everything freezes when this screen takes over.
    pub stall: f64,
    /// A swap that waits returns up to this long after the refresh.
    pub jitter: f64,
    /// The usual work in a frame.
    pub work: f64,
    /// Whether the wait falls in the next frame's drawing instead of in the swap.
    pub waits_in_next_frame: bool,
}

/// A healthy display under a light game.
pub fn screen(hz: f64) -> Screen {
    Screen {
        starts_at: 0.0,
        hz,
        reported_hz: hz.round(),
        driver: Driver::Obeys,
        queue_depth: 0,
        variable_refresh: false,
        swap_cost: 0.0,
        stall: 0.0,
        jitter: 0.0001,
        work: 0.0003,
        waits_in_next_frame: false,
    }
}

impl Screen {
    pub fn starting_at(self, starts_at: f64) -> Self {
        Self { starts_at, ..self }
    }

    pub fn reporting(self, reported_hz: f64) -> Self {
        Self {
            reported_hz,
            ..self
        }
    }

    pub fn with_driver(self, driver: Driver) -> Self {
        Self { driver, ..self }
    }

    pub fn with_queue(self, queue_depth: usize) -> Self {
        Self {
            queue_depth,
            ..self
        }
    }

    pub fn with_swap_cost(self, swap_cost: f64) -> Self {
        Self { swap_cost, ..self }
    }

    pub fn after_stall(self, stall: f64) -> Self {
        Self { stall, ..self }
    }

    pub fn with_jitter(self, jitter: f64) -> Self {
        Self { jitter, ..self }
    }

    pub fn with_work(self, work: f64) -> Self {
        Self { work, ..self }
    }
}

/// Plays the part of each screen in turn.
pub struct Monitor {
    clock: SimulatedClock,
    run_started_at: f64,
    /// The present screen, and then those to come.
    screens: VecDeque<Screen>,
    /// Whether vsync was asked for and not refused.
    pub vsync: bool,
    /// When each frame reached or will reach the screen.
    visible_at: Vec<f64>,
    /// The driver accepts no more drawing before this.
    busy_until: f64,
    rng: Rng,
}

impl Monitor {
    pub fn new(clock: SimulatedClock, screens: &[Screen], rng: Rng) -> Self {
        Self {
            run_started_at: clock.seconds(),
            clock,
            screens: screens.iter().copied().collect(),
            vsync: false,
            visible_at: Vec::new(),
            busy_until: 0.0,
            rng,
        }
    }

    /// Takes the time of one frame's work, which varies by a tenth either way.
    pub fn draw(&mut self) {
        self.clock.pass(self.busy_until - self.clock.seconds());
        let variation = 0.9 + 0.2 * self.rng.f64();
        self.clock.pass(self.screens[0].work * variation);
    }

    pub fn last_visible_at(&self) -> f64 {
        self.visible_at.last().copied().unwrap_or(0.0)
    }

    fn change_screen_if_due(&mut self) {
        while let Some(next) = self.screens.get(1)
            && self.clock.seconds() - self.run_started_at >= next.starts_at
        {
            self.clock.pass(next.stall);
            self.screens.pop_front();
        }
    }

    fn alternate(&self, screen: Screen) {
        let gap = if self.visible_at.len().is_multiple_of(2) {
            screen.hz.recip()
        } else {
            SHORT_ALTERNATE_GAP
        };
        self.clock.pass(gap - screen.work);
    }

    /// The first refresh that no earlier frame has taken.
    fn next_free_refresh(&self, screen: Screen) -> f64 {
        let now = self.clock.seconds();
        let period = screen.hz.recip();
        if screen.variable_refresh {
            return now.max(self.last_visible_at() + period);
        }
        let earliest = now.max(self.last_visible_at() + period / 2.0);
        (earliest / period).ceil() * period
    }

    fn swap_with_vsync(&mut self, screen: Screen) {
        let now = self.clock.seconds();
        self.visible_at.push(self.next_free_refresh(screen));

        // The queue has room again when the frame that many places back is shown.
        let mut newest_first = self.visible_at.iter().rev();
        if let Some(&room_at) = newest_first.nth(screen.queue_depth)
            && room_at > now
        {
            self.busy_until = room_at + self.rng.f64() * screen.jitter;
        }
        if !screen.waits_in_next_frame {
            self.clock.pass(self.busy_until - now);
        }
    }
}

impl Display for Monitor {
    fn set_vsync(&mut self, on: bool) -> bool {
        let accepted = self.screens[0].driver != Driver::Refuses;
        self.vsync = on && accepted;
        accepted
    }

    fn reported_hz(&mut self) -> Option<f64> {
        Some(self.screens[0].reported_hz)
    }

    fn swap(&mut self) {
        self.change_screen_if_due();
        let screen = self.screens[0];
        self.clock.pass(screen.swap_cost);
        match screen.driver {
            Driver::Forces => self.swap_with_vsync(screen),
            Driver::Obeys if self.vsync => self.swap_with_vsync(screen),
            Driver::Alternates if self.vsync => {
                self.alternate(screen);
                self.visible_at.push(self.clock.seconds());
            }
            _ => self.visible_at.push(self.clock.seconds()),
        }
    }
}

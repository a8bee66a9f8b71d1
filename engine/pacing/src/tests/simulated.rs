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

/// Where a driver makes the game wait for the display.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wait {
    InSwap,
    /// The swap returns at once, and the next frame's drawing waits. A finish alone does not.
    AtNextDraw,
    /// In the swap, and a finish also waits until the frame is shown, which empties the queue.
    InSwapAndFinish,
    /// As SDL on Wayland: the swap waits until the last frame is shown, and then hands this one over.
    ForFrameCallback,
    /// As SDL on macOS: the swap waits for the next refresh, and then hands the frame over.
    ForDisplayLink,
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
    /// Added to each request for a buffer, as the clear of a software renderer is.
    pub buffer_cost: f64,
    /// How long everything freezes when this screen takes over.
    pub stall: f64,
    /// A swap that waits returns up to this long after the refresh.
    pub jitter: f64,
    /// The usual work in a frame.
    pub work: f64,
    /// What the GPU takes over a frame, from its swap on and alongside the CPU.
    pub gpu_work: f64,
    /// How long before a refresh a frame must be ready, as under a compositor.
    pub deadline: f64,
    pub wait: Wait,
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
        buffer_cost: 0.0,
        stall: 0.0,
        jitter: 0.0001,
        work: 0.0003,
        gpu_work: 0.0,
        deadline: 0.0,
        wait: Wait::InSwap,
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

    pub fn with_gpu_work(self, gpu_work: f64) -> Self {
        Self { gpu_work, ..self }
    }

    pub fn waiting(self, wait: Wait) -> Self {
        Self { wait, ..self }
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
    gpu_done_at: f64,
    pub swap_called_at: f64,
    /// How often the pacer has waited for the GPU.
    pub finishes: u32,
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
            gpu_done_at: 0.0,
            swap_called_at: 0.0,
            finishes: 0,
            rng,
        }
    }

    /// Takes the time of one frame's work, which varies by a tenth either way.
    pub fn work(&mut self) {
        let variation = 0.9 + 0.2 * self.rng.f64();
        self.clock.pass(self.screens[0].work * variation);
    }

    /// Hands the frame to the driver, which takes no time unless it has no buffer yet.
    pub fn draw(&mut self) {
        self.pass_until(self.busy_until);
    }

    fn pass_until(&self, time: f64) {
        self.clock.pass(time - self.clock.seconds());
    }

    /// Waits for a refresh at this time, if it is still to come.
    fn wait_for_refresh(&mut self, time: f64) {
        if time > self.clock.seconds() {
            let jitter = self.rng.f64() * self.screens[0].jitter;
            self.pass_until(time + jitter);
        }
    }

    /// The GPU takes one frame at a time.
    fn start_gpu(&mut self, screen: Screen) {
        self.gpu_done_at = self.gpu_done_at.max(self.clock.seconds()) + screen.gpu_work;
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
        let ready = self.gpu_done_at + screen.deadline;
        let period = screen.hz.recip();
        if screen.variable_refresh {
            return ready.max(self.last_visible_at() + period);
        }
        let earliest = ready.max(self.last_visible_at() + period / 2.0);
        (earliest / period).ceil() * period
    }

    fn swap_with_vsync(&mut self, screen: Screen) {
        let now = self.clock.seconds();
        match screen.wait {
            Wait::ForFrameCallback => self.wait_for_refresh(self.last_visible_at()),
            Wait::ForDisplayLink => self.wait_for_refresh((now * screen.hz).ceil() / screen.hz),
            _ => {}
        }
        self.start_gpu(screen);
        if self.presents_after_refresh() {
            // A compositor shows the newest frame that it has, so none queue up.
            self.visible_at
                .push((self.gpu_done_at * screen.hz).ceil() / screen.hz);
            return;
        }
        self.visible_at.push(self.next_free_refresh(screen));

        // The queue has room again when the frame that many places back is shown.
        let mut newest_first = self.visible_at.iter().rev();
        if let Some(&room_at) = newest_first.nth(screen.queue_depth)
            && room_at > now
        {
            self.busy_until = room_at + self.rng.f64() * screen.jitter;
        }
        if screen.wait != Wait::AtNextDraw {
            self.pass_until(self.busy_until);
        }
    }

    fn swap_without_vsync(&mut self, screen: Screen) {
        self.pass_until(self.gpu_done_at);
        self.start_gpu(screen);
        self.visible_at.push(self.gpu_done_at);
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
        self.swap_called_at = self.clock.seconds();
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
            _ => self.swap_without_vsync(screen),
        }
    }

    fn wait_for_buffer(&mut self) {
        self.draw();
        self.clock.pass(self.screens[0].buffer_cost);
    }

    fn finish(&mut self) {
        self.finishes += 1;
        self.pass_until(self.gpu_done_at);
        if self.screens[0].wait == Wait::InSwapAndFinish {
            self.wait_for_refresh(self.last_visible_at());
        }
    }

    fn presents_after_refresh(&mut self) -> bool {
        matches!(
            self.screens[0].wait,
            Wait::ForFrameCallback | Wait::ForDisplayLink
        )
    }
}

//! A simulated clock, display and driver, and a loop that plays on them.

use crate::{Clock, Display, Frame, Mode, Options, Pacer, Status};
use std::{cell::Cell, collections::VecDeque, rc::Rc, time::Duration};
use tierce_core::sim::Rng;

#[derive(Clone, Debug, Default)]
pub struct Time {
    now: Rc<Cell<Duration>>,
    pub oversleep: Duration,
}

impl Time {
    pub fn seconds(&self) -> f64 {
        self.now.get().as_secs_f64()
    }

    pub fn pass(&self, seconds: f64) {
        self.now
            .set(self.now.get() + Duration::from_secs_f64(seconds.max(0.0)));
    }
}

impl Clock for Time {
    fn now(&self) -> Duration {
        self.now.get()
    }

    fn wait_until(&mut self, deadline: Duration) {
        if deadline > self.now.get() {
            self.now.set(deadline + self.oversleep);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Driver {
    Obeys,
    Ignores,
    Forces,
    Refuses,
    /// Every other swap returns after 3.3 ms, and the rest after a whole refresh.
    Alternates,
}

/// A display and the load on it, from `at` seconds into a run.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub at: f64,
    pub hz: f64,
    pub reports: f64,
    pub driver: Driver,
    pub queue: usize,
    pub variable: bool,
    /// Seconds added to each swap.
    pub cost: f64,
    /// Seconds frozen when this screen takes over.
    pub stall: f64,
    /// A swap that waits returns up to this many seconds after the refresh.
    pub jitter: f64,
    /// Seconds of work in each frame.
    pub work: f64,
    /// Whether the wait falls in the next frame's drawing instead of in the swap.
    pub deferred: bool,
}

pub fn screen(hz: f64) -> Screen {
    Screen {
        at: 0.0,
        hz,
        reports: hz.round(),
        driver: Driver::Obeys,
        queue: 0,
        variable: false,
        cost: 0.0,
        stall: 0.0,
        jitter: 0.0001,
        work: 0.0003,
        deferred: false,
    }
}

struct Monitor {
    time: Time,
    origin: f64,
    screens: VecDeque<Screen>,
    vsync: bool,
    /// When each frame reached or will reach the screen.
    shown: Vec<f64>,
    busy_until: f64,
    rng: Rng,
}

impl Display for Monitor {
    fn set_vsync(&mut self, on: bool) -> bool {
        let accepted = self.screens[0].driver != Driver::Refuses;
        self.vsync = on && accepted;
        accepted
    }

    fn reported_hz(&mut self) -> Option<f64> {
        Some(self.screens[0].reports)
    }

    fn swap(&mut self) {
        while self
            .screens
            .get(1)
            .is_some_and(|next| self.time.seconds() - self.origin >= next.at)
        {
            self.screens.pop_front();
            self.time.pass(self.screens[0].stall);
        }
        let screen = self.screens[0];
        let period = screen.hz.recip();
        self.time.pass(screen.cost);
        if self.vsync && screen.driver == Driver::Alternates {
            self.time.pass(
                if self.shown.len().is_multiple_of(2) {
                    period
                } else {
                    0.0033
                } - screen.work,
            );
        }
        let now = self.time.seconds();
        if !(screen.driver == Driver::Forces || self.vsync && screen.driver == Driver::Obeys) {
            return self.shown.push(now);
        }
        let last = self.shown.last().copied().unwrap_or(0.0);
        self.shown.push(match screen.variable {
            true => now.max(last + period),
            false => (now.max(last + period / 2.0) / period).ceil() * period,
        });
        let free_at = self
            .shown
            .iter()
            .rev()
            .nth(screen.queue)
            .copied()
            .unwrap_or(0.0);
        if free_at > now {
            self.busy_until = free_at + f64::from(self.rng.unit()) * screen.jitter;
        }
        if !screen.deferred {
            self.time.pass(self.busy_until - now);
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Shown {
    pub frame: Frame,
    pub polled: f64,
    pub swapped: f64,
    pub visible: f64,
    pub waited: f64,
    pub vsync: bool,
    pub status: Status,
}

pub struct Rig {
    pub pacer: Pacer<Time>,
    monitor: Monitor,
    pub frames: Vec<Shown>,
}

impl Rig {
    pub fn new(options: Options, screens: &[Screen], seed: u64) -> Self {
        let (time, mut rng) = (Time::default(), Rng::new(seed));
        // Past the 24.8 days at which a 32-bit millisecond clock wraps, at any phase of a refresh.
        time.pass(2_147_480.0 + f64::from(rng.unit()));
        let (origin, screens) = (time.seconds(), screens.iter().copied().collect());
        let pacer = Pacer::with_clock(options, time.clone());
        let monitor = Monitor {
            time,
            origin,
            screens,
            vsync: false,
            shown: vec![],
            busy_until: 0.0,
            rng,
        };
        Self {
            pacer,
            monitor,
            frames: vec![],
        }
    }

    pub fn play(mut self, ticks: u32) -> Self {
        let mut run = 0;
        while run < ticks {
            run += self.frame().frame.ticks;
        }
        self
    }

    pub fn frame(&mut self) -> Shown {
        let time = self.monitor.time.clone();
        let frame = self.pacer.begin();
        let polled = time.seconds();
        time.pass(self.monitor.busy_until - polled);
        time.pass(self.monitor.screens[0].work * f64::from(self.monitor.rng.between(0.9, 1.1)));
        let vsync = self.monitor.vsync;
        let timing = self.pacer.present(&mut self.monitor);
        self.frames.push(Shown {
            frame,
            polled,
            swapped: time.seconds() - timing.swap.as_secs_f64(),
            visible: *self.monitor.shown.last().unwrap(),
            waited: timing.waited.as_secs_f64(),
            vsync,
            status: self.pacer.status(),
        });
        *self.frames.last().unwrap()
    }

    pub fn seconds(&self) -> f64 {
        self.frames.last().unwrap().swapped - self.frames[0].swapped
    }

    pub fn tick_hz(&self) -> f64 {
        f64::from(
            self.frames[1..]
                .iter()
                .map(|shown| shown.frame.ticks)
                .sum::<u32>(),
        ) / self.seconds()
    }

    /// The frames of the last two seconds.
    pub fn ending(&self) -> &[Shown] {
        let end = self.frames.last().unwrap().swapped;
        &self.frames[self
            .frames
            .partition_point(|shown| shown.swapped < end - 2.0)..]
    }

    pub fn present_hz(&self) -> f64 {
        let ending = self.ending();
        (ending.len() - 1) as f64 / (ending.last().unwrap().swapped - ending[0].swapped)
    }

    /// The mode that held in the last two seconds, judged by what the driver was asked for.
    pub fn mode(&self) -> Option<Mode> {
        let share = self.ending().iter().filter(|shown| shown.vsync).count() as f64
            / self.ending().len() as f64;
        (share >= 0.9)
            .then_some(Mode::Vsync)
            .or((share <= 0.3).then_some(Mode::Timer))
    }

    pub fn mode_changes(&self) -> usize {
        self.frames
            .windows(2)
            .filter(|pair| pair[0].status.mode != pair[1].status.mode)
            .count()
    }
}

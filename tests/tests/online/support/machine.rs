//! One player's computer: a clock that is a little off, a screen, and the real pacer between them.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;
use tierce::TickRate;
use tierce::pacing::{Clock, Display, Options, Pacer, Policy};

#[derive(Clone, Copy, Debug)]
pub enum Screen {
    /// The pacer's timer gives the frames.
    Timer,
    /// It refreshes this often in a second of the machine's own clock.
    Vsync(f64),
    /// Each picture takes this long to draw, so a frame may have several ticks.
    Slow(Duration),
}

#[derive(Clone)]
struct OwnClock(Rc<Cell<Duration>>);

impl Clock for OwnClock {
    fn now(&self) -> Duration {
        self.0.get()
    }

    fn wait_until(&mut self, deadline: Duration) {
        self.0.set(self.now().max(deadline));
    }
}

struct Monitor {
    screen: Screen,
    clock: OwnClock,
    has_vsync: bool,
}

impl Display for Monitor {
    fn set_vsync(&mut self, on: bool) -> bool {
        self.has_vsync = on;
        true
    }

    fn reported_hz(&mut self) -> Option<f64> {
        match self.screen {
            Screen::Vsync(hz) => Some(hz),
            Screen::Timer | Screen::Slow(_) => None,
        }
    }

    fn swap(&mut self) {
        let now = self.clock.now();
        match self.screen {
            Screen::Vsync(hz) if self.has_vsync => {
                // A swap at the very time of a refresh has missed it.
                let refreshes = (now.as_secs_f64() * hz + 1e-3).ceil();
                let next_refresh = Duration::from_secs_f64(refreshes / hz);
                self.clock.wait_until(next_refresh);
            }
            Screen::Slow(cost) => self.clock.wait_until(now + cost),
            _ => {}
        }
    }
}

pub struct Machine {
    /// What its clock reads when the true time is zero.
    uptime: Duration,
    /// Its seconds in a true one.
    clock_rate: f64,
    monitor: Monitor,
    pacer: Pacer<OwnClock>,
    /// For the frame that comes next.
    pub due_ticks: u32,
}

impl Machine {
    pub fn new(uptime: Duration, clock_rate: f64, screen: Screen, first_frame: Duration) -> Self {
        let clock = OwnClock(Rc::new(Cell::new(uptime + first_frame)));
        let policy = match screen {
            Screen::Vsync(60.0) => Policy::Auto,
            Screen::Vsync(_) => Policy::Smooth,
            Screen::Timer | Screen::Slow(_) => Policy::Timer,
        };
        let options = Options::new(TickRate::SIXTY).policy(policy);
        let mut pacer = Pacer::with_clock(options, clock.clone());
        Self {
            uptime,
            clock_rate,
            monitor: Monitor {
                screen,
                clock,
                has_vsync: false,
            },
            due_ticks: pacer.begin().ticks,
            pacer,
        }
    }

    /// When its next frame comes, by its own clock.
    pub fn own_time(&self) -> Duration {
        self.monitor.clock.now()
    }

    /// The same, by the network's.
    pub fn true_time(&self) -> Duration {
        (self.own_time() - self.uptime).div_f64(self.clock_rate)
    }

    pub fn has_vsync(&self) -> bool {
        self.monitor.has_vsync
    }

    /// Shows this frame, and waits for the next.
    pub fn end_frame(&mut self, speed: f64) {
        self.pacer.present(&mut self.monitor);
        self.pacer.set_speed(speed).unwrap();
        self.due_ticks = self.pacer.begin().ticks;
    }

    pub fn suspend(&mut self, time: Duration) {
        let end = self.own_time() + time;
        self.monitor.clock.wait_until(end);
    }
}

//! Time, as the pacing code sees it.
//!
//! Every reading of the time and every wait goes through a [`Clock`], so that the whole policy can
//! be tested on simulated time.

use crate::scheduler;
use crate::waiter::{Sleeper, Waiter};
use std::time::{Duration, Instant};

/// A monotonic clock that can wait. Tests supply one that only pretends to.
pub trait Clock {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// Returns at `deadline` or as soon after as it can, and at once if that has passed.
    fn wait_until(&mut self, deadline: Duration);
}

/// The machine's clock. It waits by sleeping, then spins for a margin that it learns from how
/// late this machine's sleeps return.
#[derive(Clone, Debug)]
pub struct SystemClock {
    sleeper: SystemSleeper,
    waiter: Waiter,
}

impl SystemClock {
    /// A clock that reads zero now.
    pub fn new() -> Self {
        Self {
            sleeper: SystemSleeper {
                origin: Instant::now(),
            },
            waiter: Waiter::new(),
        }
    }
}

impl Default for SystemClock {
    fn default() -> Self {
        Self::new()
    }
}

impl Clock for SystemClock {
    #[inline]
    fn now(&self) -> Duration {
        self.sleeper.now()
    }

    #[inline(always)]
    fn wait_until(&mut self, deadline: Duration) {
        self.waiter.wait_until(&mut self.sleeper, deadline);
    }
}

/// The operating system's own clock and sleep.
#[derive(Clone, Debug)]
struct SystemSleeper {
    origin: Instant,
}

impl Sleeper for SystemSleeper {
    #[inline]
    fn now(&self) -> Duration {
        self.origin.elapsed()
    }

    fn sleep(&mut self, time: Duration) {
        scheduler::sleep(time);
    }

    fn give_way(&mut self, turn: Duration) {
        scheduler::give_way(turn);
    }
}

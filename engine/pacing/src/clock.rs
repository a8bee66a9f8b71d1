//! Time, as the pacing code sees it.
//!
//! Every reading of the time and every wait goes through a [`Clock`], so that the whole policy can
//! be tested on simulated time.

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

    #[inline]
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

    /// Linux lets a thread's sleeps run late by its timer slack, 50 µs unless changed, to group
    /// wake-ups. The thread is the caller's, so its slack is put back afterwards.
    #[cfg(target_os = "linux")]
    fn sleep(&mut self, time: Duration) {
        use rustix::thread::{current_timer_slack, set_current_timer_slack};
        use std::num::NonZeroU64;

        // If these calls are refused, the waiter learns a wider margin.
        let callers_slack = current_timer_slack().ok().and_then(NonZeroU64::new);
        let _ = set_current_timer_slack(Some(NonZeroU64::MIN));
        std::thread::sleep(time);
        let _ = set_current_timer_slack(callers_slack);
    }

    /// On Windows 10 1803 and later the standard library sleeps on a high-resolution waitable
    /// timer, which the 15.6 ms system tick does not limit, so no global setting is touched.
    #[cfg(not(target_os = "linux"))]
    fn sleep(&mut self, time: Duration) {
        std::thread::sleep(time);
    }
}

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
        // If these calls are refused, the waiter learns a wider margin.
        let callers_slack = timer_slack_ns();
        set_timer_slack_ns(1);
        std::thread::sleep(time);
        set_timer_slack_ns(callers_slack);
    }

    /// On Windows 10 1803 and later the standard library sleeps on a high-resolution waitable
    /// timer, which the 15.6 ms system tick does not limit, so no global setting is touched.
    #[cfg(not(target_os = "linux"))]
    fn sleep(&mut self, time: Duration) {
        std::thread::sleep(time);
    }
}

/// The calling thread's timer slack, or 0 if Linux will not say.
#[cfg(target_os = "linux")]
fn timer_slack_ns() -> libc::c_ulong {
    // SAFETY: this operation takes no argument, and touches no memory of ours.
    let slack = unsafe { libc::prctl(libc::PR_GET_TIMERSLACK) };
    slack.try_into().unwrap_or(0)
}

/// 0 stands for the thread's default.
#[cfg(target_os = "linux")]
fn set_timer_slack_ns(slack: libc::c_ulong) {
    // SAFETY: this operation takes one `unsigned long`, and touches no memory of ours.
    unsafe { libc::prctl(libc::PR_SET_TIMERSLACK, slack) };
}

//! The timer alone, for anyone's loop.

use crate::clock::{Clock, SystemClock};
use crate::options::Options;
use crate::schedule::Schedule;

/// A frame limiter. Call [`wait`](Self::wait) once a frame, and run as many ticks as it returns.
///
/// It knows no display, so every [`Policy`](crate::Policy) but `Classic` and `Accframe` means the
/// exact timer.
#[derive(Clone, Debug)]
pub struct Limiter<C = SystemClock> {
    clock: C,
    schedule: Schedule,
}

impl Limiter {
    /// A limiter for a [`TickRate`](crate::TickRate) or for full [`Options`].
    pub fn new(options: impl Into<Options>) -> Self {
        Self::with_clock(options, SystemClock::new())
    }
}

impl<C: Clock> Limiter<C> {
    /// A limiter on another clock.
    pub fn with_clock(options: impl Into<Options>, clock: C) -> Self {
        Self {
            clock,
            schedule: Schedule::new(options.into()),
        }
    }

    /// Waits until a tick is due, and returns how many are: one when the loop keeps up, and at
    /// most the catch-up limit when it does not. The first call returns at once.
    #[inline(always)]
    pub fn wait(&mut self) -> u32 {
        const NO_STRETCH: f64 = 1.0;
        self.schedule.advance(&mut self.clock, NO_STRETCH).ticks
    }

    pub(crate) fn clock(&self) -> &C {
        &self.clock
    }

    /// Forgets the time that has passed, as after a loading screen.
    pub fn restart(&mut self) {
        self.schedule.restart();
    }
}

//! The timer: rRootage's catch-up rule, over absolute deadlines.
//!
//! Each frame counts the whole intervals since the last tick was due. With none, it waits for the
//! next deadline and runs one tick. With some, it runs that many at once, up to the catch-up limit,
//! and gives up any time beyond that. A deadline follows from the one before it, not from when the
//! wait ended, so oversleep never adds up.

use crate::clock::Clock;
use crate::options::{Options, Policy};
use std::time::Duration;

/// A time in nanoseconds, with [`FRACTION_BITS`] bits after the point. Rounding a 1/60 s interval
/// to whole nanoseconds would add up to 1.7 ms a day.
type FineTime = u128;

const FRACTION_BITS: u32 = 32;
const MILLISECOND: FineTime = 1_000_000 << FRACTION_BITS;

fn to_fine(time: Duration) -> FineTime {
    time.as_nanos() << FRACTION_BITS
}

/// Rounds up, so that a wait never ends early.
fn to_duration(time: FineTime) -> Duration {
    Duration::from_nanos(time.div_ceil(1 << FRACTION_BITS) as u64)
}

/// What the timer decided for one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Due {
    pub ticks: u32,
    /// The deadline that was waited for, if the frame was early.
    pub waited_for: Option<Duration>,
}

impl Due {
    fn without_waiting(ticks: u32) -> Self {
        Self {
            ticks,
            waited_for: None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Schedule {
    policy: Policy,
    interval: FineTime,
    catch_up: u32,
    /// When the last tick was due. `None` before the first frame, which runs at once.
    last_tick: Option<FineTime>,
}

impl Schedule {
    pub fn new(options: Options) -> Self {
        let (ticks, seconds) = options.rate.ratio();
        let seconds = Duration::from_secs(seconds.into());
        Self {
            policy: options.policy,
            interval: to_fine(seconds) / u128::from(ticks),
            catch_up: options.catch_up.get(),
            last_tick: None,
        }
    }

    pub fn last_tick(&self) -> Duration {
        to_duration(self.last_tick.unwrap_or(0))
    }

    pub fn set_last_tick(&mut self, time: Duration) {
        self.last_tick = Some(to_fine(time));
    }

    pub fn restart(&mut self) {
        self.last_tick = None;
    }

    /// Waits if the next tick is not due yet. `stretch` multiplies the interval. All the sums are
    /// done before the wait, so that the caller goes on as soon as it ends.
    #[inline(always)]
    pub fn advance(&mut self, clock: &mut impl Clock, stretch: f64) -> Due {
        let due = self.plan(clock.now(), stretch);
        if let Some(deadline) = due.waited_for {
            clock.wait_until(deadline);
            if self.policy == Policy::Accframe {
                self.set_last_tick(clock.now());
            }
        }
        due
    }

    /// Decides the frame, and takes it that any wait will end on time.
    fn plan(&mut self, now: Duration, stretch: f64) -> Due {
        let interval = self.stretched_interval(stretch);
        let exact_now = to_fine(now);
        let now = self.round_down(exact_now);
        let Some(last_tick) = self.last_tick else {
            self.last_tick = Some(now);
            return Due::without_waiting(1);
        };
        let last_tick = self.round_down(last_tick);

        let next_tick = last_tick + interval;
        if now >= next_tick {
            return self.run_overdue_ticks(now, last_tick, interval);
        }

        // A timer in whole milliseconds sleeps for a whole number of them, from the true time.
        let deadline = to_duration(exact_now + (next_tick - now));
        self.last_tick = Some(next_tick);
        Due {
            ticks: 1,
            waited_for: Some(deadline),
        }
    }

    fn run_overdue_ticks(&mut self, now: FineTime, last_tick: FineTime, interval: FineTime) -> Due {
        if self.policy == Policy::Accframe {
            self.last_tick = Some(now);
            return Due::without_waiting(1);
        }
        let overdue = (now - last_tick) / interval;
        if overdue > u128::from(self.catch_up) {
            self.last_tick = Some(now);
            return Due::without_waiting(self.catch_up);
        }
        self.last_tick = Some(last_tick + overdue * interval);
        Due::without_waiting(overdue as u32)
    }

    /// Never zero.
    #[inline]
    fn stretched_interval(&self, stretch: f64) -> FineTime {
        // An `f64` would lose the interval's last bits, so the usual case does not go through one.
        let exact = if stretch == 1.0 {
            self.interval
        } else {
            (self.interval as f64 * stretch) as FineTime
        };
        if self.policy.counts_whole_milliseconds() {
            self.round_down(exact).max(MILLISECOND)
        } else {
            exact.max(1)
        }
    }

    /// The time as this policy's timer reads it.
    #[inline]
    fn round_down(&self, time: FineTime) -> FineTime {
        if self.policy.counts_whole_milliseconds() {
            time - time % MILLISECOND
        } else {
            time
        }
    }
}

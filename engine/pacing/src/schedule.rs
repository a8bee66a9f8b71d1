//! The timer: rRootage's catch-up rule, over absolute deadlines.

use super::{Clock, Options, Policy};
use std::time::Duration;

/// Times are nanoseconds with this many fractional bits. Rounding a 1/60 s interval to whole
/// nanoseconds would add up to 1.7 ms a day.
const FRACTION_BITS: u32 = 32;
const MILLISECOND: u128 = 1_000_000 << FRACTION_BITS;

fn fine(time: Duration) -> u128 {
    time.as_nanos() << FRACTION_BITS
}

fn coarse(time: u128) -> Duration {
    Duration::from_nanos(time.div_ceil(1 << FRACTION_BITS) as u64)
}

/// What the timer decided for one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Due {
    pub ticks: u32,
    /// The deadline that was waited for, if the frame was early.
    pub waited_for: Option<Duration>,
}

#[derive(Clone, Debug)]
pub(super) struct Schedule {
    policy: Policy,
    interval: u128,
    catch_up: u32,
    /// When the last tick was due. `None` before the first frame, which runs at once.
    last: Option<u128>,
}

impl Schedule {
    pub fn new(options: Options) -> Self {
        let (ticks, seconds) = options.rate.ratio();
        let interval = fine(Duration::from_secs(seconds.into())) / u128::from(ticks);
        Self {
            policy: options.policy,
            interval,
            catch_up: options.catch_up.get(),
            last: None,
        }
    }

    pub fn last_tick(&self) -> Duration {
        coarse(self.last.unwrap_or(0))
    }

    pub fn set_last_tick(&mut self, time: Duration) {
        self.last = Some(fine(time));
    }

    pub fn restart(&mut self) {
        self.last = None;
    }

    /// Waits if the next tick is not due yet. `stretch` multiplies the interval.
    #[inline]
    pub fn advance(&mut self, clock: &mut impl Clock, stretch: f64) -> Due {
        let whole_ms = matches!(self.policy, Policy::Classic | Policy::Accframe);
        let read = |time: u128| {
            if whole_ms {
                time - time % MILLISECOND
            } else {
                time
            }
        };
        let interval = if stretch == 1.0 {
            self.interval
        } else {
            (self.interval as f64 * stretch) as u128
        };
        let interval = read(interval).max(if whole_ms { MILLISECOND } else { 1 });

        let exact_now = fine(clock.now());
        let now = read(exact_now);
        let Some(last) = self.last.map(read) else {
            self.last = Some(now);
            return Due {
                ticks: 1,
                waited_for: None,
            };
        };

        let restarts = self.policy == Policy::Accframe;
        let passed = now.saturating_sub(last) / interval;
        if passed == 0 {
            let deadline = coarse(exact_now + (last + interval - now));
            self.last = Some(last + interval);
            clock.wait_until(deadline);
            if restarts {
                self.last = Some(fine(clock.now()));
            }
            return Due {
                ticks: 1,
                waited_for: Some(deadline),
            };
        }

        let limit = if restarts {
            1
        } else {
            u128::from(self.catch_up)
        };
        self.last = Some(if restarts || passed > limit {
            now
        } else {
            last + passed * interval
        });
        Due {
            ticks: passed.min(limit) as u32,
            waited_for: None,
        }
    }
}

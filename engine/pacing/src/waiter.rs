//! Precise waiting for little CPU: a long sleep, a short sleep, then a spin.
//!
//! A core that sleeps for milliseconds sinks into a deep idle state and wakes late by a widely
//! varying time. A short sleep wakes much more evenly. So the long sleep ends early enough to
//! leave room for a short one, and the spin has only the short one's error to cover.

use super::recent::Recent;
use std::time::Duration;

/// The operating system's imprecise sleep.
pub(super) trait Sleeper {
    fn now(&self) -> Duration;
    fn sleep(&mut self, time: Duration);
}

/// Sleeps longer than this count as long.
const LONG: Duration = Duration::from_millis(1);
/// A sleep costs about this much CPU, so a shorter wait is spun.
const SHORTEST: Duration = Duration::from_micros(30);
/// A machine that oversleeps by more is overloaded, and spinning would make that worse.
const WIDEST_MARGIN: Duration = Duration::from_millis(3);
/// A spin this long is always affordable. A longer one must be called for by the usual oversleep:
/// covering a busy machine's stray late wakes would cost milliseconds on every frame.
const CHEAP_SPIN: Duration = Duration::from_micros(300);
/// Wide enough for any common system, so the first waits are as precise as later ones.
const FIRST_MARGIN: Duration = Duration::from_millis(2);

/// How much earlier than needed a sleep should end.
#[derive(Clone, Debug)]
struct Margin {
    oversleeps: Recent<64>,
    value: Duration,
    /// As much of `value` as is worth spinning for.
    spin: Duration,
}

impl Margin {
    fn new(first: Duration) -> Self {
        Self {
            oversleeps: Recent::new(),
            value: first,
            spin: first,
        }
    }

    fn learn(&mut self, oversleep: Duration) {
        self.oversleeps.push(oversleep.as_secs_f64());
        // Few samples say little about the tail, so they are trusted less.
        let caution = 1.25 + 4.0 / self.oversleeps.len() as f64;
        self.value =
            Duration::from_secs_f64(self.oversleeps.quantile(0.95) * caution).min(WIDEST_MARGIN);
        let usual = Duration::from_secs_f64(self.oversleeps.quantile(0.5));
        self.spin = self.value.min(CHEAP_SPIN.max(4 * usual));
    }
}

#[derive(Clone, Debug)]
pub(super) struct Waiter {
    long: Margin,
    short: Margin,
}

impl Waiter {
    pub fn new() -> Self {
        Self {
            long: Margin::new(FIRST_MARGIN),
            short: Margin::new(FIRST_MARGIN / 4),
        }
    }

    #[inline]
    pub fn wait_until(&mut self, os: &mut impl Sleeper, deadline: Duration) {
        self.approach(os, deadline);
        // No pause instruction: it lasts tens of nanoseconds, and hypervisors take a run of them
        // as a reason to deschedule the core.
        while os.now() < deadline {}
    }

    fn approach(&mut self, os: &mut impl Sleeper, deadline: Duration) {
        let room = self.long.value.max(self.short.value);
        let wake = deadline.saturating_sub((room + self.short.spin).min(WIDEST_MARGIN));
        if wake > os.now() + LONG {
            self.long.learn(sleep_until(os, wake));
        }
        // One bad spell can leave the short margin too wide for a short sleep ever to run and
        // correct it. A short sleep is no worse than a long one, so that margin bounds it.
        let wake = deadline.saturating_sub(self.short.spin.min(self.long.spin));
        if wake > os.now() + SHORTEST {
            self.short.learn(sleep_until(os, wake));
        }
    }
}

/// Returns the oversleep.
fn sleep_until(os: &mut impl Sleeper, wake: Duration) -> Duration {
    os.sleep(wake.saturating_sub(os.now()));
    os.now().saturating_sub(wake)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    /// Each reading of its clock takes 100 ns.
    struct Machine {
        now: Cell<Duration>,
        slept: Duration,
        oversleep: fn(Duration) -> Duration,
    }

    impl Sleeper for Machine {
        fn now(&self) -> Duration {
            self.now.set(self.now.get() + Duration::from_nanos(100));
            self.now.get()
        }

        fn sleep(&mut self, time: Duration) {
            let time = time + (self.oversleep)(time);
            self.slept += time;
            self.now.set(self.now.get() + time);
        }
    }

    /// The worst lateness and the share of time spent awake, over 200 frames.
    fn run(waiter: &mut Waiter, oversleep: fn(Duration) -> Duration) -> (Duration, f64) {
        let mut machine = Machine {
            now: Cell::default(),
            slept: Duration::ZERO,
            oversleep,
        };
        let lateness = (1..=200).map(|frame| {
            let deadline = Duration::from_millis(16) * frame;
            waiter.wait_until(&mut machine, deadline);
            machine
                .now
                .get()
                .checked_sub(deadline)
                .expect("never early")
        });
        (
            lateness.max().unwrap(),
            1.0 - machine.slept.div_duration_f64(machine.now.get()),
        )
    }

    fn good(time: Duration) -> Duration {
        Duration::from_micros(if time > LONG { 150 } else { 40 })
    }

    #[test]
    fn a_good_machine_is_on_time_from_the_first_frame_and_hardly_spins() {
        let (late, awake) = run(&mut Waiter::new(), good);
        assert!(
            late < Duration::from_micros(1) && awake < 0.005,
            "{late:?} {awake}"
        );
    }

    #[test]
    fn a_coarse_machine_gets_a_wider_margin() {
        let (late, awake) = run(&mut Waiter::new(), |_| Duration::from_micros(500));
        assert!(
            late < Duration::from_micros(1) && awake < 0.08,
            "{late:?} {awake}"
        );
    }

    #[test]
    fn stray_late_wakes_do_not_buy_a_long_spin() {
        thread_local!(static SLEEPS: Cell<u32> = const { Cell::new(0) });
        let noisy = |time| {
            let stray = SLEEPS.replace(SLEEPS.get() + 1).is_multiple_of(7);
            good(time) + Duration::from_micros(if stray { 2000 } else { 0 })
        };
        let (_, awake) = run(&mut Waiter::new(), noisy);
        assert!(awake < 0.03, "{awake}");
    }

    #[test]
    fn the_margin_narrows_again_after_a_bad_spell() {
        let mut waiter = Waiter::new();
        run(&mut waiter, |_| Duration::from_millis(5));
        run(&mut waiter, good);
        let (_, awake) = run(&mut waiter, good);
        assert!(awake < 0.005, "{awake}");
    }
}

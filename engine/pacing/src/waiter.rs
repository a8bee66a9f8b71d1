//! Precise waiting for little CPU: a long sleep, a short sleep, then a spin.
//!
//! A core that sleeps for milliseconds sinks into a deep idle state and wakes late by a widely
//! varying time. A short sleep wakes much more evenly. So the long sleep ends early enough to
//! leave room for a short one, and the spin has only the short one's error to cover.
//!
//! An *oversleep* is how late a sleep returns. A *margin* is how early a sleep is set to end, so
//! that its oversleep does no harm. Each kind of sleep learns its margin from its own oversleeps.

use crate::samples::RecentSamples;
use std::time::Duration;

/// The operating system's imprecise sleep.
pub(crate) trait Sleeper {
    fn now(&self) -> Duration;
    fn sleep(&mut self, time: Duration);
}

/// Sleeps longer than this count as long.
const LONG_SLEEP: Duration = Duration::from_millis(1);
/// A sleep costs about this much CPU, so a shorter wait is spun.
const SHORTEST_SLEEP: Duration = Duration::from_micros(30);
/// A machine that oversleeps by more is overloaded, and spinning would make that worse.
const WIDEST_MARGIN: Duration = Duration::from_millis(3);
/// A spin this long is always affordable. A longer one must be called for by the usual oversleep:
/// covering a busy machine's stray late wakes would cost milliseconds on every frame.
const CHEAP_SPIN: Duration = Duration::from_micros(300);
/// How many times the usual oversleep may be spun for, where that is more than the cheap spin.
const SPIN_PER_USUAL_OVERSLEEP: u32 = 4;
/// Wide enough for any common system, so the first waits are as precise as later ones.
const FIRST_LONG_MARGIN: Duration = Duration::from_millis(2);
const FIRST_SHORT_MARGIN: Duration = Duration::from_micros(500);
/// A margin covers this share of recent oversleeps, with some headroom.
const COVERED_QUANTILE: f64 = 0.95;
const HEADROOM: f64 = 1.25;
/// Few samples say little about the tail, so the headroom grows by this over their number.
const HEADROOM_FOR_ONE_SAMPLE: f64 = 4.0;

/// How much earlier than needed a sleep should end.
#[derive(Clone, Debug)]
struct Margin {
    oversleeps: RecentSamples<64>,
    full: Duration,
    /// As much of `full` as is worth spinning for.
    worth_spinning: Duration,
}

impl Margin {
    fn new(first: Duration) -> Self {
        Self {
            oversleeps: RecentSamples::new(),
            full: first,
            worth_spinning: first,
        }
    }

    fn learn(&mut self, oversleep: Duration) {
        self.oversleeps.push(oversleep.as_secs_f64());
        let headroom = HEADROOM + HEADROOM_FOR_ONE_SAMPLE / self.oversleeps.len() as f64;
        let covered = self.oversleeps.quantile(COVERED_QUANTILE);
        self.full = Duration::from_secs_f64(covered * headroom).min(WIDEST_MARGIN);

        let usual = Duration::from_secs_f64(self.oversleeps.median());
        let affordable = CHEAP_SPIN.max(SPIN_PER_USUAL_OVERSLEEP * usual);
        self.worth_spinning = self.full.min(affordable);
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Waiter {
    long: Margin,
    short: Margin,
}

impl Waiter {
    pub fn new() -> Self {
        Self {
            long: Margin::new(FIRST_LONG_MARGIN),
            short: Margin::new(FIRST_SHORT_MARGIN),
        }
    }

    #[inline]
    pub fn wait_until(&mut self, os: &mut impl Sleeper, deadline: Duration) {
        self.sleep_long(os, deadline);
        self.sleep_short(os, deadline);
        // No pause instruction: it lasts tens of nanoseconds, and hypervisors take a run of them
        // as a reason to deschedule the core.
        while os.now() < deadline {}
    }

    fn sleep_long(&mut self, os: &mut impl Sleeper, deadline: Duration) {
        let room_for_short_sleep = self.long.full.max(self.short.full);
        let margin = (room_for_short_sleep + self.short.worth_spinning).min(WIDEST_MARGIN);
        let wake_at = deadline.saturating_sub(margin);
        if wake_at > os.now() + LONG_SLEEP {
            let oversleep = sleep_until(os, wake_at);
            self.long.learn(oversleep);
        }
    }

    fn sleep_short(&mut self, os: &mut impl Sleeper, deadline: Duration) {
        // One bad spell can leave the short margin too wide for a short sleep ever to run and
        // correct it. A short sleep is no worse than a long one, so that margin bounds it.
        let margin = self.short.worth_spinning.min(self.long.worth_spinning);
        let wake_at = deadline.saturating_sub(margin);
        if wake_at > os.now() + SHORTEST_SLEEP {
            let oversleep = sleep_until(os, wake_at);
            self.short.learn(oversleep);
        }
    }
}

/// Returns the oversleep.
fn sleep_until(os: &mut impl Sleeper, wake_at: Duration) -> Duration {
    os.sleep(wake_at.saturating_sub(os.now()));
    os.now().saturating_sub(wake_at)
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

    struct Outcome {
        worst_lateness: Duration,
        share_awake: f64,
    }

    /// Waits for 200 frames on a machine whose sleeps run over by `oversleep` of their length.
    fn run(waiter: &mut Waiter, oversleep: fn(Duration) -> Duration) -> Outcome {
        let mut machine = Machine {
            now: Cell::default(),
            slept: Duration::ZERO,
            oversleep,
        };
        let mut worst_lateness = Duration::ZERO;
        for frame in 1..=200 {
            let deadline = Duration::from_millis(16) * frame;
            waiter.wait_until(&mut machine, deadline);
            let now = machine.now.get();
            assert!(now >= deadline, "a wait ended early");
            worst_lateness = worst_lateness.max(now - deadline);
        }
        let share_asleep = machine.slept.div_duration_f64(machine.now.get());
        Outcome {
            worst_lateness,
            share_awake: 1.0 - share_asleep,
        }
    }

    fn good_machine(sleep: Duration) -> Duration {
        Duration::from_micros(if sleep > LONG_SLEEP { 150 } else { 40 })
    }

    /// As a good machine, but every seventh sleep is 2 ms late.
    fn busy_machine(sleep: Duration) -> Duration {
        thread_local!(static SLEEPS: Cell<u32> = const { Cell::new(0) });
        let earlier_sleeps = SLEEPS.get();
        SLEEPS.set(earlier_sleeps + 1);
        if earlier_sleeps.is_multiple_of(7) {
            good_machine(sleep) + Duration::from_millis(2)
        } else {
            good_machine(sleep)
        }
    }

    #[test]
    fn a_good_machine_is_on_time_from_the_first_frame_and_hardly_spins() {
        let outcome = run(&mut Waiter::new(), good_machine);
        assert!(outcome.worst_lateness < Duration::from_micros(1));
        assert!(outcome.share_awake < 0.005, "{}", outcome.share_awake);
    }

    #[test]
    fn a_coarse_machine_gets_a_wider_margin() {
        let outcome = run(&mut Waiter::new(), |_| Duration::from_micros(500));
        assert!(outcome.worst_lateness < Duration::from_micros(1));
        assert!(outcome.share_awake < 0.08, "{}", outcome.share_awake);
    }

    #[test]
    fn stray_late_wakes_do_not_buy_a_long_spin() {
        let outcome = run(&mut Waiter::new(), busy_machine);
        assert!(outcome.share_awake < 0.03, "{}", outcome.share_awake);
    }

    #[test]
    fn the_margin_narrows_again_after_a_bad_spell() {
        let mut waiter = Waiter::new();
        run(&mut waiter, |_| Duration::from_millis(5));
        run(&mut waiter, good_machine);
        let outcome = run(&mut waiter, good_machine);
        assert!(outcome.share_awake < 0.005, "{}", outcome.share_awake);
    }
}

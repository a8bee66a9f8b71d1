//! Precise waiting for little CPU: a long sleep, a short sleep, then a spin.
//!
//! A core that sleeps for milliseconds sinks into a deep idle state and wakes late by a widely
//! varying time. A short sleep wakes much more evenly. So the long sleep ends early enough to
//! leave room for a short one, and the spin has only the short one's error to cover.
//!
//! An *oversleep* is how late a sleep returns. A *margin* is how early a sleep is set to end, so
//! that its oversleep does no harm. Each kind of sleep learns its margin from its own oversleeps.

use crate::contention::Contention;
use crate::samples::RecentSamples;
use std::time::Duration;

/// The operating system's imprecise sleep.
pub(crate) trait Sleeper {
    fn now(&self) -> Duration;
    fn sleep(&mut self, time: Duration);
    /// If other threads want this core, returns after they have had it for at least `turn`.
    fn give_way(&mut self, turn: Duration);
}

/// Sleeps longer than this count as long.
pub(crate) const LONG_SLEEP: Duration = Duration::from_millis(1);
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
const HEADROOM: f64 = 1.5;
/// Oversleeps vary by about this much, however small they are.
const FIXED_HEADROOM: Duration = Duration::from_micros(10);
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
        let wanted = Duration::from_secs_f64(covered * headroom) + FIXED_HEADROOM;
        self.full = wanted.min(WIDEST_MARGIN);

        let usual = Duration::from_secs_f64(self.oversleeps.median());
        let affordable = CHEAP_SPIN.max(SPIN_PER_USUAL_OVERSLEEP * usual);
        self.worth_spinning = self.full.min(affordable);
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Waiter {
    long: Margin,
    short: Margin,
    contention: Contention,
}

impl Waiter {
    pub fn new() -> Self {
        Self {
            long: Margin::new(FIRST_LONG_MARGIN),
            short: Margin::new(FIRST_SHORT_MARGIN),
            contention: Contention::default(),
        }
    }

    /// The spin is inlined all the way into the caller's loop. After a sleep the caches are cold,
    /// and returning through code that has not run since would take most of a microsecond.
    #[inline(always)]
    pub fn wait_until(&mut self, os: &mut impl Sleeper, deadline: Duration) {
        self.sleep_until_near(os, deadline);
        // No pause instruction: it lasts tens of nanoseconds, and hypervisors take a run of them
        // as a reason to deschedule the core.
        while os.now() < deadline {}
    }

    #[inline(never)]
    fn sleep_until_near(&mut self, os: &mut impl Sleeper, deadline: Duration) {
        let first_wake = deadline.saturating_sub(self.long_margin());
        self.give_way(os, first_wake);
        if self.contention.is_contended(os.now()) {
            // A busy core never sinks into an idle state, and each wake risks not getting it back.
            // So there is one long sleep or none.
            self.sleep_long(os, deadline.saturating_sub(self.long.worth_spinning));
        } else {
            self.sleep_long(os, first_wake);
            self.sleep_short(os, deadline);
        }
    }

    /// How long before the deadline the long sleep ends, when a short one is to follow.
    fn long_margin(&self) -> Duration {
        let room_for_short_sleep = self.long.full.max(self.short.full);
        (room_for_short_sleep + self.short.worth_spinning).min(WIDEST_MARGIN)
    }

    fn sleep_long(&mut self, os: &mut impl Sleeper, wake_at: Duration) {
        if wake_at > os.now() + LONG_SLEEP {
            let oversleep = sleep_until(os, wake_at);
            self.long.learn(oversleep);
        }
    }

    fn give_way(&mut self, os: &mut impl Sleeper, wake_at: Duration) {
        let left_at = os.now();
        if let Some(turn) = self.contention.turn_to_offer(left_at, wake_at) {
            os.give_way(turn);
            self.contention.record_turn(left_at, os.now(), wake_at);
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

//! Game time under vsync.
//!
//! A swap returns a little after its refresh, by an amount that varies. If game time were read from
//! the clock, that jitter would reach the game. So it is counted in refreshes, and the clock only
//! says how many have passed. All times are in seconds.

use crate::accumulator::Elapsed;
use crate::vsync::RATE_TOLERANCE;

/// By how much of a refresh the count may move towards the clock in one frame. A little more than
/// the rate's tolerance, so that any accepted display is followed and nothing else is.
const MAX_CORRECTION: f64 = 0.015;
/// A swap this many refreshes from where it was expected belongs to another refresh. Above a half,
/// so that a swap near the middle does not go first one way and then the other.
const MAX_LATENESS: f64 = 0.75;

/// What a frame is counted as, unless the clock clearly says otherwise.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Expected {
    /// A whole number.
    pub refreshes: f64,
    /// How far the clock may be from the true time.
    pub clock_error: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RefreshCounter {
    tick: f64,
    /// The most ticks that one frame may take.
    catch_up: f64,
    /// The moment up to which game time has been handed out.
    pub counted_until: f64,
    pub expected: Expected,
}

impl RefreshCounter {
    pub fn new(tick: f64, catch_up: u32) -> Self {
        Self {
            tick,
            catch_up: catch_up.into(),
            counted_until: 0.0,
            expected: Expected {
                refreshes: 1.0,
                clock_error: 0.0,
            },
        }
    }

    /// Hands out the game time up to the swap that returned at `now`. `refresh` is the display's
    /// period; while that is unknown, game time follows the clock.
    pub fn advance(&mut self, now: f64, refresh: Option<f64>) -> Elapsed {
        let mut elapsed = match refresh {
            None => self.follow_clock(now),
            Some(refresh) => match refreshes_per_tick(refresh, self.tick) {
                Some(refreshes_per_tick) => self.count_evenly(now, refreshes_per_tick),
                None => self.count_unevenly(now, refresh),
            },
        };
        // Time beyond the catch-up limit is given up.
        if elapsed.ticks > self.catch_up {
            elapsed.ticks = self.catch_up;
            self.counted_until = now;
        }
        elapsed
    }

    fn follow_clock(&mut self, now: f64) -> Elapsed {
        let seconds = (now - self.counted_until).max(0.0);
        self.counted_until = now;
        Elapsed {
            ticks: seconds / self.tick,
            frames_per_tick: None,
        }
    }

    /// The game runs at the display's speed. Passing the correction on would break the cadence.
    fn count_evenly(&mut self, now: f64, refreshes_per_tick: f64) -> Elapsed {
        let count = self.count(now, self.tick / refreshes_per_tick);
        Elapsed {
            ticks: count.refreshes / refreshes_per_tick,
            frames_per_tick: Some(refreshes_per_tick),
        }
    }

    /// There is no cadence to keep, so the game gets the correction too and keeps the clock's speed.
    fn count_unevenly(&mut self, now: f64, refresh: f64) -> Elapsed {
        let count = self.count(now, refresh);
        Elapsed {
            ticks: count.corrected() * refresh / self.tick,
            frames_per_tick: None,
        }
    }

    fn count(&mut self, now: f64, refresh: f64) -> Count {
        let lateness = (now - self.counted_until) / refresh - self.expected.refreshes;
        let doubt = self.expected.clock_error / refresh;
        let count = Count::from_lateness(lateness, self.expected.refreshes, doubt);
        self.counted_until += count.corrected() * refresh;
        count
    }
}

/// The whole number of refreshes that make a tick, if there is one within the tolerance.
fn refreshes_per_tick(refresh: f64, tick: f64) -> Option<f64> {
    let exact = tick / refresh;
    let whole = exact.round();
    let error = (exact / whole - 1.0).abs();
    (error <= RATE_TOLERANCE).then_some(whole)
}

/// The time that one swap accounts for, in refreshes.
struct Count {
    /// A whole number, and usually the expected one.
    refreshes: f64,
    /// The small step towards the clock that keeps the count from drifting away from it.
    correction: f64,
}

impl Count {
    /// `lateness` is how many refreshes after the expected time the swap returned. As much of it
    /// as `doubt` may be the clock's own error.
    fn from_lateness(lateness: f64, expected: f64, doubt: f64) -> Self {
        let sure_lateness = lateness - lateness.clamp(-doubt, doubt);
        let refreshes = if sure_lateness.abs() > MAX_LATENESS {
            (expected + sure_lateness.round()).max(0.0)
        } else {
            expected
        };
        // A swap that waited for no refresh says nothing of when refreshes come.
        let correction = if refreshes == 0.0 {
            0.0
        } else {
            let unexplained = lateness + expected - refreshes;
            let most = MAX_CORRECTION * expected;
            unexplained.clamp(-most, most)
        };
        Self {
            refreshes,
            correction,
        }
    }

    fn corrected(&self) -> f64 {
        self.refreshes + self.correction
    }
}

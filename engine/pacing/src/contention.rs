//! Sharing a core with other threads, so as to have it when a frame is due.
//!
//! A wait with time to spare first *gives way*: it lets other threads have the core for a *turn*.
//! The scheduler repays that by choosing this thread at once when it wakes. This module decides when
//! to give way, and learns from it whether the core is *contended*, that is, wanted by others.

use std::time::Duration;

/// A turn runs on until the scheduler's next tick, and most kernels tick at least this often.
const SCHEDULER_TICK: Duration = Duration::from_millis(4);
/// A turn buys about as much uninterrupted work, and the scheduler forgets a debt much larger.
const LONGEST_TURN: Duration = Duration::from_millis(3);
/// Giving way takes far less than this when no other thread wants the core.
const SHORTEST_TURN: Duration = Duration::from_millis(1);
/// A thread that is owed enough gets the core straight back, so contention shows only now and then.
const CONTENTION_MEMORY: Duration = Duration::from_millis(100);
/// One turn that overruns its wait may be a stall. Two within this time mean a crowd of threads.
const CROWD_MEMORY: Duration = Duration::from_secs(1);
/// Giving way to a crowd makes frames late, so it is then tried this seldom.
const REST: Duration = Duration::from_secs(10);

/// Each field is a time on the waiter's clock.
#[derive(Clone, Debug, Default)]
pub(crate) struct Contention {
    contended_until: Duration,
    crowd_suspected_until: Duration,
    resting_until: Duration,
}

impl Contention {
    pub fn is_contended(&self, now: Duration) -> bool {
        now < self.contended_until
    }

    /// The turn that a thread can offer, if it must be back by `due_back`.
    pub fn turn_to_offer(&self, now: Duration, due_back: Duration) -> Option<Duration> {
        let time_to_spare = due_back.saturating_sub(now + SCHEDULER_TICK);
        if now < self.resting_until || time_to_spare.is_zero() {
            return None;
        }
        Some(time_to_spare.min(LONGEST_TURN))
    }

    pub fn record_turn(&mut self, left_at: Duration, back_at: Duration, due_back: Duration) {
        if back_at > left_at + SHORTEST_TURN {
            self.contended_until = back_at + CONTENTION_MEMORY;
        }
        if back_at <= due_back {
            return;
        }
        if left_at < self.crowd_suspected_until {
            self.resting_until = back_at + REST;
        }
        self.crowd_suspected_until = back_at + CROWD_MEMORY;
    }
}

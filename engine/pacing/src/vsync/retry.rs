//! How long to wait before vsync is tried again.
//!
//! A trial costs a few uneven frames, so those that are unlikely to succeed are rare. The delay
//! grows with each failure, between limits that depend on the kind of failure.

/// Seconds. A lock lost sooner than this was not worth having, and is not sought again eagerly.
pub(super) const GOOD_LOCK: f64 = 5.0;
/// Seconds. The delay when there is good reason to expect a lock.
const EAGER_DELAY: f64 = 0.5;
/// Trials that the player can see take at most a tenth of the time.
const DELAY_PER_VISIBLE_SECOND: f64 = 10.0;

/// Why vsync was turned off, as far as that bears on the next trial's chances.
#[derive(Clone, Copy, Debug)]
pub(super) enum Failure {
    /// The driver refused, or the display reports a rate that cannot suit.
    Hopeless,
    LostGoodLock,
    LostBriefLock,
    /// The window seems to be covered or hidden. Such windows come back, and nobody sees their
    /// trials.
    Unseen,
    /// A trial that the player could see failed after this many seconds.
    Visible {
        lasted: f64,
    },
}

/// A delay that is multiplied by `growth` after each failure, within limits in seconds.
struct Backoff {
    growth: f64,
    shortest: f64,
    longest: f64,
}

const HOPELESS: Backoff = Backoff {
    growth: 2.0,
    shortest: 15.0,
    longest: 120.0,
};
const AFTER_BRIEF_LOCK: Backoff = Backoff {
    growth: 2.0,
    shortest: 2.0,
    longest: 60.0,
};
const NEVER_LOCKED: Backoff = Backoff {
    growth: 2.0,
    shortest: 1.0,
    longest: 60.0,
};
/// A display that has locked before is likely to lock again.
const LOCKED_BEFORE: Backoff = Backoff {
    growth: 1.4,
    shortest: EAGER_DELAY,
    longest: 60.0,
};
/// Seconds. A window that is uncovered with no event has its vsync back within this.
const LONGEST_UNSEEN_DELAY: f64 = 8.0;

/// The seconds until the next trial, given the delay that came before the one that failed.
pub(super) fn next_delay(previous: f64, failure: Failure, has_ever_locked: bool) -> f64 {
    let usual = if has_ever_locked {
        LOCKED_BEFORE
    } else {
        NEVER_LOCKED
    };
    let backoff = match failure {
        Failure::LostGoodLock => return EAGER_DELAY,
        Failure::LostBriefLock => AFTER_BRIEF_LOCK,
        Failure::Hopeless => HOPELESS,
        Failure::Unseen => Backoff {
            longest: LONGEST_UNSEEN_DELAY,
            ..usual
        },
        Failure::Visible { lasted } => Backoff {
            shortest: usual.shortest.max(DELAY_PER_VISIBLE_SECOND * lasted),
            ..usual
        },
    };
    // Not `clamp`: after a long trial the shortest delay can pass the longest, which then wins.
    let grown = previous * backoff.growth;
    grown.max(backoff.shortest).min(backoff.longest)
}

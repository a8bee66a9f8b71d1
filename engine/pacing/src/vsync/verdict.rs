//! What a trial can conclude, and the facts about displays on which both kinds of trial rest.

use crate::status::Reason;

/// How far the refresh rate may be from a multiple of the tick rate and still count as one.
pub(crate) const RATE_TOLERANCE: f64 = 0.01;
/// A gap of this many refreshes is a hidden window or a stall, not a missed refresh.
pub(crate) const STALL_REFRESHES: f64 = 2.5;
/// Gaps shorter than this, in seconds, are faster than any display, at 555 Hz.
pub(super) const SHORTEST_REFRESH: f64 = 0.0018;
/// Swaps after the first that a driver may accept without waiting. Drivers queue up to four frames.
pub(super) const DEEPEST_QUEUE: u32 = 3;

/// What the gaps so far show. Periods are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Undecided,
    /// Swaps wait for a suitable display.
    Steady {
        period: f64,
    },
    /// Vsync should be turned off. There is a period of frames if swaps wait at all.
    Unfit {
        reason: Reason,
        period: Option<f64>,
    },
}

impl Verdict {
    pub const NOT_WAITING: Self = Self::Unfit {
        reason: Reason::NotWaiting,
        period: None,
    };
    pub const UNSTEADY: Self = Self::Unfit {
        reason: Reason::Unsteady,
        period: None,
    };

    pub fn other_rate(period: f64) -> Self {
        Self::Unfit {
            reason: Reason::OtherRate,
            period: Some(period),
        }
    }

    pub fn too_slow(period: f64) -> Self {
        Self::Unfit {
            reason: Reason::TooSlow,
            period: Some(period),
        }
    }
}

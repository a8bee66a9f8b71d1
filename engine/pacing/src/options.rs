//! What a game or a player may ask of pacing.

use crate::error::{Error, Result};
use crate::rate::TickRate;
use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

/// rRootage's limit: enough to ride out a hiccup, and too few for the game to race after a stall.
const DEFAULT_CATCH_UP: NonZeroU32 = NonZeroU32::new(5).unwrap();

/// How frames are paced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Policy {
    /// Vsync when the display really refreshes at the tick rate, and otherwise the timer.
    #[default]
    Auto,
    /// The timer, with vsync off.
    Timer,
    /// Vsync at any refresh rate, drawing between ticks; the timer when swaps do not wait.
    Smooth,
    /// rRootage's timer in whole milliseconds: 16 ms a tick, which is 62.5 Hz.
    Classic,
    /// As `Classic`, but each interval starts when the last wait ended and nothing is caught up,
    /// so load slows the game instead of skipping frames.
    Accframe,
}

impl Policy {
    /// Every policy, the default first.
    pub const ALL: &[Self] = &[
        Self::Auto,
        Self::Timer,
        Self::Smooth,
        Self::Classic,
        Self::Accframe,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Timer => "timer",
            Self::Smooth => "smooth",
            Self::Classic => "classic",
            Self::Accframe => "accframe",
        }
    }

    pub(crate) fn uses_vsync(self) -> bool {
        matches!(self, Self::Auto | Self::Smooth)
    }

    #[inline]
    pub(crate) fn counts_whole_milliseconds(self) -> bool {
        matches!(self, Self::Classic | Self::Accframe)
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Policy {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        for &policy in Self::ALL {
            if policy.name() == text {
                return Ok(policy);
            }
        }
        Err(Error::invalid(
            "the choices are auto, timer, smooth, classic and accframe",
        ))
    }
}

/// Settings for a [`Pacer`](crate::Pacer) or a [`Limiter`](crate::Limiter).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub(crate) rate: TickRate,
    pub(crate) policy: Policy,
    pub(crate) catch_up: NonZeroU32,
    pub(crate) low_latency: bool,
}

impl Options {
    /// [`Policy::Auto`] at this rate, catching up at most five ticks a frame.
    pub fn new(rate: TickRate) -> Self {
        Self {
            rate,
            policy: Policy::Auto,
            catch_up: DEFAULT_CATCH_UP,
            low_latency: false,
        }
    }

    /// The tick rate.
    pub fn rate(self) -> TickRate {
        self.rate
    }

    /// Chooses the policy.
    #[must_use]
    pub fn policy(self, policy: Policy) -> Self {
        Self { policy, ..self }
    }

    /// The most ticks that one frame runs to catch up. Time beyond that is given up.
    #[must_use]
    pub fn catch_up(self, catch_up: NonZeroU32) -> Self {
        Self { catch_up, ..self }
    }

    /// Under vsync, starts each frame as late as the measured work allows, and keeps the driver's
    /// queue of frames empty.
    #[must_use]
    pub fn low_latency(self, low_latency: bool) -> Self {
        Self {
            low_latency,
            ..self
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new(TickRate::SIXTY)
    }
}

impl From<TickRate> for Options {
    fn from(rate: TickRate) -> Self {
        Self::new(rate)
    }
}

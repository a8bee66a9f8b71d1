//! Which kind of pacing is on, and why.

use std::fmt;

/// What times the frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Mode {
    /// The display's refresh.
    Vsync,
    /// The clock.
    Timer,
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Vsync => "vsync",
            Self::Timer => "timer",
        })
    }
}

/// Why the mode was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reason {
    /// The first measurement is under way. The game already runs at the right speed.
    Measuring,
    /// Swaps wait for a refresh that suits the policy.
    Locked,
    /// The policy never uses vsync.
    Requested,
    /// The display refreshes at another rate than the ticks.
    OtherRate,
    /// Swaps return without waiting for the display.
    NotWaiting,
    /// The driver refused to turn vsync on.
    Refused,
    /// Frames miss refresh after refresh: the window is hidden or the machine is overloaded.
    TooSlow,
    /// Some swaps wait for the display and others do not.
    Unsteady,
    /// A host such as a browser calls for each frame, so there is nothing to choose.
    Driven,
}

/// The pacer's present choice. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Status {
    /// What times the frames.
    pub mode: Mode,
    /// Why.
    pub reason: Reason,
    /// How fast frames came when vsync was last on, if swaps waited.
    pub measured_hz: Option<f64>,
    /// The refresh rate that the display claims, if it claims one.
    pub reported_hz: Option<f64>,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.mode)?;
        let hz = self.measured_hz.unwrap_or(0.0);
        match self.reason {
            Reason::Measuring => write!(f, "still measuring the display"),
            Reason::Locked => write!(f, "swaps wait for a steady {hz:.2} Hz refresh"),
            Reason::Requested => write!(f, "vsync was not asked for"),
            Reason::OtherRate => write!(
                f,
                "with vsync on, frames come at {hz:.1} Hz, not at the tick rate"
            ),
            Reason::NotWaiting => write!(f, "swaps do not wait for the display"),
            Reason::Refused => write!(f, "the driver refused to turn vsync on"),
            Reason::TooSlow => write!(f, "with vsync on, only {hz:.0} frames a second get through"),
            Reason::Unsteady => write!(f, "swaps wait for the display only some of the time"),
            Reason::Driven => write!(f, "frames are called for at {hz:.1} Hz"),
        }
    }
}

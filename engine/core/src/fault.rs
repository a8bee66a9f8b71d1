//! What went wrong in a simulation.

use crate::printable::Printable;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The kinds of [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FaultKind {
    /// The game's code panicked.
    Panic,
    /// A number in the state became NaN.
    Nan,
    /// [`check_invariants`](crate::Simulation::check_invariants) failed.
    Invariant,
    /// Something that the rules depend on escapes cloning or saving, so that a seek would desync.
    HiddenState,
    /// A tick did not end.
    Hang,
    /// The state grew by more than [`MAX_GROWTH`](crate::Simulation::MAX_GROWTH) items.
    Growth,
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Panic => "panic",
            Self::Nan => "nan",
            Self::Invariant => "invariant",
            Self::HiddenState => "hidden-state",
            Self::Hang => "hang",
            Self::Growth => "growth",
        })
    }
}

/// A bug that showed in a run. It prints as its message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fault {
    /// What kind of bug it is.
    pub kind: FaultKind,
    /// What happened and where, in one line.
    pub message: String,
    /// What tells it from other faults of its kind: a panic's place in the source, a field's path
    /// without its indices, or an invariant's message without its numbers.
    pub place: String,
}

impl Fault {
    pub(crate) fn new(
        kind: FaultKind,
        message: impl Into<String>,
        place: impl Into<String>,
    ) -> Self {
        Self {
            kind,
            message: message.into(),
            place: place.into(),
        }
    }

    /// Whether both show one bug, though the values in their messages may differ.
    pub fn is_same_bug(&self, other: &Self) -> bool {
        self.kind == other.kind && self.place == other.place
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Printable(&self.message))
    }
}

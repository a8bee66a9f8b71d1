//! The judgement on a replay, and the reasons for which one is reached before any tick has run.

use super::format::{MAX_FILE_BYTES, MAX_TICKS};
use serde::Serialize;
use std::path::Path;
use std::{fmt, io};
use tierce_pacing::{Error, ErrorKind};

/// The judgement on a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// Complete and in sync. If it was recorded with a fault, that no longer shows.
    Ok,
    /// The simulation parts from the recording, or from itself.
    Desync,
    /// Its bytes are not those of a replay, or have been corrupted.
    Damaged,
    /// Intact, but of another game, other rules or a newer format, with a setup that no longer fits
    /// the game, or past a limit.
    Unsupported,
    /// Cut short, and in sync as far as it goes.
    Truncated,
    /// The run shows a [fault](crate::sim::Fault), such as a panic.
    Fault,
    /// Its tags contradict [those of its setup](crate::Simulation::tags).
    Mislabelled,
    /// There is no such file.
    Missing,
    /// The system does not hand over its bytes, as for a folder or without permission.
    Unreadable,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ok => "ok",
            Self::Desync => "desync",
            Self::Damaged => "damaged",
            Self::Unsupported => "unsupported",
            Self::Truncated => "truncated",
            Self::Fault => "fault",
            Self::Mislabelled => "mislabelled",
            Self::Missing => "missing",
            Self::Unreadable => "unreadable",
        })
    }
}

pub(crate) type Reading<T> = Result<T, Unreadable>;

/// Why a file cannot be read on.
#[derive(Clone, Debug)]
pub(crate) struct Unreadable {
    pub verdict: Verdict,
    pub cause: String,
    /// What can be done about it.
    pub advice: Option<String>,
}

impl Unreadable {
    fn new(verdict: Verdict, cause: impl fmt::Display) -> Self {
        Self {
            verdict,
            cause: cause.to_string(),
            advice: None,
        }
    }

    pub fn damaged(cause: impl fmt::Display) -> Self {
        Self::new(Verdict::Damaged, cause)
    }

    pub fn unsupported(cause: impl fmt::Display) -> Self {
        Self::new(Verdict::Unsupported, cause)
    }

    pub fn mislabelled(cause: impl fmt::Display) -> Self {
        Self::new(Verdict::Mislabelled, cause)
    }

    pub fn not_a_file() -> Self {
        Self::new(Verdict::Unreadable, "it is not a file")
    }

    /// Only a cut before the first tick is reported. A file that is cut later plays as far as it goes.
    pub fn truncated() -> Self {
        Self::new(Verdict::Truncated, "it ends before its first tick")
    }

    pub fn too_large() -> Self {
        let mebibytes = MAX_FILE_BYTES >> 20;
        let cause = format!("it is past the limits of {mebibytes} MiB and {MAX_TICKS} ticks");
        Self::unsupported(cause)
    }

    pub fn with_advice(mut self, advice: impl Into<String>) -> Self {
        self.advice = Some(advice.into());
        self
    }

    pub fn in_file(self, path: &Path) -> Error {
        let kind = match self.verdict {
            Verdict::Unsupported => ErrorKind::Unsupported,
            _ => ErrorKind::Invalid,
        };
        let mut cause = format!("{}: {}", self.verdict, self.cause);
        if let Some(advice) = self.advice {
            cause = format!("{cause}; {advice}");
        }
        Error::new(kind, cause).in_file(path)
    }
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::truncated(),
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {
                Self::new(Verdict::Missing, "there is no such file")
            }
            _ => Self::new(Verdict::Unreadable, error),
        }
    }
}

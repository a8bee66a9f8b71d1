//! What verifying a replay found.

use super::Info;
use crate::sim::{Difference, Outcome};
use serde::Serialize;
use std::fmt;

/// The judgement on a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// Complete and in sync.
    Ok,
    /// The simulation parts from the recording, or from itself.
    Desync,
    /// Unreadable.
    Damaged,
    /// Of another game or a newer version, or past a limit.
    Unsupported,
    /// Cut short, and in sync as far as it goes.
    Truncated,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// One of the ways in which a deep verification runs the same inputs again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Check {
    /// A second run.
    Rerun,
    /// A run that is saved and restored through serde before every tick.
    Snapshot,
    /// A run that keeps going ahead and then returning to a copy.
    Seek,
    /// A run that a view looks at.
    View,
}

/// Hidden state, caught by a deep verification.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The way of running that gave another state than plain running.
    pub check: Check,
    /// The first tick after which it did.
    pub tick: u32,
    /// The first few fields that differ, with the plain run's values first.
    pub differences: Vec<Difference>,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (what, suspects) = match self.check {
            Check::Rerun => (
                "two runs of the same inputs differ",
                "a clock, a static or a HashMap",
            ),
            Check::Snapshot => (
                "a run restored from a snapshot differs",
                "a field that serde skips",
            ),
            Check::Seek => (
                "a run that seeks differs",
                "state that clones share, such as an Rc<RefCell>",
            ),
            Check::View => (
                "a run with the view differs",
                "a Cell or static that the view writes to",
            ),
        };
        write!(f, "{what} at tick {}; look for {suspects}", self.tick)?;
        self.differences
            .iter()
            .try_for_each(|difference| write!(f, "\n  {difference}"))
    }
}

/// The result of verifying one replay. It prints as a few lines for people.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The judgement.
    pub verdict: Verdict,
    /// The ticks that the file holds, if it could be read.
    pub ticks: u32,
    /// The final state's hash as computed here, in 16 hexadecimal digits.
    pub hash: Option<String>,
    /// The result as computed here.
    pub result: Option<Outcome>,
    /// After a desync: the first tick after which the state was wrong. 0 is the starting state.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_bad_tick: Option<u32>,
    /// The top-level parts of the state that differ from the recording. When several part at once,
    /// it lists all that do so within half a second.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<String>,
    /// More about a verdict other than `Ok`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// What a deep verification found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finding: Option<Finding>,
    /// What the file says of itself.
    #[serde(rename = "recording")]
    pub info: Option<Info>,
}

impl Report {
    pub(super) fn new(verdict: Verdict, cause: Option<String>, info: Option<Info>) -> Self {
        let ticks = info.as_ref().map_or(0, |info| info.ticks);
        Self {
            verdict,
            ticks,
            hash: None,
            result: None,
            first_bad_tick: None,
            parts: vec![],
            cause,
            finding: None,
            info,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use crate::printable::Printable;
        write!(f, "{}", self.verdict)?;
        if let Some(tick) = self.first_bad_tick {
            write!(f, " at tick {tick} of {}", self.ticks)?;
        } else if let (Some(hash), Some(result)) = (&self.hash, self.result) {
            write!(f, ", {} ticks, {result}, hash {hash}", self.ticks)?;
        }
        if !self.parts.is_empty() {
            write!(f, "\n  differs in: {}", Printable(self.parts.join(", ")))?;
        }
        if let Some(cause) = &self.cause {
            write!(
                f,
                "{}{}",
                if self.hash.is_some() { "\n  " } else { ": " },
                Printable(cause)
            )?;
        }
        if let Some(finding) = &self.finding {
            finding
                .to_string()
                .lines()
                .try_for_each(|line| write!(f, "\n  {}", Printable(line)))?;
        }
        if let Some(Info { header, .. }) = self
            .info
            .as_ref()
            .filter(|_| self.verdict == Verdict::Desync)
        {
            write!(
                f,
                "\n  recorded by {} on {}",
                Printable(&header.build),
                Printable(&header.platform)
            )?;
        }
        Ok(())
    }
}

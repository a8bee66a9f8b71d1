//! What verifying a replay found.

use super::info::Info;
use super::proved::Proved;
use super::verdict::{Unreadable, Verdict};
use crate::fault::{Fault, FaultKind};
use crate::printable::Printable;
use crate::sim::Outcome;
use crate::value::{Difference, FieldChanges};
use serde::Serialize;
use std::fmt;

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
    /// The fields that are likely to be the cause, each as a sentence with a remedy. Only a run that
    /// is restored from a snapshot can show any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<String>,
}

impl Check {
    /// What it means that this check failed.
    fn symptom(self) -> &'static str {
        match self {
            Self::Rerun => "two runs of the same inputs differ",
            Self::Snapshot => "a run restored from a snapshot differs",
            Self::Seek => "a run that seeks differs",
            Self::View => "a run with the view differs",
        }
    }

    fn usual_causes(self) -> &'static str {
        match self {
            Self::Rerun => "a clock, a static or a HashMap",
            Self::Snapshot => "a field that serde skips, or a type that saves less than it holds",
            Self::Seek => {
                "state that clones share, such as an Rc<RefCell>, or that `clone` leaves out"
            }
            Self::View => "a Cell or static that the view writes to",
        }
    }
}

/// The top-level field in which a path starts.
pub(super) fn part_of(path: &str) -> &str {
    path.split(['.', '[']).next().unwrap_or_default()
}

impl Finding {
    /// One cause can show in many fields, so the fault's place is only the first one's part.
    pub(super) fn to_fault(&self) -> Fault {
        let mut message = self.check.symptom().to_owned();
        let mut part = "";
        if let Some(difference) = self.differences.first() {
            message += &format!(" in {difference}");
            part = part_of(&difference.path);
        }
        match self.causes.first() {
            Some(cause) => message += &format!("; likely cause: {cause}"),
            None => message += &format!("; look for {}", self.check.usual_causes()),
        }
        Fault::new(FaultKind::HiddenState, message, part)
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at tick {}", self.check.symptom(), self.tick)?;
        if self.causes.is_empty() {
            write!(f, "; look for {}", self.check.usual_causes())?;
        }
        for difference in &self.differences {
            write!(f, "\n  {difference}")?;
        }
        for cause in &self.causes {
            write!(f, "\nlikely cause: {cause}")?;
        }
        Ok(())
    }
}

/// The result of verifying one replay. It prints as a few lines for people.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The judgement.
    pub verdict: Verdict,
    /// What a score board can trust. It is `None` unless the verdict is `Ok`.
    pub proved: Option<Proved>,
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
    /// The fault, as it showed here. Only a build that would not survive it takes it from the file,
    /// and says so in `cause`. A panic in a tick that the recording got through is a `Desync` that has
    /// a fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
    /// The tick in which the fault showed. 0 is the starting state.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault_tick: Option<u32>,
    /// Growth that a deep verification saw. It leaves the verdict as it is, since it may be meant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<Fault>,
    /// More about a verdict other than `Ok`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// What a deep verification found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finding: Option<Finding>,
    /// After a desync: the fields of the state that came or went since the recording.
    #[serde(skip_serializing_if = "FieldChanges::is_empty")]
    pub fields: FieldChanges,
    /// What the game's author can do about a verdict that a change to the game may have caused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<String>,
    /// What the file says of itself.
    #[serde(rename = "recording")]
    pub info: Option<Info>,
}

impl Report {
    pub(super) fn new(verdict: Verdict, info: Option<Info>) -> Self {
        Self {
            verdict,
            proved: None,
            ticks: info.as_ref().map_or(0, |info| info.ticks),
            hash: None,
            result: None,
            first_bad_tick: None,
            parts: Vec::new(),
            fault: None,
            fault_tick: None,
            warning: None,
            cause: None,
            finding: None,
            fields: FieldChanges::default(),
            advice: None,
            info,
        }
    }

    /// The report on a file that could not be run.
    pub(super) fn refusal(unreadable: Unreadable, info: Option<Info>) -> Self {
        Self {
            cause: Some(unreadable.cause),
            advice: unreadable.advice,
            ..Self::new(unreadable.verdict, info)
        }
    }

    pub(super) fn set_fault(&mut self, tick: u32, fault: Fault) {
        self.verdict = Verdict::Fault;
        self.fault = Some(fault);
        self.fault_tick = Some(tick);
    }

    fn write_verdict(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.verdict)?;
        if self.verdict == Verdict::Fault {
            return self.write_fault(f);
        }
        if let Some(tick) = self.first_bad_tick {
            write!(f, " at tick {tick} of {}", self.ticks)?;
        } else if let Some(hash) = &self.hash
            && let Some(result) = self.result
        {
            write!(f, ", {} ticks, {result}, hash {hash}", self.ticks)?;
        }
        Ok(())
    }

    fn write_fault(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(tick) = self.fault_tick
            && let Some(fault) = &self.fault
        {
            write!(
                f,
                " at tick {tick} of {} ({}): {fault}",
                self.ticks, fault.kind
            )?;
        }
        if let Some(tick) = self.first_bad_tick {
            write_detail(
                f,
                format_args!("it parts from the recording at tick {tick}"),
            )?;
        }
        Ok(())
    }

    /// The fault that the file names, unless that is the very one that showed.
    fn other_recorded_fault(&self) -> Option<&Fault> {
        let recorded = &self.info.as_ref()?.fatal_tick.as_ref()?.fault;
        // The file may have only the start of a long message.
        let has_shown = |fault: &Fault| fault.message.starts_with(&recorded.message);
        if self.fault.as_ref().is_some_and(has_shown) {
            return None;
        }
        Some(recorded)
    }

    fn write_recording(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let recorded_fault = self.other_recorded_fault();
        if let Some(fault) = recorded_fault {
            let lead = match self.verdict {
                Verdict::Ok => "the fault that it was recorded with no longer shows",
                _ => "it was recorded with this fault",
            };
            write_detail(f, format_args!("{lead}: {}", fault.message))?;
        }
        // Another build may be why it goes another way: only a debug build panics on overflow, say.
        if (self.verdict == Verdict::Desync || recorded_fault.is_some())
            && let Some(Info { header, .. }) = &self.info
        {
            write_detail(
                f,
                format_args!("recorded by {} on {}", header.build, header.platform),
            )?;
        }
        Ok(())
    }
}

/// Writes an indented line of text that may be a stranger's.
pub(super) fn write_detail(f: &mut fmt::Formatter<'_>, text: impl fmt::Display) -> fmt::Result {
    write!(f, "\n  {}", Printable(text))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_verdict(f)?;
        if !self.parts.is_empty() {
            write_detail(f, format_args!("differs in: {}", self.parts.join(", ")))?;
        }
        if let Some(cause) = &self.cause {
            let ran_to_the_end = self.hash.is_some();
            if ran_to_the_end || self.verdict == Verdict::Fault {
                write_detail(f, cause)?;
            } else {
                write!(f, ": {}", Printable(cause))?;
            }
        }
        if !self.fields.is_empty() {
            write_detail(f, &self.fields)?;
        }
        if let Some(finding) = &self.finding {
            for line in finding.to_string().lines() {
                write_detail(f, line)?;
            }
        }
        if let Some(warning) = &self.warning {
            write_detail(f, format_args!("warning: {}", warning.message))?;
        }
        self.write_recording(f)?;
        if let Some(advice) = &self.advice {
            write_detail(f, advice)?;
        }
        Ok(())
    }
}

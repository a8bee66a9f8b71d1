//! What rerecording a replay found: where and how the run changed.

use super::divergence::Divergence;
use super::report::write_detail;
use crate::fault::Fault;
use crate::sim::Outcome;
use crate::value::{Difference, FieldChanges};
use serde::Serialize;
use std::fmt;

/// How many differences between the setups are listed.
pub(super) const MOST_SETUP_DIFFERENCES: usize = 20;

/// How a rerecorded run differs from the old one. It prints as a few lines for people.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RerecordReport {
    /// The version of the rules that the old file has.
    pub old_rules: u32,
    /// The version that the new file has.
    pub rules: u32,
    /// The ticks in the old file.
    pub old_ticks: u32,
    /// The ticks in the new file. They are fewer if the game now ends sooner.
    pub ticks: u32,
    /// The result that the old file claims. `None` if it is cut short, or ends in a fault.
    pub old_result: Option<Outcome>,
    /// The fault that the old file ends in. The new file does too, unless the game now ends sooner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub old_fault: Option<Fault>,
    /// The new result.
    pub result: Outcome,
    /// The fields of the state that came or went.
    pub fields: FieldChanges,
    /// When the state's parts first differ from the old run's, earliest first.
    pub divergences: Vec<Divergence>,
    /// The parts that could not be compared to the end, because their own fields changed.
    pub reshaped_parts: Vec<String>,
    /// The first few places where the setups differ, with the old value first.
    pub setup_differences: Vec<Difference>,
    /// The actions that the old run used and the game no longer has. Their input is dropped.
    pub dropped_actions: Vec<String>,
}

impl RerecordReport {
    /// Whether the same ticks gave the same states and the same result, in all that can be compared.
    pub fn plays_the_same(&self) -> bool {
        let same_result = self.old_result.is_none_or(|old| old == self.result);
        same_result && self.ticks == self.old_ticks && self.divergences.is_empty()
    }

    fn headline(&self) -> &'static str {
        let same_game = self.fields.is_empty()
            && self.setup_differences.is_empty()
            && self.dropped_actions.is_empty();
        if !self.plays_the_same() {
            "the run changed"
        } else if same_game {
            "nothing changed: every tick gives the state that it gave before"
        } else {
            "the run plays as before, in all that can be compared"
        }
    }

    fn write_results(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let old_result = match self.old_result {
            Some(result) => result.to_string(),
            None if self.old_fault.is_some() => "a fault".into(),
            None => "cut short".into(),
        };
        let old = format!(
            "{old_result}, {} ticks, rules {}",
            self.old_ticks, self.old_rules
        );
        let new = format!(
            "{}, {} ticks, rules {}",
            self.result, self.ticks, self.rules
        );
        write_detail(f, format_args!("before: {old}"))?;
        write_detail(f, format_args!("now:    {new}"))
    }

    fn write_ending(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let had_ended = self.old_result.is_some_and(|old| old.ending.is_some());
        let has_ended = self.result.ending.is_some();
        let unused = self.old_ticks - self.ticks;
        let ticks = self.ticks;
        if unused > 0 {
            write_detail(
                f,
                format_args!(
                    "the game now ends at tick {ticks}, with {unused} ticks of input left over"
                ),
            )?;
        } else if self.old_fault.is_some() {
            write_detail(
                f,
                "the fatal tick is kept but not played; `verify` plays it",
            )?;
        } else if had_ended && !has_ended {
            write_detail(
                f,
                format_args!("the game has not ended when the input runs out at tick {ticks}"),
            )?;
        }
        Ok(())
    }

    fn write_state(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.fields.is_empty() {
            write_detail(f, &self.fields)?;
        }
        if !self.reshaped_parts.is_empty() {
            let parts = self.reshaped_parts.join(", ");
            write_detail(
                f,
                format_args!("not compared, since their fields changed: {parts}"),
            )?;
        }
        if let Some((first, later)) = self.divergences.split_first() {
            write_detail(f, format_args!("the states first differ {first}"))?;
            for divergence in later {
                write_detail(f, format_args!("  then {divergence}"))?;
            }
        }
        Ok(())
    }

    fn write_setup(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.setup_differences.is_empty() {
            return Ok(());
        }
        write_detail(f, "the setup differs (before and now):")?;
        for difference in &self.setup_differences {
            write_detail(f, format_args!("  {difference}"))?;
        }
        if self.setup_differences.len() == MOST_SETUP_DIFFERENCES {
            write_detail(f, "  and perhaps more")?;
        }
        Ok(())
    }
}

impl fmt::Display for RerecordReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.headline())?;
        self.write_results(f)?;
        self.write_ending(f)?;
        if !self.dropped_actions.is_empty() {
            let actions = self.dropped_actions.join(", ");
            write_detail(
                f,
                format_args!("dropped the input of actions that are gone: {actions}"),
            )?;
        }
        self.write_setup(f)?;
        self.write_state(f)
    }
}

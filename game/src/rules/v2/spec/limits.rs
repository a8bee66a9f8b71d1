//! Checks that keep a file playable, and cheap to run and to show.

use std::fmt;
use tierce::{Error, Result};

pub fn require(holds: bool, rule: &str) -> Result<()> {
    if holds {
        Ok(())
    } else {
        Err(Error::invalid(rule))
    }
}

pub fn check_name(name: &str) -> Result<()> {
    let length = name.chars().count();
    require(length <= 40, "a name has at most 40 characters")
}

pub fn check_hint(hint: &str) -> Result<()> {
    let length = hint.chars().count();
    require(length <= 160, "a hint has at most 160 characters")
}

/// Adds to a check's error where in the file it is, such as "wave 3".
pub fn within(whereabouts: fmt::Arguments, check: Result<()>) -> Result<()> {
    check.map_err(|error| Error::invalid(format!("{whereabouts}: {}", error.cause())))
}

//! Checks that keep a file playable, and cheap to run and to show.

use std::fmt;
use tierce::Error;

/// A rule that a stage or a room breaks.
#[derive(Debug)]
pub struct Mistake {
    /// The way to the value at fault, such as `opening.2.x`. Lists are counted from 0.
    pub key: String,
    pub cause: String,
}

impl From<Mistake> for Error {
    fn from(mistake: Mistake) -> Self {
        Self::invalid(mistake.cause)
    }
}

pub type Checked = Result<(), Mistake>;

pub fn refuse(key: impl fmt::Display, cause: impl fmt::Display) -> Checked {
    Err(Mistake {
        key: key.to_string(),
        cause: cause.to_string(),
    })
}

pub fn require(holds: bool, key: &str, rule: &str) -> Checked {
    if holds { Ok(()) } else { refuse(key, rule) }
}

pub fn check_name(key: &str, name: &str) -> Checked {
    let length = name.chars().count();
    require(length <= 40, key, "a name has at most 40 characters")
}

pub fn check_hint(key: &str, hint: &str) -> Checked {
    let length = hint.chars().count();
    require(length <= 160, key, "a hint has at most 160 characters")
}

/// Adds to a check's mistake where it is: as a key such as `waves.2`, and in words such as "wave 3".
pub fn within(key: fmt::Arguments, words: fmt::Arguments, check: Checked) -> Checked {
    check.map_err(|mistake| Mistake {
        key: format!("{key}.{}", mistake.key),
        cause: format!("{words}: {}", mistake.cause),
    })
}

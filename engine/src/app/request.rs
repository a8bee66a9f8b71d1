//! What a game is told when it makes a setup.

use crate::storage::Assets;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;
use tierce_core::replay::Label;
use tierce_core::{Error, Result};

/// Why a game made no setup.
pub(crate) enum SetupError {
    /// The player's options make no sense.
    Misuse(Error),
    Other(Error),
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Misuse(error) | SetupError::Other(error) => error,
        }
    }
}

/// What `play` was asked for, from which a game makes its [setup](crate::App::setup).
pub struct Request<'a> {
    assets: &'a Assets,
    /// The game's own options that were given, by name.
    options: &'a BTreeMap<String, String>,
    pub(super) label: Label,
    misused: bool,
}

impl<'a> Request<'a> {
    pub(super) fn new(
        assets: &'a Assets,
        options: &'a BTreeMap<String, String>,
        label: Label,
    ) -> Self {
        Self {
            assets,
            options,
            label,
            misused: false,
        }
    }

    /// Says of an error from the game's setup function whether the player caused it.
    pub(super) fn classify(&self, error: Error) -> SetupError {
        if self.misused {
            SetupError::Misuse(error)
        } else {
            SetupError::Other(error)
        }
    }
}

impl Request<'_> {
    /// The game's files.
    pub fn assets(&self) -> &Assets {
        self.assets
    }

    /// The value of one of the game's own [options](crate::App::option), if it was given.
    ///
    /// # Errors
    /// A [`misuse`](Self::misuse), if it does not parse.
    pub fn option<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<Option<T>> {
        let Some(text) = self.options.get(name) else {
            return Ok(None);
        };
        match text.parse() {
            Ok(value) => Ok(Some(value)),
            Err(cause) => Err(self.misuse(format!("--{name} {text}: {cause}"))),
        }
    }

    /// An error for options that make no sense. Returned from the setup, it exits 2.
    pub fn misuse(&mut self, cause: impl Display) -> Error {
        self.misused = true;
        Error::invalid(cause)
    }

    /// Adds a [tag](Label::tag) to the replay's header.
    pub fn tag(&mut self, key: impl Into<String>, value: impl Into<String>) {
        self.label = std::mem::take(&mut self.label).tag(key, value);
    }
}

//! What a game is told when it makes a setup.

use crate::play::SetupWishes;
use crate::storage::Assets;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;
use tierce_core::replay::{Label, read_setup};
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

/// What a screen, `play`, `explore` or `rerecord` has asked for, from which a game makes its
/// [setup](crate::App::load_setup).
pub struct Request<'a> {
    assets: Assets,
    /// The game's own options that were given, by name.
    options: &'a BTreeMap<String, String>,
    online_players: Option<usize>,
    /// The replay that is being rerecorded.
    pub(super) old_replay: Option<&'a Path>,
    pub(super) label: Label,
    misused: bool,
}

impl<'a> Request<'a> {
    pub(super) fn new(assets: &Assets, wishes: SetupWishes<'a>, mut label: Label) -> Self {
        let SetupWishes {
            options,
            online_players,
        } = wishes;
        for (name, value) in options {
            label = label.option(name, value);
        }
        Self {
            assets: assets.clone(),
            options,
            online_players,
            old_replay: None,
            label,
            misused: false,
        }
    }

    /// Calls a game's function, and puts the assets that it reads on the label.
    pub(super) fn list_sources_of<T>(
        &mut self,
        load: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.assets = self.assets.listing_sources();
        let setup = load(self)?;
        self.label = std::mem::take(&mut self.label).with_sources(self.assets.listed_sources());
        Ok(setup)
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
        &self.assets
    }

    /// The value of one of the game's own [options](crate::App::option), if it was given. Under
    /// `rerecord`, the options that the old replay was played with count as given.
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

    /// How many will play the run, if it is hosted online. A game whose setup says how many take
    /// part goes by this.
    pub fn online_players(&self) -> Option<usize> {
        self.online_players
    }

    /// Under `rerecord`, the old replay's setup, from which to carry over choices that were made in
    /// a menu and so left no options. Otherwise it is `None`.
    ///
    /// `T` can be a struct of only the setup's leading fields, as for [`read_setup`]. That goes on
    /// working when the other fields change.
    ///
    /// # Errors
    /// If the old setup does not fit `T`.
    pub fn recorded_setup<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        match self.old_replay {
            Some(file) => Ok(Some(read_setup(file)?)),
            None => Ok(None),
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

//! What a replay says about itself.

use super::reader::{Reader, open};
use crate::sim::Outcome;
use crate::{Result, TickRate};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, path::Path, time::Duration};

/// What a game adds to a replay's header. None of it reaches the simulation.
#[derive(Clone, Debug, Default)]
pub struct Label {
    pub(super) player: String,
    pub(super) build: String,
    pub(super) tags: BTreeMap<String, String>,
}

impl Label {
    /// The player's name.
    #[must_use]
    pub fn player(self, name: impl Into<String>) -> Self {
        Self {
            player: name.into(),
            ..self
        }
    }

    /// The player's name, if one was given, as by `play --player`.
    pub fn player_name(&self) -> Option<&str> {
        Some(self.player.as_str()).filter(|name| !name.is_empty())
    }

    /// The game's version.
    #[must_use]
    pub fn build(self, version: impl Into<String>) -> Self {
        Self {
            build: version.into(),
            ..self
        }
    }

    /// Anything that a browser or a score board should see without running the replay.
    #[must_use]
    pub fn tag(mut self, key: impl Into<String>, value: impl Into<String>) -> Self {
        self.tags.insert(key.into(), value.into());
        self
    }
}

/// What is known when a recording starts. Its text may be a stranger's, control characters and all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Header {
    /// The game's [`ID`](crate::Simulation::ID).
    pub game: String,
    /// The version of the [rules](crate::Simulation::RULES).
    pub rules: u32,
    /// The seed.
    pub seed: u64,
    pub(super) tick_rate: (u32, u32),
    /// The names of the state's top-level parts.
    pub parts: Vec<String>,
    /// The low half of each part's hash before the first tick.
    pub(super) start: Vec<u32>,
    /// The player's name; may be empty.
    pub player: String,
    /// When it began, in seconds since 1970 in UTC.
    pub date: i64,
    /// The versions of the game and the engine, and whether it was a debug build.
    pub build: String,
    /// The CPU and the operating system.
    pub platform: String,
    /// The game's own [tags](Label::tag).
    pub tags: BTreeMap<String, String>,
}

impl Header {
    /// Ticks a second.
    pub fn tick_rate(&self) -> TickRate {
        TickRate::new(self.tick_rate.0, self.tick_rate.1).unwrap_or_default()
    }

    /// The date as `2026-12-25 19:08`, in UTC.
    pub fn date_text(&self) -> String {
        let date = jiff::Timestamp::from_second(self.date);
        date.map_or_else(
            |_| "unknown".into(),
            |date| date.strftime("%Y-%m-%d %H:%M").to_string(),
        )
    }
}

/// What is known when a recording ends. [`verify`](super::verify) recomputes all but the slowdown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    pub(super) ticks: u32,
    /// The final state's hash, as 16 hexadecimal digits.
    pub hash: String,
    /// The score and the ending.
    pub result: Outcome,
    /// By what share the run was slower than its tick rate, from 0 to 1, not counting pauses.
    pub slowdown: f64,
}

/// A replay's description, read without running it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Info {
    /// What was known at the start.
    #[serde(flatten)]
    pub header: Header,
    /// The ticks that the file holds.
    pub ticks: u32,
    /// What was known at the end. `None` if the file is cut short.
    pub summary: Option<Summary>,
}

impl Info {
    /// Reads the file through, checking its checksums.
    ///
    /// # Errors
    /// If it is unreadable, damaged, past a limit, of a newer format, or ends inside its header.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        open(path)
            .and_then(Reader::new)
            .and_then(|reader| reader.scan(|_| ()))
            .map_err(|fault| fault.in_file(path))
    }

    /// How long it plays for.
    pub fn duration(&self) -> Duration {
        self.header.tick_rate().duration(self.ticks.into())
    }
}

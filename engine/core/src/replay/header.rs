//! What a replay says about itself, at its start and at its end.

use super::date;
use super::label::Label;
use crate::host::platform_name;
use crate::input::Action;
use crate::sim::{Outcome, Run, Simulation};
use crate::value::StateHasher;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tierce_pacing::{Result, TickRate};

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
    /// So many ticks in so many seconds.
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
    /// The CPU and the operating system, or `wasm32 browser`.
    pub platform: String,
    /// The game's own [tags](super::Label::tag), as the file claims them. Those that can be trusted
    /// are in [`Proved`](super::Proved).
    pub tags: BTreeMap<String, String>,
    /// The names of the game's actions, in order. A file of format 1 has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub actions: Vec<String>,
    /// The game's own command-line [options](super::Label::option). A file of format 1 has none.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub options: BTreeMap<String, String>,
    /// The assets that the setup was loaded from, each with a fingerprint of what it held then.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub sources: BTreeMap<String, String>,
    /// Where its inputs are from, if [`rerecord`](super::rerecord()) made it and nobody played it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rerecorded: Option<Origin>,
}

impl Header {
    /// The header for a run that has not begun.
    pub(super) fn new<S: Simulation>(run: &Run<S>, label: Label) -> Result<Self> {
        let mut hasher = StateHasher::default();
        run.hash_parts(&mut hasher)?;
        Ok(Self {
            game: S::ID.into(),
            rules: S::RULES,
            seed: run.seed(),
            tick_rate: S::TICK_RATE.ratio(),
            parts: hasher.names().iter().map(|&name| name.into()).collect(),
            start: hasher.parts().iter().map(|&part| part as u32).collect(),
            player: label.player,
            date: date::now(),
            build: describe_build(S::ID, &label.build),
            platform: platform_name(),
            tags: S::tags(run.setup()).over(label.tags),
            actions: action_names::<S::Action>(),
            options: label.options,
            sources: label.sources,
            rerecorded: None,
        })
    }

    /// Ticks a second.
    pub fn tick_rate(&self) -> TickRate {
        let (ticks, seconds) = self.tick_rate;
        TickRate::new(ticks, seconds).unwrap_or_default()
    }

    /// The date as `2026-12-25 19:08`, in UTC.
    pub fn date_text(&self) -> String {
        date::to_text(self.date)
    }

    /// The label for another recording with the same setup. It is for the crate `tierce`, and may
    /// change in any release.
    #[doc(hidden)]
    pub fn label(&self) -> Label {
        self.fill_label(Label::default().with_sources(self.sources.clone()))
    }

    /// Gives a label this header's player, tags and options, where it has none of its own.
    pub(super) fn fill_label(&self, mut label: Label) -> Label {
        if label.player.is_empty() {
            label.player = self.player.clone();
        }
        for (key, value) in self.tags.clone() {
            label.tags.entry(key).or_insert(value);
        }
        for (name, value) in self.options.clone() {
            label.options.entry(name).or_insert(value);
        }
        label
    }

    /// The names of the parts with these indices.
    pub(super) fn part_names(&self, indices: &[usize]) -> Vec<String> {
        indices
            .iter()
            .map(|&index| self.parts[index].clone())
            .collect()
    }
}

pub(super) fn action_names<A: Action>() -> Vec<String> {
    A::ALL.iter().map(|action| action.name().into()).collect()
}

fn describe_build(game: &str, version: &str) -> String {
    let game = format!("{game} {version}");
    let engine = env!("CARGO_PKG_VERSION");
    let profile = if cfg!(debug_assertions) {
        "debug"
    } else {
        "release"
    };
    format!("{}, tierce {engine}, {profile}", game.trim_end())
}

/// The recording whose inputs a rerecorded replay has. After several rerecordings it is the first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Origin {
    /// The version of the rules that the inputs were played under.
    pub rules: u32,
    /// When they were played, in seconds since 1970 in UTC.
    pub date: i64,
    /// The build that they were played on.
    pub build: String,
}

/// What is known when a recording ends. [`verify`](super::verify()) recomputes all but the slowdown.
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

/// A hash as a summary and a report have it.
pub fn hash_text(hash: u64) -> String {
    format!("{hash:016x}")
}

//! The facts about a run that no edit of its file can fake.

use crate::sim::{Ending, Run, Simulation};
use serde::Serialize;
use std::collections::BTreeMap;

/// What verifying has proved about a run. All of it comes from the setup and from playing the
/// inputs, and none of it is the file's own word.
///
/// It describes the run up to the first tick with an ending, so ticks after that add nothing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Proved {
    /// The game's [`ID`](Simulation::ID).
    pub game: String,
    /// The version of the [rules](Simulation::RULES) under which it was played.
    pub rules: u32,
    /// The seed, which the player may have chosen.
    pub seed: u64,
    /// The ticks until the game ended, or all of them if it did not.
    pub ticks: u32,
    /// The score after those ticks.
    pub score: i64,
    /// `None` if the run was left before the game ended.
    pub ending: Option<Ending>,
    /// The [tags that follow from the setup](Simulation::tags).
    pub tags: BTreeMap<String, String>,
    /// Whether the setup holds the game's own levels, unchanged. It is `None` unless the command
    /// `verify` made the report, for a game that calls `tierce::App::own_content`.
    pub own_content: Option<bool>,
}

impl Proved {
    /// The facts about a run that has been played this far.
    pub(super) fn of<S: Simulation>(run: &Run<S>) -> Self {
        let outcome = run.state().outcome();
        Self {
            game: S::ID.into(),
            rules: S::RULES,
            seed: run.seed(),
            ticks: run.ticks(),
            score: outcome.score,
            ending: outcome.ending,
            tags: S::tags(run.setup()).to_map(),
            own_content: None,
        }
    }
}

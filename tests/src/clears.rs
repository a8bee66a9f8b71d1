//! The stored clears of stages: runs that beat a stage's boss with no miss and no undo.

use refrain::rules::{Difficulty, Event, Game, Mode, Part, Plan};
use std::path::{Path, PathBuf};
use tierce::prelude::*;

/// One stage on one difficulty.
#[derive(Clone, Copy)]
pub struct StageClear {
    /// Counted from 0.
    pub stage: u8,
    pub difficulty: Difficulty,
}

impl StageClear {
    /// One for each of the game's stages on each difficulty.
    pub fn all() -> Vec<Self> {
        let stages = crate::playing::setup(Plan::default()).stages.len() as u8;
        let mut all = Vec::new();
        for stage in 0..stages {
            for difficulty in Difficulty::ALL {
                all.push(Self { stage, difficulty });
            }
        }
        all
    }

    /// Practice of the whole stage, with real lives.
    pub fn plan(self) -> Plan {
        Plan {
            mode: Mode::Practice {
                stage: self.stage,
                part: Part::Stage,
            },
            difficulty: self.difficulty,
            ..Plan::default()
        }
    }

    pub fn file_name(self) -> String {
        let difficulty = self.difficulty.name().to_lowercase();
        format!("stage-{}-{difficulty}.replay", self.stage + 1)
    }

    pub fn path(self) -> PathBuf {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("clears");
        folder.join(self.file_name())
    }
}

/// What keeps a run from being a clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The ship was hit, whether or not that was undone.
    Hit,
    /// A phase of a boss or a mid-boss ran out of time.
    UnbrokenPhase,
}

/// The flaw in the tick that has just run, if it had one.
pub fn flaw_in_last_tick(run: &Run<Game>) -> Option<Flaw> {
    run.events().iter().find_map(|event| match event {
        Event::Hit(_) => Some(Flaw::Hit),
        Event::PhaseOver { bonus: 0, .. } => Some(Flaw::UnbrokenPhase),
        _ => None,
    })
}

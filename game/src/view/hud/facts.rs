//! What a frame's writing is made from, and the words that several of its parts share.

use super::key_names::KeyNames;
use crate::scene::{RunKind, Scene};
use crate::view::text::{Text, text};
use tierce::prelude::*;

/// What a run is played for, as far as its setup does not say.
#[derive(Clone, Copy, PartialEq)]
pub enum Stakes {
    /// It is only being watched.
    None,
    /// It sets no score. A run that was taken over is practice, whatever its setup.
    Practice,
    HighScore {
        to_beat: i64,
    },
}

#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub scene: &'a Scene,
    pub stakes: Stakes,
    pub keys: &'a KeyNames,
    /// Online, the player who sits here.
    pub local_player: Option<usize>,
    /// Whether nothing may flash or pulse.
    pub calm: bool,
}

impl Facts<'_> {
    pub fn mode_name(&self) -> &'static str {
        let progress = &self.scene.progress;
        let is_practice = self.stakes == Stakes::Practice || progress.is_practice;
        match progress.kind {
            RunKind::Lesson => "LESSON",
            RunKind::Puzzle => "PUZZLE",
            _ if is_practice => "PRACTICE",
            RunKind::Endless => "ENDLESS",
            RunKind::Stages => "ARCADE",
        }
    }

    pub fn round_name(&self) -> Text {
        let progress = &self.scene.progress;
        let round = progress.round;
        match (progress.kind, self.scene.room) {
            (RunKind::Lesson, Some(room)) => text!("STEP {round} OF {}", room.count),
            (RunKind::Lesson | RunKind::Puzzle, _) => text!("NUMBER {round}"),
            (RunKind::Endless, _) => text!("BOSS {round}"),
            (RunKind::Stages, _) => text!("STAGE {round}"),
        }
    }

    /// The score to beat, if there is one: the table's, or the one that a continue ended.
    pub fn best_score(&self) -> Option<i64> {
        let tally = &self.scene.tally;
        match self.stakes {
            Stakes::HighScore { to_beat } => Some(to_beat.max(tally.best_score)),
            _ if tally.continues > 0 => Some(tally.best_score),
            _ => None,
        }
    }

    /// Whether this player sits at another machine.
    pub fn is_remote(&self, player: usize) -> bool {
        self.local_player.is_some_and(|local| local != player)
    }

    /// Rules 1 have a chain in place of links, and no ledger.
    pub fn is_rules_1(&self) -> bool {
        self.scene.tally.ledger.is_none()
    }

    /// Whether the multiplier's time has run out, so that it is falling.
    pub fn is_draining(&self) -> bool {
        let tally = &self.scene.tally;
        !self.is_rules_1() && tally.multiplier > 1 && tally.multiplier_time == 0.0
    }

    /// The moment to draw, in ticks, for something that is this many ticks old.
    pub fn age(&self, canvas: &Canvas, ticks: u32) -> f32 {
        if self.scene.is_frozen {
            return ticks as f32;
        }
        ticks as f32 + canvas.tick_fraction()
    }
}

/// A count with its noun, such as "1 hit" or "2 hits".
pub fn counted(count: u32, one: &str, many: &str) -> Text {
    let noun = if count == 1 { one } else { many };
    text!("{count} {noun}")
}

//! A room is one screen with one task. A puzzle is a room, and the lesson is a row of them.

use super::limits::{check_hint, check_name, require};
use super::wave::Wave;
use crate::rules::v2::plan::ShipKind;
use serde::{Deserialize, Serialize};
use tierce::prelude::*;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Room {
    pub name: String,
    /// What to do. `{move}`, `{fire}`, `{focus}` and `{refrain}` stand for the player's keys.
    pub hint: String,
    /// Which backdrop and colours it has, from 0 to 4.
    pub theme: u8,
    pub ship: ShipKind,
    pub goal: Goal,
    /// How many echoes may be called. Without it there is no limit.
    pub echoes: Option<u8>,
    /// After this long the room is lost. Without it there is no limit.
    pub seconds: Option<u8>,
    /// Their enemies never leave by waiting.
    pub waves: Vec<Wave>,
    /// Places, each `[x, y]`, that must all be covered by a ship or an echo at one time.
    pub plates: Vec<[i16; 2]>,
    /// Rows of bar bullets that stand still.
    pub bars: Vec<Line>,
    /// Lasers that stand still. Echoes and fire pass through them.
    pub fences: Vec<Line>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Destroy every enemy, clear every bar and cover the plates.
    #[default]
    Clear,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub from: [i16; 2],
    pub to: [i16; 2],
}

impl Line {
    pub fn start(self) -> Vec2 {
        Vec2::from(self.from.map(f32::from))
    }

    pub fn end(self) -> Vec2 {
        Vec2::from(self.to.map(f32::from))
    }
}

impl Room {
    /// The name of every pattern that it fires, with repeats.
    pub fn pattern_names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for wave in &self.waves {
            names.extend(wave.pattern.as_deref());
        }
        names
    }

    pub fn check(&self) -> Result<()> {
        require(self.theme < 5, "a room's theme is from 0 to 4")?;
        require(self.waves.len() <= 20, "a room has at most 20 waves")?;
        require(self.plates.len() <= 4, "a room has at most 4 plates")?;
        require(self.bars.len() <= 16, "a room has at most 16 bars")?;
        require(self.fences.len() <= 16, "a room has at most 16 fences")?;
        for wave in &self.waves {
            wave.check()?;
        }
        check_hint(&self.hint)?;
        check_name(&self.name)
    }
}

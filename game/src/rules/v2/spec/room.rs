//! A room is one screen with one task. A puzzle is a room, and the lesson is a row of them.

use super::limits::{Checked, check_hint, check_name, refuse, require, within};
use super::wave::{Wave, check_waves};
use crate::rules::v2::field::FIELD;
use crate::rules::v2::plan::ShipKind;
use serde::{Deserialize, Serialize};
use std::fmt::Display;
use tierce::prelude::*;

pub const MOST_NOTES: usize = 8;
pub const MOST_FENCES: usize = 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Room {
    pub name: String,
    /// What to do. `{move}`, `{fire}`, `{focus}` and `{refrain}` stand for the player's keys.
    pub hint: String,
    /// The last of these whose cue holds is shown in place of the hint.
    pub advice: Vec<Advice>,
    /// Which backdrop, colours and music it has, from 0 to 4.
    pub theme: u8,
    pub ship: ShipKind,
    /// Where the ship is put. Without it, the ship stays where it is.
    pub start: Option<Place>,
    /// Whether it carries on from the room before, with no pause and with all that is on the field.
    pub follows: bool,
    /// Whether the meter is empty at first.
    pub empty_meter: bool,
    pub goal: Goal,
    /// How many echoes may be called. Without it there is no limit.
    pub echoes: Option<u8>,
    /// After this long the room is lost. Without it there is no limit.
    pub seconds: Option<u8>,
    /// Their enemies never leave by waiting, and those that pass come round again.
    pub waves: Vec<Wave>,
    /// Whether an enemy gets its health back as soon as nothing is hurting it.
    pub mends: bool,
    /// They must all be covered by a ship or an echo at one time.
    pub plates: Vec<Place>,
    /// Echoes must touch them in this order. A wrong one starts the tune again.
    pub notes: Vec<Place>,
    /// Rows of bar bullets that stand still.
    pub bars: Vec<Line>,
    pub fences: Vec<Fence>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Destroy every enemy but posts and bells, clear every bar, cover the plates and play the notes.
    #[default]
    Clear,
    /// The same, but only the ship's laser does lasting harm.
    Laser,
    /// Fly far enough to draw a long trail.
    Trail,
    /// Have an echo out that moves.
    Echo,
    /// Wait for as long as an echo's lap takes.
    Watch,
    /// Fill the meter by grazing. By itself it fills only slowly.
    Graze,
    /// Let an echo absorb some bullets.
    Absorb,
    /// Undo a hit.
    Undo,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Advice {
    pub when: Cue,
    pub say: String,
}

/// Something that the player has done, or has failed to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cue {
    /// The room has taken a long time.
    Slow,
    /// An echo is out.
    Echo,
    /// An echo is out that was called in this room, and it hardly moves.
    StillEcho,
    /// An echo is out, but for a while none has struck or absorbed anything.
    IdleEcho,
    /// The ship has been striking for most of its trail, the meter is full, and no echo is of use.
    Aimed,
    /// The ship has been hit, and that can still be undone.
    Hit,
    /// There was a miss a moment ago.
    Missed,
}

/// It is written as `[x, y]`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<i16>", into = "Vec<i16>")]
pub struct Place([i16; 2]);

/// It is read as a list, since reading an array from TOML overlooks any numbers past its length.
impl TryFrom<Vec<i16>> for Place {
    type Error = &'static str;

    fn try_from(numbers: Vec<i16>) -> Result<Self, Self::Error> {
        match numbers[..] {
            [x, y] => Ok(Self([x, y])),
            _ => Err("a place is two numbers, as in [180, 240]"),
        }
    }
}

impl From<Place> for Vec<i16> {
    fn from(place: Place) -> Self {
        place.0.to_vec()
    }
}

impl Place {
    pub fn position(self) -> Vec2 {
        Vec2::from(self.0.map(f32::from))
    }

    fn check(self, key: impl Display) -> Checked {
        let position = self.position();
        if position.clamp(FIELD.min, FIELD.max) != position {
            let cause = format!("{position} is outside the field, which is 360 by 480");
            return refuse(key, cause);
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub from: Place,
    pub to: Place,
}

/// A laser that stands still. Echoes and fire pass through it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fence {
    pub from: Place,
    pub to: Place,
    /// Makes it a door, which is open while a ship or an echo covers this place.
    pub pedal: Option<Place>,
    /// Makes it a gate, which is open until the ship has passed through it.
    #[serde(default)]
    pub gate: bool,
    /// It opens for good at this time.
    pub until: Option<u16>,
}

impl Fence {
    fn check(&self) -> Checked {
        self.from.check("from")?;
        self.to.check("to")?;
        if let Some(pedal) = self.pedal {
            pedal.check("pedal")?;
        }
        let kinds = [self.pedal.is_some(), self.gate, self.until.is_some()];
        let is_of_one_kind = kinds.iter().filter(|&&is| is).count() <= 1;
        let rule = "a fence has at most one of `pedal`, `gate` and `until`";
        require(is_of_one_kind, "", rule)
    }
}

impl Room {
    pub fn check(&self) -> Result<()> {
        Ok(self.check_fields()?)
    }

    /// As [`check`](Self::check), with the key of the value at fault.
    pub fn check_fields(&self) -> Checked {
        require(self.theme < 5, "theme", "a room's theme is from 0 to 4")?;
        let has_time = self.seconds != Some(0);
        require(has_time, "seconds", "a room's `seconds` is at least 1")?;
        self.check_counts()?;
        self.check_places()?;
        for (index, fence) in self.fences.iter().enumerate() {
            within(
                format_args!("fences.{index}"),
                format_args!("fence {}", index + 1),
                fence.check(),
            )?;
        }
        check_waves("waves", &self.waves)?;
        for (index, advice) in self.advice.iter().enumerate() {
            within(
                format_args!("advice.{index}"),
                format_args!("advice {}", index + 1),
                check_hint("say", &advice.say),
            )?;
        }
        check_hint("hint", &self.hint)?;
        check_name("name", &self.name)?;
        let rule = "there is nothing to do: give the room `waves`, `plates`, `notes` or `bars`";
        require(self.has_task(), "goal", rule)
    }

    fn has_task(&self) -> bool {
        let things = self.waves.len() + self.plates.len() + self.notes.len() + self.bars.len();
        things > 0 || !matches!(self.goal, Goal::Clear | Goal::Laser)
    }

    fn check_counts(&self) -> Checked {
        let lists = [
            ("waves", self.waves.len(), 20),
            ("plates", self.plates.len(), 4),
            ("notes", self.notes.len(), MOST_NOTES),
            ("bars", self.bars.len(), 16),
            ("fences", self.fences.len(), MOST_FENCES),
        ];
        for (key, count, most) in lists {
            if count > most {
                return refuse(key, format!("a room has at most {most} {key}"));
            }
        }
        let rule = "a room has at most 8 pieces of advice";
        require(self.advice.len() <= 8, "advice", rule)
    }

    fn check_places(&self) -> Checked {
        if let Some(start) = self.start {
            start.check("start")?;
        }
        for (list, places) in [("plates", &self.plates), ("notes", &self.notes)] {
            for (index, place) in places.iter().enumerate() {
                place.check(format_args!("{list}.{index}"))?;
            }
        }
        for (index, line) in self.bars.iter().enumerate() {
            line.from.check(format_args!("bars.{index}.from"))?;
            line.to.check(format_args!("bars.{index}.to"))?;
        }
        Ok(())
    }
}

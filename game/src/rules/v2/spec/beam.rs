//! A laser that is fired again and again.

use super::limits::{Checked, require};
use crate::rules::v2::plan::Difficulty;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Beam {
    /// In degrees, clockwise from up as in BulletML. Without one, it is aimed at a ship.
    pub angle: Option<i16>,
    /// How many are fired together, as a fan around that angle.
    pub count: u8,
    /// The degrees between those.
    pub spread: i16,
    /// Degrees a second, clockwise.
    pub turn: i16,
    /// When it is first fired.
    pub after: u16,
    /// The time from one firing to the next.
    pub every: u16,
    /// For how long it is a harmless thin line.
    pub warning: u16,
    /// For how long it is harmful after that.
    pub lasting: u16,
    pub width: u8,
    /// The easiest difficulty on which it is fired.
    pub from: Difficulty,
}

impl Beam {
    pub const AIMED: Self = Self {
        angle: None,
        count: 1,
        spread: 0,
        turn: 0,
        after: 60,
        every: 180,
        warning: 50,
        lasting: 35,
        width: 9,
        from: Difficulty::Easy,
    };

    /// Whether it is fired this long after its owner began to fight.
    pub fn is_due(&self, time: u32, difficulty: Difficulty) -> bool {
        let Some(since_first) = time.checked_sub(self.after.into()) else {
            return false;
        };
        difficulty as u8 >= self.from as u8 && since_first.is_multiple_of(self.every.into())
    }

    pub fn check(&self) -> Checked {
        require(
            self.every >= 10,
            "every",
            "a laser's `every` is at least 10",
        )?;
        let is_fan = (1..=16).contains(&self.count);
        require(is_fan, "count", "a laser's `count` is from 1 to 16")
    }
}

impl Default for Beam {
    fn default() -> Self {
        Self::AIMED
    }
}

//! A stage: waves, a mid-boss, more waves and a boss.

use super::boss::{Boss, Phase};
use super::limits::{Checked, check_name, require, within};
use super::wave::{Wave, check_waves};
use serde::{Deserialize, Serialize};
use tierce::Result;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub name: String,
    /// Which backdrop, colours and music it has, from 0 to 4.
    pub theme: u8,
    /// The waves before the mid-boss.
    pub opening: Vec<Wave>,
    pub midboss: Boss,
    /// The waves between the mid-boss and the boss.
    pub closing: Vec<Wave>,
    pub boss: Boss,
}

impl Stage {
    /// The mid-boss's phases, then the boss's.
    pub fn phases(&self) -> impl Iterator<Item = &Phase> {
        self.midboss.phases.iter().chain(&self.boss.phases)
    }

    pub fn waves(&self) -> impl Iterator<Item = &Wave> {
        self.opening.iter().chain(&self.closing)
    }

    pub fn check(&self) -> Result<()> {
        Ok(self.check_fields()?)
    }

    /// As [`check`](Self::check), with the key of the value at fault.
    pub fn check_fields(&self) -> Checked {
        require(self.theme < 5, "theme", "a stage's theme is from 0 to 4")?;
        let waves = self.waves().count();
        require(waves <= 200, "opening", "a stage has at most 200 waves")?;
        check_waves("opening", &self.opening)?;
        check_waves("closing", &self.closing)?;
        for (key, boss) in [("midboss", &self.midboss), ("boss", &self.boss)] {
            within(format_args!("{key}"), format_args!("`{key}`"), boss.check())?;
        }
        check_name("name", &self.name)
    }
}

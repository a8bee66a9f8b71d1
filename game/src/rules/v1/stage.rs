//! Stages, as the files in `resources/stages` describe them. Times are in ticks.

use serde::{Deserialize, Serialize};
use tierce::{Error, Result};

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

/// Enemies that enter one after another.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// When the first enters.
    pub at: u16,
    pub enemy: Kind,
    pub route: Route,
    /// What each fires: a file in `resources/patterns`, without its `.xml`.
    pub pattern: String,
    /// Where the first enters: across the top, or down the side for `cross`.
    pub x: i16,
    /// How many follow the first.
    #[serde(default)]
    pub more: u8,
    /// The time between them.
    #[serde(default)]
    pub every: u8,
    /// How far each enters from the one before.
    #[serde(default)]
    pub step: i8,
    #[serde(default)]
    pub side: Side,
}

/// The kinds of enemy, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Dart,
    Kite,
    Hive,
    Tower,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Route {
    /// Straight down.
    Dive,
    /// Down, then curving away to the side.
    Swoop,
    /// Down, swinging from side to side.
    Weave,
    /// From one side to the other.
    Cross,
    /// A little way in, where it waits, and back out.
    Hover,
    /// Slowly down.
    Drift,
}

/// `Right` mirrors a wave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    #[default]
    Left,
    Right,
    Both,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    pub name: String,
    /// The seed of its look.
    pub shape: u32,
    pub phases: Vec<Phase>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    pub name: String,
    /// The pattern fired from the middle.
    pub core: String,
    /// Patterns that are each fired from both wings.
    #[serde(default)]
    pub wings: Vec<String>,
    /// The laser takes off 300 a second.
    pub health: u16,
    /// After this long it ends unbeaten.
    pub seconds: u8,
    /// How far the boss swings to each side.
    #[serde(default)]
    pub sway: u8,
}

impl Stage {
    /// The mid-boss's phases, then the boss's.
    pub fn phases(&self) -> impl Iterator<Item = &Phase> {
        self.midboss.phases.iter().chain(&self.boss.phases)
    }

    fn waves(&self) -> impl Iterator<Item = &Wave> {
        self.opening.iter().chain(&self.closing)
    }

    /// The name of every pattern that it fires, with repeats.
    pub fn pattern_names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for wave in self.waves() {
            names.push(wave.pattern.as_str());
        }
        for phase in self.phases() {
            for wing in &phase.wings {
                names.push(wing);
            }
            names.push(&phase.core);
        }
        names
    }

    /// Checks the limits that keep a stage playable, and cheap to hash and to show.
    pub fn check(&self) -> Result<()> {
        require(self.theme < 5, "a stage's theme is from 0 to 4")?;
        let waves = self.opening.len() + self.closing.len();
        require(waves <= 200, "a stage has at most 200 waves")?;
        for wave in self.waves() {
            require(wave.more < 50, "a wave has at most 50 enemies")?;
        }
        for boss in [&self.midboss, &self.boss] {
            let phases = boss.phases.len();
            require((1..=9).contains(&phases), "a boss has 1 to 9 phases")?;
        }
        for phase in self.phases() {
            let can_be_fought = phase.health > 0 && phase.seconds > 0;
            require(can_be_fought, "a phase needs health and seconds")?;
        }
        for phase in self.phases() {
            let wings = phase.wings.len();
            require(wings <= 4, "a phase has at most 4 wing patterns")?;
        }
        self.check_names()
    }

    fn check_names(&self) -> Result<()> {
        let mut names = self.pattern_names();
        names.push(&self.name);
        names.push(&self.midboss.name);
        names.push(&self.boss.name);
        for phase in self.phases() {
            names.push(&phase.name);
        }
        for name in names {
            let length = name.chars().count();
            require(length <= 40, "a name has at most 40 characters")?;
        }
        Ok(())
    }
}

fn require(holds: bool, rule: &str) -> Result<()> {
    if holds {
        Ok(())
    } else {
        Err(Error::invalid(rule))
    }
}

//! Stages, as the files in `resources/stages` describe them. Times are in ticks.

use serde::{Deserialize, Serialize};
use tierce::{Error, Result};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub name: String,
    /// Which backdrop, colours and music it has, from 0 to 4.
    pub theme: u8,
    pub opening: Vec<Wave>,
    pub midboss: Boss,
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
    Dive,
    Swoop,
    Weave,
    Cross,
    Hover,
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
    fn waves(&self) -> impl Iterator<Item = &Wave> {
        self.opening.iter().chain(&self.closing)
    }

    pub fn phases(&self) -> impl Iterator<Item = &Phase> {
        self.midboss.phases.iter().chain(&self.boss.phases)
    }

    pub fn pattern_names(&self) -> impl Iterator<Item = &str> {
        let guns = self
            .phases()
            .flat_map(|phase| phase.wings.iter().chain([&phase.core]));
        self.waves()
            .map(|wave| &wave.pattern)
            .chain(guns)
            .map(String::as_str)
    }

    pub fn check(&self) -> Result<()> {
        let names = [&self.name, &self.midboss.name, &self.boss.name].into_iter();
        let mut names = names
            .chain(self.phases().map(|phase| &phase.name))
            .map(String::as_str)
            .chain(self.pattern_names());
        let rules = [
            (self.theme < 5, "a stage's theme is from 0 to 4"),
            (self.waves().count() <= 200, "a stage has at most 200 waves"),
            (
                self.waves().all(|wave| wave.more < 50),
                "a wave has at most 50 enemies",
            ),
            (
                [&self.midboss, &self.boss]
                    .iter()
                    .all(|boss| (1..=9).contains(&boss.phases.len())),
                "a boss has 1 to 9 phases",
            ),
            (
                self.phases()
                    .all(|phase| phase.health > 0 && phase.seconds > 0),
                "a phase needs health and seconds",
            ),
            (
                self.phases().all(|phase| phase.wings.len() <= 4),
                "a phase has at most 4 wing patterns",
            ),
            (
                names.all(|name| name.chars().count() <= 40),
                "a name has at most 40 characters",
            ),
        ];
        rules
            .into_iter()
            .find(|rule| !rule.0)
            .map_or(Ok(()), |rule| Err(Error::invalid(rule.1)))
    }
}

//! The game's own options. The engine keeps the bindings and the display's settings.

use crate::rules::Difficulty;
use serde::{Deserialize, Serialize};
use std::time::Duration;
use tierce::app::{Context, Saved};
use tierce::audio::Group;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub name: String,
    /// From 0 to 10.
    pub music: u8,
    /// From 0 to 10.
    pub effects: u8,
    /// Whether a crowded screen slows the game.
    pub slowdown: bool,
    /// Whether flashing and shaking are reduced.
    pub calm: bool,
    pub difficulty: Difficulty,
    pub has_seen_controls: bool,
}

impl Default for Options {
    fn default() -> Self {
        let (name, difficulty) = ("PLAYER".into(), Difficulty::Easy);
        Self {
            name,
            music: 7,
            effects: 8,
            slowdown: false,
            calm: false,
            difficulty,
            has_seen_controls: false,
        }
    }
}

impl Saved for Options {
    const NAME: &str = "options";
    const IS_SETTINGS: bool = true;
}

impl Options {
    pub fn apply(&self, context: &mut Context) {
        for (group, level) in [
            (Group::Music, self.music),
            (Group::Effects, self.effects),
            (Group::Interface, self.effects),
        ] {
            // Squared, so that the steps sound even.
            let level = f32::from(level.min(10)) / 10.0;
            context
                .audio()
                .set_volume(group, level * level, Duration::from_millis(30));
        }
    }
}

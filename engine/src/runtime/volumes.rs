//! The volumes that the player has chosen in the ready screen of options.

use crate::audio::{Audio, Group};
use crate::storage::{Saved, read_up_to};
use serde::{Deserialize, Deserializer, Serialize};
use std::time::Duration;

/// The highest level of a volume. The lowest is 0.
pub(crate) const FULL_VOLUME: u8 = 10;

/// A level that the player has never chosen is `None`, and its groups are left to the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Volumes {
    #[serde(default, deserialize_with = "read_level")]
    pub music: Option<u8>,
    /// All other sounds.
    #[serde(default, deserialize_with = "read_level")]
    pub effects: Option<u8>,
}

impl Saved for Volumes {
    const NAME: &'static str = "volumes";
    const IS_SETTINGS: bool = true;
}

impl Volumes {
    pub(super) fn apply(self, audio: &mut Audio, fade: Duration) {
        for (group, level) in [
            (Group::Music, self.music),
            (Group::Effects, self.effects),
            (Group::Interface, self.effects),
            (Group::Speech, self.effects),
        ] {
            if let Some(level) = level {
                audio.set_players_volume(group, gain(level), fade);
            }
        }
    }
}

fn read_level<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u8>, D::Error> {
    #[derive(Deserialize)]
    struct Level(#[serde(deserialize_with = "read_chosen_level")] u8);

    let level = Option::deserialize(deserializer)?;
    Ok(level.map(|Level(level)| level))
}

fn read_chosen_level<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    read_up_to(deserializer, FULL_VOLUME)
}

/// It is squared, so that the steps sound even.
fn gain(level: u8) -> f32 {
    let share = f32::from(level) / f32::from(FULL_VOLUME);
    share * share
}

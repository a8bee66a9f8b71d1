//! The volumes that the player has chosen in the ready screen of options.

use crate::audio::{Audio, Group};
use crate::storage::Saved;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// The highest level of a volume. The lowest is 0.
pub(crate) const FULL_VOLUME: u8 = 10;

/// A level that the player has never chosen is `None`, and its groups are left to the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Volumes {
    pub music: Option<u8>,
    /// All other sounds.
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

/// It is squared, so that the steps sound even.
fn gain(level: u8) -> f32 {
    let share = f32::from(level.min(FULL_VOLUME)) / f32::from(FULL_VOLUME);
    share * share
}

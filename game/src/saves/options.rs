//! The game's own options. The engine keeps the bindings and the display's settings.

use crate::rules::{Difficulty, ShipKind};
use serde::{Deserialize, Deserializer, Serialize, de};
use std::time::Duration;
use tierce::app::{Context, Saved};
use tierce::audio::Group;

/// The highest setting of a volume. The lowest is 0.
pub const FULL_VOLUME: u8 = 10;
/// A name of this many characters fits its column among the high scores.
pub const LONGEST_NAME: usize = 8;
/// A change of volume is spread over this long, so that it does not click.
const VOLUME_FADE: Duration = Duration::from_millis(30);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub name: String,
    /// The music's volume.
    #[serde(deserialize_with = "read_volume")]
    pub music: u8,
    /// The volume of all other sounds.
    #[serde(deserialize_with = "read_volume")]
    pub effects: u8,
    /// Whether a crowded screen slows the game.
    pub slowdown: bool,
    /// Whether flashing and shaking are reduced.
    pub calm: bool,
    /// The one last played.
    pub difficulty: Difficulty,
    /// The one last flown by the first player.
    pub ship: ShipKind,
    /// The one last flown by the second.
    pub partner_ship: ShipKind,
    /// Whether the lesson has been started, or passed over for another mode.
    pub has_met_lesson: bool,
    /// Only the first release reads it, to decide whether to show its page of controls.
    pub has_seen_controls: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            name: "PLAYER".into(),
            music: 7,
            effects: 8,
            slowdown: false,
            calm: false,
            difficulty: Difficulty::Easy,
            ship: ShipKind::Canon,
            partner_ship: ShipKind::Inversion,
            has_met_lesson: false,
            has_seen_controls: false,
        }
    }
}

impl Saved for Options {
    const NAME: &str = "options";
    const IS_SETTINGS: bool = true;
}

impl Options {
    pub fn note_lesson_met(&mut self) {
        self.has_met_lesson = true;
        self.has_seen_controls = true;
    }

    pub fn apply_volumes(&self, context: &mut Context) {
        let audio = context.audio();
        audio.set_volume(Group::Music, gain(self.music), VOLUME_FADE);
        audio.set_volume(Group::Effects, gain(self.effects), VOLUME_FADE);
        audio.set_volume(Group::Interface, gain(self.effects), VOLUME_FADE);
    }
}

fn read_volume<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    match u8::deserialize(deserializer) {
        Ok(volume) if volume <= FULL_VOLUME => Ok(volume),
        _ => Err(de::Error::custom(format!(
            "expected a whole number from 0 to {FULL_VOLUME}"
        ))),
    }
}

/// It is squared, so that the steps sound even.
fn gain(volume: u8) -> f32 {
    let share = f32::from(volume) / f32::from(FULL_VOLUME);
    share * share
}

//! Loads sounds and music from a game's assets.

use super::assets::Assets;
use crate::audio::{Music, Sound};
use tierce_core::Result;

impl Assets {
    /// A WAV or Ogg file, decoded now.
    pub fn sound(&self, path: &str) -> Result<Sound> {
        self.load(path, Sound::from_bytes)
    }

    /// A WAV or Ogg file, decoded as it plays.
    pub fn music(&self, path: &str) -> Result<Music> {
        self.load(path, Music::from_bytes)
    }
}

//! Loads sounds and music from a game's assets.

use super::assets::Assets;
use crate::audio::{Music, Sound};
use tierce_core::Result;

impl Assets {
    /// A sound file, decoded now. [`Sound::from_bytes`] lists the formats.
    pub fn sound(&self, path: &str) -> Result<Sound> {
        self.load(path, |bytes| Sound::from_named_bytes(bytes, path))
    }

    /// A sound file, decoded as it plays.
    pub fn music(&self, path: &str) -> Result<Music> {
        self.load(path, |bytes| Music::from_named_bytes(bytes, path))
    }
}

//! Loads the mouse's cursors from a game's assets.

use super::assets::Assets;
use crate::graphics::Image;
use crate::input::Cursor;
use tierce_core::Result;

impl Assets {
    /// A PNG file as a [cursor](Cursor::picture), which points with the pixel `hot_spot`.
    pub fn cursor(&self, path: &str, hot_spot: [u32; 2]) -> Result<Cursor> {
        self.load(path, |bytes| {
            Cursor::picture(Image::from_png(bytes)?, hot_spot)
        })
    }
}

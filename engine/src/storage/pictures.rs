//! Loads pictures from a game's assets.

use super::assets::Assets;
use super::reloadable::Reloadable;
use crate::graphics::{Image, Texture};
use tierce_core::Result;

impl Assets {
    /// A PNG file.
    pub fn texture(&self, path: &str) -> Result<Texture> {
        let texture = Texture::new(self.load(path, Image::from_png)?);
        self.watch(path, texture.clone());
        Ok(texture)
    }
}

impl Reloadable for Texture {
    fn reload(&self, bytes: &[u8]) -> Result<()> {
        self.replace(Image::from_png(bytes)?);
        Ok(())
    }

    fn is_in_use(&self) -> bool {
        self.is_shared()
    }
}

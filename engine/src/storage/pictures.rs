//! Loads pictures from a game's assets.

use super::assets::Assets;
use super::reloadable::Reloadable;
#[cfg(feature = "aseprite")]
use crate::graphics::Aseprite;
use crate::graphics::{Image, Texture};
use tierce_core::Result;

impl Assets {
    /// A picture in any format that [`Image::from_bytes`] reads: PNG, and with their features JPEG
    /// and the first frame of an Aseprite file.
    pub fn texture(&self, path: &str) -> Result<Texture> {
        let texture = Texture::new(self.unlisted().load(path, Image::from_bytes)?);
        self.watch(path, texture.clone());
        Ok(texture)
    }

    /// An Aseprite file, with its visible layers flattened. It needs the feature `aseprite`.
    #[cfg(feature = "aseprite")]
    pub fn aseprite(&self, path: &str) -> Result<Aseprite> {
        self.load_aseprite(path, None)
    }

    /// As [`aseprite`](Self::aseprite), with only these layers, even if they are hidden. Each is a
    /// name, or a path such as `body/arm`. A group stands for the visible layers in it.
    #[cfg(feature = "aseprite")]
    pub fn aseprite_layers(&self, path: &str, layers: &[&str]) -> Result<Aseprite> {
        self.load_aseprite(path, Some(layers))
    }

    #[cfg(feature = "aseprite")]
    fn load_aseprite(&self, path: &str, layers: Option<&[&str]>) -> Result<Aseprite> {
        let sheet = self.load(path, |bytes| Aseprite::new(self.name(path), bytes, layers))?;
        self.watch(path, sheet.clone());
        Ok(sheet)
    }
}

impl Reloadable for Texture {
    fn reload(&self, bytes: &[u8]) -> Result<()> {
        self.replace(Image::from_bytes(bytes)?);
        Ok(())
    }

    fn is_in_use(&self) -> bool {
        self.is_shared()
    }
}

#[cfg(feature = "aseprite")]
impl Reloadable for Aseprite {
    fn reload(&self, bytes: &[u8]) -> Result<()> {
        self.replace(bytes)
    }

    fn is_in_use(&self) -> bool {
        self.is_shared()
    }
}

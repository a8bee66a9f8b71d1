//! The texture for one of a map's pictures.

use crate::graphics::{Filter, Image, Texture};
use crate::maps::data::Picture;
use crate::storage::Assets;
use std::sync::{Arc, Weak};

pub(super) struct PictureTexture {
    /// What is drawn. There is none if the file could not be read.
    pub texture: Option<Texture>,
    keying: Option<Keying>,
}

/// How a picture with a transparent colour follows its file.
struct Keying {
    source: Texture,
    transparent: [u8; 4],
    /// The source's image when the texture was made from it.
    seen: Weak<Image>,
}

impl PictureTexture {
    /// A picture that cannot be read is a warning. An old replay may name one that is gone.
    pub fn load(assets: &Assets, picture: &Picture, filter: Filter) -> Self {
        let mut loaded = Self {
            texture: None,
            keying: None,
        };
        match (assets.texture(&picture.path), picture.transparent) {
            (Err(error), _) => log::warn!("{error}"),
            (Ok(texture), None) => loaded.texture = Some(texture.with_filter(filter)),
            (Ok(source), Some(transparent)) => {
                loaded.keying = Some(Keying {
                    source,
                    transparent,
                    seen: Weak::new(),
                });
                loaded.refresh(filter);
            }
        }
        loaded
    }

    /// Takes the transparent colour out again if the file was reloaded.
    pub fn refresh(&mut self, filter: Filter) {
        let Some(image) = self.keying.as_mut().and_then(Keying::new_image) else {
            return;
        };
        match &self.texture {
            Some(texture) => texture.replace(image),
            None => self.texture = Some(Texture::new(image).with_filter(filter)),
        }
    }
}

impl Keying {
    fn new_image(&mut self) -> Option<Image> {
        let source = self.source.image()?;
        if Arc::as_ptr(&source) == self.seen.as_ptr() {
            return None;
        }
        self.seen = Arc::downgrade(&source);
        let mut image = Image::clone(&source);
        for pixel in &mut image.pixels {
            if *pixel == self.transparent {
                *pixel = [0; 4];
            }
        }
        Some(image)
    }
}

//! Images that can be drawn, and images that can be drawn into.

use super::{Image, fresh_id};
use crate::Result;
use glam::{Vec2, vec2};
use std::sync::{Arc, Mutex, PoisonError};

/// How a texture is sampled when it is scaled or turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Filter {
    /// Smoothly.
    #[default]
    Linear,
    /// In sharp blocks, for pixel art.
    Nearest,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Pixels(Arc<Image>),
    Target(u32, u32),
}

impl Content {
    pub fn size(&self) -> (u32, u32) {
        match self {
            Self::Pixels(image) => image.size(),
            &Self::Target(width, height) => (width, height),
        }
    }
}

/// An image that a canvas can draw. Clones are cheap and share it.
///
/// It reaches the GPU when first drawn, packed into an atlas with others so that they batch, and
/// leaves when its last clone is dropped.
#[derive(Clone, Debug)]
pub struct Texture {
    pub(super) id: u64,
    pub(super) filter: Filter,
    /// With the number of times that it has been replaced.
    pub(super) content: Arc<Mutex<(Content, u32)>>,
}

impl Texture {
    /// A texture that shows this image.
    pub fn new(image: Image) -> Self {
        Self::of(Content::Pixels(image.into()))
    }

    fn of(content: Content) -> Self {
        Self {
            id: fresh_id(),
            filter: Filter::default(),
            content: Arc::new(Mutex::new((content, 0))),
        }
    }

    /// The same image, sampled in another way.
    #[must_use]
    pub fn with_filter(self, filter: Filter) -> Self {
        Self {
            id: fresh_id(),
            filter,
            ..self
        }
    }

    /// Shows another image, of any size, in every clone from the next frame on.
    pub fn replace(&self, image: Image) {
        let mut content = self.content.lock().unwrap_or_else(PoisonError::into_inner);
        *content = (Content::Pixels(image.into()), content.1.wrapping_add(1));
    }

    /// The size in pixels.
    pub fn size(&self) -> Vec2 {
        let (width, height) = self.content().0.size();
        vec2(width as f32, height as f32)
    }

    pub(crate) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.content) > 1
    }

    pub(super) fn content(&self) -> (Content, u32) {
        self.content
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }
}

/// A texture that can be [drawn into](super::Canvas::with_target). It starts transparent, keeps its
/// pixels from frame to frame, and is the right way up.
#[derive(Clone, Debug)]
pub struct Target(Texture);

impl Target {
    /// A target of this size in pixels.
    ///
    /// # Errors
    /// Unless each side is from 1 to 8192.
    pub fn new(width: u32, height: u32, filter: Filter) -> Result<Self> {
        Image::check_size(width, height)?;
        Ok(Self(
            Texture::of(Content::Target(width, height)).with_filter(filter),
        ))
    }

    /// What has been drawn into it.
    pub fn texture(&self) -> &Texture {
        &self.0
    }
}

//! Images that can be drawn, and images that can be drawn into.
//!
//! Both are only handles. A canvas's atlas gives them room on the GPU when they are first drawn.

use super::filter::{Filter, FilteredId};
use super::id::fresh_id;
use super::image::Image;
use glam::{Vec2, vec2};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tierce_core::Result;

/// What a texture holds at one moment.
#[derive(Clone, Debug)]
pub(super) struct Content {
    pub size: [u32; 2],
    /// The pixels that it starts with. A new target has none.
    pub image: Option<Arc<Image>>,
    pub is_target: bool,
    /// How many times the image has been replaced.
    pub version: u32,
}

/// What the clones of a texture share, whatever their filters.
#[derive(Debug)]
pub(super) struct SharedContent(Mutex<Content>);

impl SharedContent {
    pub fn lock(&self) -> MutexGuard<'_, Content> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An image that a canvas can draw. Clones are cheap and share it.
///
/// It reaches the GPU when first drawn, packed into an atlas with others so that they batch, and
/// leaves when its last clone is dropped.
#[derive(Clone, Debug)]
pub struct Texture {
    /// All clones have the same id, and each has its own filter.
    pub(super) id: FilteredId,
    pub(super) content: Arc<SharedContent>,
}

impl Texture {
    /// A texture that shows this image.
    pub fn new(image: Image) -> Self {
        Self::from_content(Content {
            size: image.size().into(),
            image: Some(Arc::new(image)),
            is_target: false,
            version: 0,
        })
    }

    fn from_content(content: Content) -> Self {
        Self {
            id: FilteredId::new(fresh_id(), Filter::default()),
            content: Arc::new(SharedContent(Mutex::new(content))),
        }
    }

    /// The same image, sampled in another way. It still counts as a clone: it is not stored twice,
    /// and shows whatever replaces the image or is drawn into its [`Target`]. Other clones keep
    /// their filters.
    #[must_use]
    pub fn with_filter(mut self, filter: Filter) -> Self {
        self.id = FilteredId::new(self.id.id(), filter);
        self
    }

    /// Shows another image, of any size, in every clone from the next frame on.
    /// [`size`](Self::size) changes at once.
    ///
    /// A [`Target`] whose texture this is takes the image's size and pixels. Whatever is drawn into
    /// it afterwards goes on top of them, even in the same frame.
    pub fn replace(&self, image: Image) {
        let mut content = self.content.lock();
        content.size = image.size().into();
        content.image = Some(Arc::new(image));
        content.version = content.version.wrapping_add(1);
    }

    /// The size in pixels.
    pub fn size(&self) -> Vec2 {
        let [width, height] = self.content.lock().size;
        vec2(width as f32, height as f32)
    }

    /// Whether another clone of it exists.
    pub(crate) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.content) > 1
    }
}

/// A texture that can be [drawn into](crate::graphics::Canvas::with_target). It starts transparent,
/// keeps its pixels from frame to frame, and is the right way up.
///
/// What is drawn into it stays on the GPU, so only the window that drew it can show it.
#[derive(Clone, Debug)]
pub struct Target(Texture);

impl Target {
    /// A target of this size in pixels.
    ///
    /// # Errors
    /// Unless each side is from 1 to 8192.
    pub fn new(width: u32, height: u32, filter: Filter) -> Result<Self> {
        Image::check_size(width, height)?;
        Ok(Self::of_valid_size([width, height], filter))
    }

    pub(super) fn of_valid_size(size: [u32; 2], filter: Filter) -> Self {
        let texture = Texture::from_content(Content {
            size,
            image: None,
            is_target: true,
            version: 0,
        });
        Self(texture.with_filter(filter))
    }

    /// What has been drawn into it.
    pub fn texture(&self) -> &Texture {
        &self.0
    }
}

//! How textures are sampled.
//!
//! A filter belongs to the handle that is drawn, not to the pixels, so one copy of an image on the
//! GPU serves both filters.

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

/// The id of a texture or of a page, with the filter to sample it by. The two share one word, since
/// drawing a sprite compares two pairs of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FilteredId(u64);

impl FilteredId {
    /// No texture or page has the id zero.
    pub const NONE: Self = Self(0);
    /// Ids count up from 1, so none reaches the top bit.
    const NEAREST_BIT: u64 = 1 << 63;

    pub fn new(id: u64, filter: Filter) -> Self {
        match filter {
            Filter::Linear => Self(id),
            Filter::Nearest => Self(id | Self::NEAREST_BIT),
        }
    }

    #[inline(always)]
    pub fn id(self) -> u64 {
        self.0 & !Self::NEAREST_BIT
    }

    pub fn filter(self) -> Filter {
        if self.0 & Self::NEAREST_BIT == 0 {
            Filter::Linear
        } else {
            Filter::Nearest
        }
    }
}

//! How textures are sampled.
//!
//! A filter belongs to the handle that is drawn, not to the pixels, so one copy of an image on the
//! GPU serves every filter.

/// How a texture is sampled when it is scaled or turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Filter {
    /// Smoothly.
    #[default]
    Linear,
    /// In sharp blocks, for pixel art.
    Nearest,
    /// Smoothly, and without shimmering when it is drawn at less than half its size. The GPU keeps
    /// *mipmaps* for that: copies at a half, a quarter and so on, which take a third more memory.
    /// Such a texture shares no atlas page, so each starts a batch.
    Mipmaps,
}

/// The id of a texture or of a page, with the filter to sample it by. The two share one word, since
/// drawing a sprite compares two pairs of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FilteredId(u64);

impl FilteredId {
    /// No texture or page has the id zero.
    pub const NONE: Self = Self(0);
    /// Ids count up from 1, so none reaches the top two bits.
    const NEAREST_BIT: u64 = 1 << 63;
    const MIPMAPS_BIT: u64 = 1 << 62;

    pub fn new(id: u64, filter: Filter) -> Self {
        match filter {
            Filter::Linear => Self(id),
            Filter::Nearest => Self(id | Self::NEAREST_BIT),
            Filter::Mipmaps => Self(id | Self::MIPMAPS_BIT),
        }
    }

    #[inline(always)]
    pub fn id(self) -> u64 {
        self.0 & !(Self::NEAREST_BIT | Self::MIPMAPS_BIT)
    }

    pub fn filter(self) -> Filter {
        if self.0 & Self::NEAREST_BIT != 0 {
            Filter::Nearest
        } else if self.0 & Self::MIPMAPS_BIT != 0 {
            Filter::Mipmaps
        } else {
            Filter::Linear
        }
    }
}

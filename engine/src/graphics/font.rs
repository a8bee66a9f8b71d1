//! Fonts. A *face* is one typeface in a font file, and a [`Font`] is a list of faces to try in turn.

use super::id::fresh_id;
use super::rasterizer::{self, Rasterizer, SizedGlyph};
use std::fmt;
use std::sync::{Arc, LazyLock};
use swash::proxy::CharmapProxy;
use swash::scale::ScaleContext;
use swash::scale::image::Image as Rendered;
use swash::{CacheKey, FontRef, NormalizedCoord};
use tierce_core::{Error, Result};

/// The weight that is called regular.
const REGULAR_WEIGHT: f32 = 400.0;

type FileBytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// One typeface in a file. Clones are cheap.
#[derive(Clone)]
pub(super) struct Face {
    file: FileBytes,
    /// Where in the file it starts.
    offset: u32,
    key: CacheKey,
    /// Where its table of characters is. Finding that takes longer than looking a character up.
    charmap: CharmapProxy,
    rasterizer: Rasterizer,
}

impl Face {
    /// The face at this index in a file, or `None` if there is no valid one.
    pub fn new(file: FileBytes, index: usize) -> Option<Self> {
        Self::with_rasterizer(file, index, rasterizer::rasterize)
    }

    #[cfg(not(web))]
    fn built_in() -> Option<Self> {
        Self::new(Arc::new(epaint_default_fonts::HACK_REGULAR), 0)
    }

    #[cfg(web)]
    fn built_in() -> Option<Self> {
        use super::page_font::{FILE, rasterize};
        Self::with_rasterizer(Arc::new(FILE), 0, rasterize)
    }

    fn with_rasterizer(file: FileBytes, index: usize, rasterizer: Rasterizer) -> Option<Self> {
        let font = FontRef::from_index((*file).as_ref(), index)?;
        // Every length in the face is divided by this.
        if font.metrics(&[]).units_per_em == 0 {
            return None;
        }
        Some(Self {
            offset: font.offset,
            key: font.key,
            charmap: CharmapProxy::from_font(&font),
            file,
            rasterizer,
        })
    }

    /// A number that only its clones share.
    pub fn id(&self) -> u64 {
        self.key.value()
    }

    pub fn as_swash(&self) -> FontRef<'_> {
        FontRef {
            data: (*self.file).as_ref(),
            offset: self.offset,
            key: self.key,
        }
    }

    /// Where on its axes a variable font is regular. Its own default may be its thinnest.
    pub fn regular_coordinates(&self) -> impl Iterator<Item = NormalizedCoord> {
        let axes = self.as_swash().variations();
        axes.normalized_coords([("wght", REGULAR_WEIGHT)])
    }

    pub fn has(&self, character: char) -> bool {
        let charmap = self.charmap.materialize(&self.as_swash());
        // Glyph 0 is the box that stands for a missing character.
        charmap.map(character) != 0
    }

    pub fn rasterize(
        &self,
        context: &mut ScaleContext,
        glyph: u16,
        pixels_per_em: f32,
    ) -> Option<Rendered> {
        let glyph = SizedGlyph {
            font: self.as_swash(),
            coordinates: self.regular_coordinates().collect(),
            id: glyph,
            pixels_per_em,
        };
        (self.rasterizer)(context, &glyph)
    }
}

/// A typeface with its fallbacks. Clones are cheap. The default is built in: Hack, a monospace.
///
/// A character that none of them has is taken from the system's fonts, so other scripts and emoji
/// show where those are installed. To be sure of it, ship a [fallback](Self::with_fallback).
/// A variable font is drawn at its regular weight.
#[derive(Clone)]
pub struct Font {
    pub(super) id: u64,
    /// Never empty.
    faces: Arc<[Face]>,
}

impl Font {
    /// Reads a TTF or OTF file, or the first font of a collection.
    ///
    /// # Errors
    /// If it is none of these.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self> {
        Self::from_file(Arc::new(bytes))
    }

    fn from_file(file: FileBytes) -> Result<Self> {
        let Some(face) = Face::new(file, 0) else {
            return Err(Error::invalid("it is not a TTF or OTF font"));
        };
        Ok(Self::of_face(face))
    }

    fn of_face(face: Face) -> Self {
        Self {
            id: fresh_id(),
            faces: Arc::new([face]),
        }
    }

    /// This font, with another for the characters that it lacks.
    #[must_use]
    pub fn with_fallback(&self, fallback: &Self) -> Self {
        let mut faces = self.faces.to_vec();
        faces.extend_from_slice(&fallback.faces);
        Self {
            id: fresh_id(),
            faces: faces.into(),
        }
    }

    pub(super) fn built_in() -> &'static Self {
        static FONT: LazyLock<Font> =
            LazyLock::new(|| Font::of_face(Face::built_in().expect("the built-in font is valid")));
        &FONT
    }

    /// The face that sets the height of lines, and draws the box for a missing character.
    pub(super) fn primary_face(&self) -> &Face {
        &self.faces[0]
    }

    /// The first of its faces that has this character.
    pub(super) fn face_for(&self, character: char) -> Option<&Face> {
        self.faces.iter().find(|face| face.has(character))
    }
}

impl Default for Font {
    fn default() -> Self {
        Self::built_in().clone()
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Font({} faces)", self.faces.len())
    }
}

//! Fonts, and finding one that has a character.

use super::fresh_id;
use crate::{Error, Result};
use std::sync::{Arc, LazyLock};
use swash::{CacheKey, FontRef};

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// One typeface in a file.
#[derive(Clone)]
pub(super) struct Face {
    bytes: Bytes,
    offset: u32,
    pub key: CacheKey,
}

impl Face {
    fn new(bytes: Bytes, index: usize) -> Option<Self> {
        let font = FontRef::from_index((*bytes).as_ref(), index)
            .filter(|font| font.metrics(&[]).units_per_em > 0)?;
        Some(Self {
            offset: font.offset,
            key: font.key,
            bytes,
        })
    }

    pub fn font(&self) -> FontRef<'_> {
        FontRef {
            data: (*self.bytes).as_ref(),
            offset: self.offset,
            key: self.key,
        }
    }

    pub fn has(&self, character: char) -> bool {
        self.font().charmap().map(character) != 0
    }
}

/// A typeface with its fallbacks. Clones are cheap. The default is built in: Hack, a monospace.
///
/// A character that none of them has is taken from the system's fonts, so Japanese, Korean and
/// Chinese show where those are installed. To be sure of it, ship a [fallback](Self::with_fallback).
#[derive(Clone)]
pub struct Font {
    pub(super) id: u64,
    pub(super) faces: Arc<[Face]>,
}

impl Font {
    /// Reads a TTF or OTF file, or the first font of a collection.
    ///
    /// # Errors
    /// If it is none of these.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self> {
        let face = Face::new(Arc::new(bytes), 0)
            .ok_or_else(|| Error::invalid("it is not a TTF or OTF font"))?;
        Ok(Self {
            id: fresh_id(),
            faces: [face].into(),
        })
    }

    /// This font, with another for the characters that it lacks.
    #[must_use]
    pub fn with_fallback(&self, fallback: &Self) -> Self {
        Self {
            id: fresh_id(),
            faces: self
                .faces
                .iter()
                .chain(fallback.faces.iter())
                .cloned()
                .collect(),
        }
    }

    pub(super) fn built_in() -> &'static Self {
        static FONT: LazyLock<Font> = LazyLock::new(|| {
            Font::from_bytes(epaint_default_fonts::HACK_REGULAR)
                .expect("the built-in font is valid")
        });
        &FONT
    }
}

impl Default for Font {
    fn default() -> Self {
        Self::built_in().clone()
    }
}

impl std::fmt::Debug for Font {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Font({} faces)", self.faces.len())
    }
}

/// The system's fonts, which are not looked at until a character is missing.
#[derive(Default)]
pub(super) struct SystemFonts {
    found: Vec<Face>,
    #[cfg(feature = "window")]
    library: Option<(fontique::Collection, fontique::SourceCache)>,
}

impl SystemFonts {
    pub fn face_for(&mut self, character: char) -> Option<Face> {
        if let Some(face) = self.found.iter().find(|face| face.has(character)) {
            return Some(face.clone());
        }
        self.search(character)
            .inspect(|face| self.found.push(face.clone()))
    }

    #[cfg(feature = "window")]
    fn search(&mut self, character: char) -> Option<Face> {
        use swash::text::{Codepoint, Script};
        // fontique takes ISO 15924 codes. Most are the OpenType tag with a capital.
        let mut code = match character.script() {
            Script::Hiragana => *b"hira",
            Script::Common | Script::Inherited => *b"hani",
            script => script.to_opentype().to_be_bytes(),
        };
        code[0].make_ascii_uppercase();
        let (collection, sources) = self.library.get_or_insert_default();
        let mut query = collection.query(sources);
        query.set_fallbacks(fontique::Script::from_bytes(code));
        let mut found = None;
        query.matches_with(|font| {
            found = Face::new(Arc::new(font.blob.clone()), font.index as usize)
                .filter(|face| face.has(character));
            if found.is_some() {
                fontique::QueryStatus::Stop
            } else {
                fontique::QueryStatus::Continue
            }
        });
        found
    }

    #[cfg(not(feature = "window"))]
    fn search(&mut self, _: char) -> Option<Face> {
        None
    }
}

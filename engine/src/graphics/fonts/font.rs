//! A [`Font`] is a list of faces to try in turn.

use super::face::Face;
use super::paragraph::NewShaper;
use super::{rasterizer, shaper};
use crate::graphics::id::fresh_id;
use fontique::Blob;
use std::fmt;
use std::sync::{Arc, LazyLock};
use tierce_core::Result;

/// A typeface with its fallbacks. Clones are cheap. The default is built in: Hack, a monospace.
///
/// A character that none of them has is taken from the system's fonts, so other scripts and emoji
/// show where those are installed. To be sure of it, ship a [fallback](Self::with_fallback).
/// A variable font is drawn at its regular weight.
#[derive(Clone)]
pub struct Font {
    pub(super) id: u64,
    /// Never empty.
    pub(super) faces: Arc<[Face]>,
    /// `None` for the built-in font in a page. Nothing else names the full shaper or the full
    /// rasteriser there, so a game that loads no font is linked with neither.
    pub(super) new_shaper: Option<NewShaper>,
}

impl Font {
    /// Reads a TTF or OTF file, or the first font of a collection.
    ///
    /// # Errors
    /// If it is none of these, or is cut short, or lacks a part that every font has.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self> {
        Self::from_file(Blob::new(Arc::new(bytes)))
    }

    fn from_file(file: Blob<u8>) -> Result<Self> {
        let face = Face::new(file, 0, rasterizer::rasterize)?;
        Ok(Self::of_face(face, Some(shaper::new)))
    }

    fn of_face(face: Face, new_shaper: Option<NewShaper>) -> Self {
        Self {
            id: fresh_id(),
            faces: Arc::new([face]),
            new_shaper,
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
            new_shaper: self.new_shaper.or(fallback.new_shaper),
        }
    }

    pub(in crate::graphics) fn built_in() -> &'static Self {
        static FONT: LazyLock<Font> =
            LazyLock::new(|| Font::read_built_in().expect("the built-in font is valid"));
        &FONT
    }

    #[cfg(not(web))]
    fn read_built_in() -> Result<Self> {
        Self::from_bytes(epaint_default_fonts::HACK_REGULAR)
    }

    #[cfg(web)]
    fn read_built_in() -> Result<Self> {
        use super::page_font::{FILE, rasterize};
        let face = Face::new(Blob::new(Arc::new(FILE)), 0, rasterize)?;
        Ok(Self::of_face(face, None))
    }

    /// The face that sets the height of lines, and draws the box for a missing character.
    pub(in crate::graphics) fn primary_face(&self) -> &Face {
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

#[cfg(test)]
mod tests {
    use super::*;

    const BARS: &[u8] = include_bytes!("../../../tests/data/bars.ttf");

    fn refusal(file: &[u8]) -> String {
        Font::from_bytes(file.to_vec()).unwrap_err().to_string()
    }

    #[test]
    fn a_file_that_is_no_usable_font_is_refused_with_the_reason() {
        assert!(refusal(b"").contains("not a TTF or OTF"));
        assert!(refusal(b"wOF2 and so on").contains("WOFF"));
        assert!(refusal(&BARS[..BARS.len() - 9]).contains("cut short"));

        let mut file = BARS.to_vec();
        let name = file.windows(4).position(|name| name == b"cmap").unwrap();
        file[name + 3] = b'q';
        assert!(refusal(&file).contains("damaged"));
    }
}

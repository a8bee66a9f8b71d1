//! The installed fonts, for characters that a game's own fonts lack.
//!
//! They are not looked at until a character is missing. A build without the `window` feature has none,
//! and a browser lends none.

use super::face::Face;
use fontique::Script;

/// A purpose for which the system suggests faces.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Script(Script),
    Emoji,
    /// Whatever the faces for a script lack, which is mostly symbols.
    General,
}

struct Suggestion {
    purpose: Purpose,
    faces: Vec<Face>,
}

#[derive(Default)]
pub(super) struct SystemFonts {
    /// Asking is slow, and allocates.
    known: Vec<Suggestion>,
    library: Option<Library>,
}

impl SystemFonts {
    /// The best comes first. The answer does not depend on what was asked before.
    pub fn faces_for(&mut self, purpose: Purpose) -> &[Face] {
        if let Some(index) = self.known.iter().position(|known| known.purpose == purpose) {
            return &self.known[index].faces;
        }
        let faces = self.library.get_or_insert_default().search(purpose);
        self.known.push(Suggestion { purpose, faces });
        &self.known[self.known.len() - 1].faces
    }
}

#[cfg(not(desktop))]
#[derive(Default)]
struct Library {}

#[cfg(not(desktop))]
impl Library {
    fn search(&mut self, _: Purpose) -> Vec<Face> {
        Vec::new()
    }
}

/// The list of installed fonts, and the files that have been read.
#[cfg(desktop)]
#[derive(Default)]
struct Library {
    collection: fontique::Collection,
    files: fontique::SourceCache,
    opened: Vec<Face>,
}

#[cfg(desktop)]
impl Library {
    fn search(&mut self, purpose: Purpose) -> Vec<Face> {
        use fontique::{GenericFamily, QueryStatus};

        let families = match purpose {
            Purpose::Script(script) => self.preferred_families(script),
            Purpose::Emoji => self.first_families(&[GenericFamily::Emoji]),
            Purpose::General => {
                self.first_families(&[GenericFamily::SansSerif, GenericFamily::Math])
            }
        };
        let mut query = self.collection.query(&mut self.files);
        query.set_families(families);
        if let Purpose::Script(script) = purpose {
            // fontique adds a Chinese or Japanese font, which has much punctuation and many symbols.
            query.set_fallbacks(script);
        }
        let mut faces = Vec::new();
        query.matches_with(|font| {
            faces.extend(open_once(font, &mut self.opened));
            QueryStatus::Continue
        });
        faces
    }

    /// Linux's own choice for these scripts is the first of Noto's by name, which is not the everyday
    /// style. For Hebrew it is the script of rabbinic commentaries.
    fn preferred_families(&mut self, script: Script) -> Vec<fontique::FamilyId> {
        let name = match &script.to_bytes() {
            b"Hebr" => "Noto Sans Hebrew",
            b"Laoo" => "Noto Sans Lao",
            b"Thai" => "Noto Sans Thai",
            _ => return Vec::new(),
        };
        Vec::from_iter(self.collection.family_id(name))
    }

    fn first_families(&mut self, kinds: &[fontique::GenericFamily]) -> Vec<fontique::FamilyId> {
        /// On Linux each kind lists nearly every installed font, and opening one takes milliseconds.
        const FAMILIES_OF_A_KIND: usize = 3;
        let mut families = Vec::new();
        for &kind in kinds {
            let all = self.collection.generic_families(kind);
            families.extend(all.take(FAMILIES_OF_A_KIND));
        }
        families
    }
}

/// A face may serve several purposes, and its glyphs should be made only once.
#[cfg(desktop)]
fn open_once(font: &fontique::QueryFont, opened: &mut Vec<Face>) -> Option<Face> {
    let is_same = |face: &&Face| face.file().id() == font.blob.id() && face.index() == font.index;
    if let Some(face) = opened.iter().find(is_same) {
        return Some(face.clone());
    }
    let face = Face::new(font.blob.clone(), font.index, super::rasterizer::rasterize).ok()?;
    opened.push(face.clone());
    Some(face)
}

//! Finds an installed font for a character that a game's own fonts lack.
//!
//! The system's fonts are not looked at until a character is missing. A build without the `window`
//! feature has none.

use super::font::Face;
use std::collections::BTreeSet;

#[derive(Default)]
pub(super) struct SystemFonts {
    found: Vec<Face>,
    /// Characters that were searched for in vain. A search is slow, and allocates.
    missing: BTreeSet<char>,
    #[cfg(feature = "window")]
    library: Option<Library>,
}

impl SystemFonts {
    pub fn face_for(&mut self, character: char) -> Option<Face> {
        if let Some(face) = self.found.iter().find(|face| face.has(character)) {
            return Some(face.clone());
        }
        if self.missing.contains(&character) {
            return None;
        }
        let Some(face) = self.search(character) else {
            self.missing.insert(character);
            return None;
        };
        self.found.push(face.clone());
        Some(face)
    }

    #[cfg(feature = "window")]
    fn search(&mut self, character: char) -> Option<Face> {
        self.library.get_or_insert_default().search(character)
    }

    #[cfg(not(feature = "window"))]
    fn search(&mut self, _: char) -> Option<Face> {
        None
    }
}

/// The list of installed fonts, and the files that have been read.
#[cfg(feature = "window")]
#[derive(Default)]
struct Library {
    collection: fontique::Collection,
    files: fontique::SourceCache,
}

#[cfg(feature = "window")]
impl Library {
    fn search(&mut self, character: char) -> Option<Face> {
        let mut query = self.collection.query(&mut self.files);
        query.set_fallbacks(script_of(character));
        let mut found = None;
        query.matches_with(|font| {
            let file = std::sync::Arc::new(font.blob.clone());
            match Face::new(file, font.index as usize) {
                Some(face) if face.has(character) => {
                    found = Some(face);
                    fontique::QueryStatus::Stop
                }
                _ => fontique::QueryStatus::Continue,
            }
        });
        found
    }
}

/// The writing system whose fonts are likeliest to have this character.
#[cfg(feature = "window")]
fn script_of(character: char) -> fontique::Script {
    use swash::text::{Codepoint, Script};
    // fontique takes ISO 15924 codes. Most are the OpenType tag with a capital.
    let mut code = match character.script() {
        Script::Hiragana => *b"hira",
        Script::Common | Script::Inherited => *b"hani",
        script => script.to_opentype().to_be_bytes(),
    };
    code[0].make_ascii_uppercase();
    fontique::Script::from_bytes(code)
}

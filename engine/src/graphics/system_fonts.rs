//! Finds an installed font for a character that a game's own fonts lack.
//!
//! The system's fonts are not looked at until a character is missing. A build without the `window`
//! feature has none, and a browser lends none.

use super::font::Face;
use std::collections::BTreeSet;
use swash::text::Codepoint;

/// Emoji from here on are pictures. Earlier ones, such as ⚠, are also symbols in ordinary fonts,
/// where they take the text's colour.
const FIRST_PICTURE: char = '\u{1f000}';

#[derive(Clone, Copy)]
enum FontKind {
    Text,
    Emoji,
}

/// What the searches among one kind of font have come to.
#[derive(Default)]
struct Searches {
    found: Vec<Face>,
    /// Characters that were searched for in vain. A search is slow, and allocates.
    missing: BTreeSet<char>,
}

#[derive(Default)]
pub(super) struct SystemFonts {
    text: Searches,
    emoji: Searches,
    library: Option<Library>,
}

impl SystemFonts {
    /// With `as_emoji`, the text has asked for a picture in place of a symbol.
    pub fn face_for(&mut self, character: char, as_emoji: bool) -> Option<Face> {
        let kinds: &[FontKind] = if !character.is_emoji() {
            &[FontKind::Text]
        } else if as_emoji || character >= FIRST_PICTURE {
            &[FontKind::Emoji, FontKind::Text]
        } else {
            &[FontKind::Text, FontKind::Emoji]
        };
        kinds.iter().find_map(|&kind| self.find(character, kind))
    }

    fn find(&mut self, character: char, kind: FontKind) -> Option<Face> {
        let searches = match kind {
            FontKind::Text => &mut self.text,
            FontKind::Emoji => &mut self.emoji,
        };
        if let Some(face) = searches.found.iter().find(|face| face.has(character)) {
            return Some(face.clone());
        }
        if searches.missing.contains(&character) {
            return None;
        }
        let library = self.library.get_or_insert_default();
        let Some(face) = library.search(character, kind) else {
            searches.missing.insert(character);
            return None;
        };
        searches.found.push(face.clone());
        Some(face)
    }
}

#[cfg(not(desktop))]
#[derive(Default)]
struct Library {}

#[cfg(not(desktop))]
impl Library {
    fn search(&mut self, _: char, _: FontKind) -> Option<Face> {
        None
    }
}

/// The list of installed fonts, and the files that have been read.
#[cfg(desktop)]
#[derive(Default)]
struct Library {
    collection: fontique::Collection,
    files: fontique::SourceCache,
}

#[cfg(desktop)]
impl Library {
    fn search(&mut self, character: char, kind: FontKind) -> Option<Face> {
        let mut query = self.collection.query(&mut self.files);
        match kind {
            FontKind::Text => query.set_fallbacks(script_of(character)),
            FontKind::Emoji => query.set_families([fontique::GenericFamily::Emoji]),
        }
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
#[cfg(desktop)]
fn script_of(character: char) -> fontique::Script {
    use swash::text::Script;
    // fontique takes ISO 15924 codes. All but these are swash's OpenType tag with a capital.
    let mut code = match character.script() {
        Script::Bengali => *b"beng",
        Script::Devanagari => *b"deva",
        Script::Gujarati => *b"gujr",
        Script::Gurmukhi => *b"guru",
        Script::Kannada => *b"knda",
        Script::Malayalam => *b"mlym",
        Script::Miao => *b"plrd",
        Script::Myanmar => *b"mymr",
        Script::Oriya => *b"orya",
        Script::Tamil => *b"taml",
        Script::Telugu => *b"telu",
        Script::Common | Script::Inherited => *b"hani",
        script => script.to_opentype().to_be_bytes(),
    };
    code[0].make_ascii_uppercase();
    fontique::Script::from_bytes(code)
}

#[cfg(all(test, desktop))]
mod tests {
    use super::*;
    use fontique::ScriptExt;
    use swash::text::Script;

    #[test]
    fn every_script_has_the_code_that_fontique_knows_it_by() {
        let mut checked = 0;
        for &(code, sample) in fontique::Script::all_samples() {
            let character = sample.chars().next().unwrap();
            // swash lacks the newest scripts.
            let script = character.script();
            if !matches!(script, Script::Unknown | Script::Common | Script::Inherited) {
                assert_eq!(script_of(character), code, "{script:?}");
                checked += 1;
            }
        }
        assert!(checked > 140, "{checked}");
    }
}

//! Shapes text in the built-in face, which has no kerning and no ligatures: a glyph for each character.
//!
//! For the characters that the face has, this gives what the full shaper does, in far less time.
//! It is also all the shaping that a page has, until its game loads a font.

use super::face::Face;
use super::paragraph::{Paragraph, SOFT_HYPHEN, is_unseen};

/// Whether the face has all of a text, and none of it is an accent that must join its letter.
pub(super) fn suffices(text: &str, face: &Face) -> bool {
    text.chars().all(|character| {
        let glyph = face.glyph_for(character);
        glyph.id != 0 && glyph.advance > 0.0
    })
}

pub(super) fn shape(text: &str, face: &Face, paragraph: &mut Paragraph) {
    let mut breaks = unicode_linebreak::linebreaks(text).peekable();
    for (start, character) in text.char_indices() {
        let may_start_line = breaks.next_if(|&(byte, _)| byte == start).is_some();
        if character == SOFT_HYPHEN {
            paragraph.add_soft_hyphen();
        } else if !is_unseen(character) {
            let mut cluster = paragraph.add_unshaped(character, face);
            cluster.may_start_line = may_start_line;
            paragraph.clusters.push(cluster);
        }
    }
}

//! Chooses the face for each *grapheme*: a character with its accents, or an emoji with its modifiers.
//!
//! The game's own faces come first and then the system's, always in the same order.

use super::face::Face;
use super::paragraph::is_unseen;
use super::system_fonts::{Purpose, SystemFonts};
use fontique::{Script, Synthesis};
use parley_engine::itemize::Segment;
use parley_engine::shape::CharCluster;
use parley_engine::{FontInstanceRef, FontSelector, ShapeOptions};

/// After a symbol, this asks for a coloured picture of it.
const EMOJI_STYLE: char = '\u{fe0f}';

pub(super) struct FaceChooser<'a> {
    pub own: &'a [Face],
    pub system: &'a mut SystemFonts,
    /// Each face that has been chosen, with the latest at the end.
    pub chosen: &'a mut Vec<Face>,
    /// Slanting and thickening, for which we never ask.
    pub synthesis: Synthesis,
}

impl FaceChooser<'_> {
    fn choose(&mut self, grapheme: &mut CharCluster, script: Script) -> Face {
        // Staying in one face lets the characters on either side be shaped together.
        if grapheme.chars().iter().all(|part| is_unseen(part.ch)) {
            return self.chosen.last().unwrap_or(&self.own[0]).clone();
        }
        if let Some(face) = self.colored_face(grapheme) {
            return face;
        }

        let purposes = if grapheme.is_emoji() {
            [Purpose::Emoji, Purpose::Script(script), Purpose::General]
        } else {
            [Purpose::Script(script), Purpose::General, Purpose::Emoji]
        };
        if let Some(face) = self.find(&purposes, &mut |face| covers(face, grapheme)) {
            return face;
        }
        // No face has all of it, so at least its first character should show.
        let first = grapheme.chars()[0].ch;
        let face = self.find(&purposes, &mut |face| face.has(first));
        face.unwrap_or_else(|| self.own[0].clone())
    }

    /// The face that draws an emoji in colour, even if an earlier one has it as a plain symbol. A game's
    /// plain symbol gives way to the system's picture only if the text asks for a picture.
    fn colored_face(&mut self, grapheme: &mut CharCluster) -> Option<Face> {
        if !grapheme.is_emoji() {
            return None;
        }
        let asks_for_picture = grapheme.chars().iter().any(|part| part.ch == EMOJI_STYLE);
        let mut suits = |face: &Face| face.has_colors() && covers(face, grapheme);
        if asks_for_picture {
            self.find(&[Purpose::Emoji], &mut suits)
        } else {
            self.find(&[], &mut suits)
        }
    }

    /// The first face that suits, among the game's and then among the system's for these purposes.
    fn find(&mut self, purposes: &[Purpose], suits: &mut dyn FnMut(&Face) -> bool) -> Option<Face> {
        if let Some(face) = self.own.iter().find(|face| suits(face)) {
            return Some(face.clone());
        }
        for &purpose in purposes {
            let faces = self.system.faces_for(purpose);
            if let Some(face) = faces.iter().find(|face| suits(face)) {
                return Some(face.clone());
            }
        }
        None
    }
}

/// An accented letter also counts if the face has it in two parts, or in one where the text has two.
fn covers(face: &Face, grapheme: &mut CharCluster) -> bool {
    let has = |character| face.has(character) || is_unseen(character);
    grapheme.calculate_coverage(has).is_complete()
}

impl FontSelector for FaceChooser<'_> {
    fn select_font(
        &mut self,
        segment: &Segment,
        _: &ShapeOptions<'_>,
        grapheme: &mut CharCluster,
    ) -> Option<FontInstanceRef<'_>> {
        let face = self.choose(grapheme, segment.script);
        self.chosen.retain(|earlier| earlier.id() != face.id());
        self.chosen.push(face);
        let face = self.chosen.last()?;
        Some(FontInstanceRef {
            data: face.file(),
            index: face.index(),
            synthesis: &self.synthesis,
        })
    }
}

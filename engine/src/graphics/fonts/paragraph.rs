//! A paragraph as shaping leaves it: clusters in the order of reading. Lengths are in ems.

use super::face::Face;
use glam::Vec2;
use std::ops::Range;

/// Buffers start with room for a paragraph of this many characters.
pub(super) const USUAL_PARAGRAPH: usize = 256;

/// Marks where a word may be split between lines. It is unseen, and a hyphen shows if the line breaks there.
pub(super) const SOFT_HYPHEN: char = '\u{ad}';

/// Shapes any text in any font.
pub(super) trait Shaper: Send + Sync {
    /// Adds the clusters of a text, which is not empty, to an empty paragraph.
    fn shape(&mut self, text: &str, faces: &[Face], paragraph: &mut Paragraph);
}

pub(super) type NewShaper = fn() -> Box<dyn Shaper>;

#[derive(Clone)]
pub(in crate::graphics) struct Glyph {
    pub face: Face,
    pub id: u32,
    /// On the baseline, from the left end of its cluster, or later of its line.
    pub offset: Vec2,
}

#[derive(Clone, Default)]
pub(super) struct Cluster {
    /// Its part of [`Paragraph::glyphs`].
    pub glyphs: Range<usize>,
    pub width: f32,
    /// Unicode's bidirectional level: 0 in text that runs from left to right, and one more for each
    /// change of direction around it. So an odd level runs from right to left.
    pub level: u8,
    /// Whether Unicode allows a line to break before it.
    pub may_start_line: bool,
    pub is_blank: bool,
    pub is_before_soft_hyphen: bool,
}

pub(super) struct Paragraph {
    pub clusters: Vec<Cluster>,
    pub glyphs: Vec<Glyph>,
}

impl Paragraph {
    pub fn new() -> Self {
        Self {
            clusters: Vec::with_capacity(USUAL_PARAGRAPH),
            glyphs: Vec::with_capacity(USUAL_PARAGRAPH),
        }
    }

    pub fn clear(&mut self) {
        self.clusters.clear();
        self.glyphs.clear();
    }

    /// It gets no cluster, so it can never be alone on a line.
    pub fn add_soft_hyphen(&mut self) {
        if let Some(last) = self.clusters.last_mut() {
            last.is_before_soft_hyphen = !last.is_blank;
        }
    }

    /// Adds a character's glyph as the face has it, and returns a cluster of that alone.
    pub fn add_unshaped(&mut self, character: char, face: &Face) -> Cluster {
        let glyph = face.glyph_for(character);
        let index = self.glyphs.len();
        self.glyphs.push(Glyph {
            face: face.clone(),
            id: glyph.id,
            offset: Vec2::ZERO,
        });
        Cluster {
            glyphs: index..index + 1,
            width: glyph.advance,
            is_blank: character.is_whitespace(),
            ..Cluster::default()
        }
    }
}

/// Whether a character only affects its neighbours, so that a font need not have it.
pub(super) fn is_unseen(character: char) -> bool {
    match character {
        SOFT_HYPHEN => true,
        // Those that part or join their neighbours, and the byte order mark.
        '\u{34f}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2064}' | '\u{feff}' => true,
        // Those that set a direction.
        '\u{61c}' | '\u{200e}' | '\u{200f}' => true,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => true,
        // Those that choose a variant of a character, or the region of a flag.
        '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}' => true,
        _ => false,
    }
}

//! Shapes any text in any font, with parley's engine.
//!
//! The engine finds each character's script and direction and where lines may break, and applies the
//! font's rules for joining, reordering and kerning. We choose the faces and fill the lines, since
//! parley's own layout knows no soft hyphens, and a page must fill lines without it.

use super::analysis::TextAnalyzer;
use super::face::{Face, REGULAR_WEIGHT, WEIGHT_AXIS};
use super::face_choice::FaceChooser;
use super::paragraph::{Cluster, Glyph, Paragraph, SOFT_HYPHEN, Shaper, USUAL_PARAGRAPH};
use super::system_fonts::SystemFonts;
use fontique::Synthesis;
use glam::vec2;
use parlance::{BidiLevel, FontVariation, Tag};
use parley_engine::itemize::Item;
use parley_engine::{Atom, FontData, ShapeOptions, ShapedText};

/// A few of Apple's fonts space their letters by size. One layout serves all sizes, so it is for this one.
const POINT_SIZE: f32 = 16.0;
const REGULAR: [FontVariation; 1] = [FontVariation::new(Tag::new(WEIGHT_AXIS), REGULAR_WEIGHT)];

pub(super) fn new() -> Box<dyn Shaper> {
    Box::<FullShaper>::default()
}

/// All its buffers are reused.
#[derive(Default)]
struct FullShaper {
    analyzer: TextAnalyzer,
    engine: parley_engine::Shaper,
    system_fonts: SystemFonts,
    has_made_room: bool,
    /// The engine wants a style for each character, and all of ours have the first.
    styles: Vec<u16>,
    /// The text is shaped in *items*, which are parted before the characters with these indices.
    splits: Vec<u32>,
    /// Those that `shaped` uses.
    faces: Vec<Face>,
    shaped: ShapedText,
}

impl Shaper for FullShaper {
    fn shape(&mut self, text: &str, faces: &[Face], paragraph: &mut Paragraph) {
        if !self.has_made_room {
            self.make_room(faces);
        }
        self.splits.clear();
        self.shape_items(text, faces);
        if self.split_ligatures_at_soft_hyphens(text) {
            self.shape_items(text, faces);
        }

        for (index, run) in (0..).zip(self.shaped.runs()) {
            let face = self.face_of(&self.shaped.fonts()[run.font_index].font);
            for atom in self.shaped.run_slice(index).atoms_start() {
                add_atom(&atom, text, face, run.bidi_level, paragraph);
            }
        }
    }
}

impl FullShaper {
    /// Grows the engine's buffers, which cannot be given a size, so that a growing score will not.
    fn make_room(&mut self, faces: &[Face]) {
        // Analysing needs room for breaks, brackets and changes of direction, in two buffers that take turns.
        let mixed = "א (a) 1 ".repeat(USUAL_PARAGRAPH / 8);
        self.analyzer.analyze(&mixed);
        self.analyzer.analyze(&mixed);
        // These are unseen, so that no face has to be found.
        self.shape_items(&"\u{200b}".repeat(USUAL_PARAGRAPH), faces);
        self.has_made_room = true;
    }

    fn shape_items(&mut self, text: &str, own_faces: &[Face]) {
        let analysis = self.analyzer.analyze(text);
        let characters = analysis.char_info().len();
        self.styles.resize(characters, 0);
        let item_ends = self.splits.iter().copied().chain([characters as u32]);
        let items = item_ends.map(|char_end| Item {
            char_end,
            options: ShapeOptions {
                font_size: 1.0,
                point_size: POINT_SIZE,
                language: None,
                features: &[],
                variations: &REGULAR,
            },
        });
        self.faces.clear();
        let chooser = FaceChooser {
            own: own_faces,
            system: &mut self.system_fonts,
            chosen: &mut self.faces,
            synthesis: Synthesis::default(),
        };
        let wants_concatenation_flags = false;
        self.engine.shape_text(
            text,
            analysis,
            &self.styles,
            items,
            chooser,
            wants_concatenation_flags,
            &mut self.shaped,
        );
    }

    /// A font makes ligatures across a soft hyphen, where no line could then break. This adds a split
    /// at each such place, and says whether there were any.
    fn split_ligatures_at_soft_hyphens(&mut self, text: &str) -> bool {
        if !text.contains(SOFT_HYPHEN) {
            return false;
        }
        for cluster in self.shaped.shaped_clusters() {
            let characters = cluster.chars_range();
            for index in characters.start + 1..characters.end {
                let before = &self.shaped.characters()[index as usize - 1];
                if text[before.text_byte_range()].starts_with(SOFT_HYPHEN) {
                    self.splits.push(index);
                }
            }
        }
        !self.splits.is_empty()
    }

    fn face_of(&self, font: &FontData) -> &Face {
        let mut faces = self.faces.iter();
        faces
            .find(|face| face.file().id() == font.data.id() && face.index() == font.index)
            .expect("the engine uses only faces that were chosen")
    }
}

/// An *atom* is the engine's least piece of text that splits neither a grapheme nor a glyph.
fn add_atom(atom: &Atom, text: &str, face: &Face, level: BidiLevel, paragraph: &mut Paragraph) {
    let source = &text[atom.slice().text_byte_range(atom.char_range())];
    let seen = source.trim_end_matches(SOFT_HYPHEN);
    if !seen.is_empty() {
        let first_glyph = paragraph.glyphs.len();
        add_glyphs(atom, face, level, &mut paragraph.glyphs);
        paragraph.clusters.push(Cluster {
            glyphs: first_glyph..paragraph.glyphs.len(),
            width: atom.advance(),
            level: level.to_u8(),
            may_start_line: atom.is_soft_wrap_opportunity_before(),
            is_blank: seen.chars().all(char::is_whitespace),
            is_before_soft_hyphen: false,
        });
    }
    if seen.len() < source.len() {
        paragraph.add_soft_hyphen();
    }
}

/// From the left to the right.
fn add_glyphs(atom: &Atom, face: &Face, level: BidiLevel, glyphs: &mut Vec<Glyph>) {
    let mut parts = atom.shaped_clusters_range();
    let mut pen = 0.0;
    loop {
        let part = if level.is_rtl() {
            parts.next_back()
        } else {
            parts.next()
        };
        let Some(part) = part else {
            return;
        };
        for glyph in atom.slice().shaped_cluster_glyphs(part) {
            glyphs.push(Glyph {
                face: face.clone(),
                id: glyph.id,
                offset: vec2(pen + glyph.x, glyph.y),
            });
            pen += glyph.advance;
        }
    }
}

//! Turns text into lines of positioned glyphs. Lengths are in ems.
//!
//! Each paragraph is split into *runs*, whose characters come from one face. *Shaping* turns a run
//! into *clusters*: glyphs that stay together, such as a letter and its accents. The clusters are
//! then dealt into lines. Every buffer is reused, and swash reuses its own.

use super::font::{Face, Font};
use super::system_fonts::SystemFonts;
use glam::{Vec2, vec2};
use std::ops::Range;
use swash::shape::ShapeContext;
use swash::text::{Codepoint, Script};

/// What a tab is shown as.
const TAB: &str = "    ";
/// A line may be this much too wide, so that rounding does not wrap a text at its own width.
const WRAP_SLACK: f32 = 1e-3;
/// The buffers start with room for a paragraph of this many characters.
const USUAL_PARAGRAPH: usize = 256;

/// Unseen characters that part or join their neighbours, as in Indic conjuncts and in emoji.
const NON_JOINER: char = '\u{200c}';
const JOINER: char = '\u{200d}';
/// Unseen characters that ask for a style of the one before.
const TEXT_STYLE: char = '\u{fe0e}';
const EMOJI_STYLE: char = '\u{fe0f}';

#[derive(Clone)]
pub(super) struct Glyph {
    pub face: Face,
    pub id: u16,
    /// From the start of its line's baseline.
    pub offset: Vec2,
}

#[derive(Clone)]
pub(super) struct Line {
    /// Its part of [`LineStore::glyphs`].
    pub glyphs: Range<usize>,
    pub width: f32,
}

/// One text, laid out.
#[derive(Clone)]
pub(super) struct Block {
    /// Its part of [`LineStore::lines`].
    pub lines: Range<usize>,
    /// That of its widest line.
    pub width: f32,
    /// From the top of a line to its baseline.
    pub ascent: f32,
    pub line_height: f32,
}

/// The lines and glyphs of many blocks, end to end.
pub(super) struct LineStore {
    pub lines: Vec<Line>,
    pub glyphs: Vec<Glyph>,
}

struct Run {
    face: Face,
    /// Its part of the paragraph.
    bytes: Range<usize>,
}

struct Cluster {
    /// Where it starts in the paragraph, in bytes.
    start: usize,
    is_blank: bool,
    /// Its part of [`Typesetter::cluster_glyphs`].
    glyphs: Range<usize>,
    width: f32,
}

pub(super) struct Typesetter {
    context: ShapeContext,
    system_fonts: SystemFonts,
    /// The paragraph that is being set. The fields below describe it.
    paragraph: String,
    runs: Vec<Run>,
    clusters: Vec<Cluster>,
    /// Their offsets are from the start of their cluster.
    cluster_glyphs: Vec<Glyph>,
    /// The bytes before which Unicode allows a line to break, in order.
    breaks: Vec<usize>,
}

impl Typesetter {
    pub fn new() -> Self {
        Self {
            context: ShapeContext::new(),
            system_fonts: SystemFonts::default(),
            paragraph: String::with_capacity(USUAL_PARAGRAPH),
            runs: Vec::with_capacity(USUAL_PARAGRAPH),
            clusters: Vec::with_capacity(USUAL_PARAGRAPH),
            cluster_glyphs: Vec::with_capacity(USUAL_PARAGRAPH),
            breaks: Vec::with_capacity(USUAL_PARAGRAPH),
        }
    }

    /// Lays a text out in lines no wider than `wrap`, and adds them to the store.
    pub fn set(&mut self, text: &str, font: &Font, wrap: f32, store: &mut LineStore) -> Block {
        let first_line = store.lines.len();
        for paragraph in text.split('\n') {
            self.load_paragraph(paragraph);
            self.find_runs(font);
            self.shape_runs();
            self.break_lines(wrap, store);
        }
        let widths = store.lines[first_line..].iter().map(|line| line.width);
        let metrics = font.primary_face().as_swash().metrics(&[]).scale(1.0);
        Block {
            lines: first_line..store.lines.len(),
            width: widths.fold(0.0, f32::max),
            ascent: metrics.ascent,
            line_height: metrics.ascent + metrics.descent + metrics.leading,
        }
    }

    fn load_paragraph(&mut self, paragraph: &str) {
        self.paragraph.clear();
        for character in paragraph.chars() {
            if character == '\t' {
                self.paragraph.push_str(TAB);
            } else if !character.is_control() {
                self.paragraph.push(character);
            }
        }
        self.breaks.clear();
        for (byte, _) in unicode_linebreak::linebreaks(&self.paragraph) {
            self.breaks.push(byte);
        }
    }

    fn find_runs(&mut self, font: &Font) {
        self.runs.clear();
        for (start, character) in self.paragraph.char_indices() {
            let end = start + character.len_utf8();
            if let Some(run) = self.runs.last_mut()
                && continues_cluster(&self.paragraph[..start], character, &run.face)
            {
                run.bytes.end = end;
                continue;
            }
            let as_emoji = self.paragraph[end..].starts_with(EMOJI_STYLE);
            let face = choose_face(character, as_emoji, font, &mut self.system_fonts);
            match self.runs.last_mut() {
                Some(run) if run.face.id() == face.id() => run.bytes.end = end,
                _ => self.runs.push(Run {
                    face,
                    bytes: start..end,
                }),
            }
        }
    }

    fn shape_runs(&mut self) {
        self.clusters.clear();
        self.cluster_glyphs.clear();
        for run in &self.runs {
            let text = &self.paragraph[run.bytes.clone()];
            let builder = self.context.builder(run.face.as_swash());
            let builder = builder.normalized_coords(run.face.regular_coordinates());
            let mut shaper = builder.script(script_of(text)).size(1.0).build();
            shaper.add_str(text);
            shaper.shape_with(|cluster| {
                let first_glyph = self.cluster_glyphs.len();
                let mut width = 0.0;
                for glyph in cluster.glyphs {
                    self.cluster_glyphs.push(Glyph {
                        face: run.face.clone(),
                        id: glyph.id,
                        offset: vec2(width + glyph.x, -glyph.y),
                    });
                    width += glyph.advance;
                }
                self.clusters.push(Cluster {
                    start: run.bytes.start + cluster.source.start as usize,
                    is_blank: cluster.info.is_whitespace(),
                    glyphs: first_glyph..self.cluster_glyphs.len(),
                    width,
                });
            });
        }
    }

    /// Even an empty paragraph makes one line.
    fn break_lines(&self, wrap: f32, store: &mut LineStore) {
        let mut rest = &self.clusters[..];
        while let Some(overflow) = first_overflow(rest, wrap) {
            let (line, after) = rest.split_at(self.break_before(rest, overflow));
            self.add_line(without_trailing_blanks(line), store);
            if after.is_empty() {
                return;
            }
            rest = after;
        }
        self.add_line(rest, store);
    }

    /// How many clusters go on a line that cannot hold the one at `overflow`. It breaks where
    /// Unicode allows, or anywhere in a word that is longer than a line, but takes at least one.
    fn break_before(&self, clusters: &[Cluster], overflow: usize) -> usize {
        for index in (1..=overflow).rev() {
            if self.breaks.binary_search(&clusters[index].start).is_ok() {
                return index;
            }
        }
        overflow.max(1)
    }

    fn add_line(&self, clusters: &[Cluster], store: &mut LineStore) {
        let first_glyph = store.glyphs.len();
        let mut pen = 0.0;
        for cluster in clusters {
            if !cluster.is_blank {
                for glyph in &self.cluster_glyphs[cluster.glyphs.clone()] {
                    let mut placed = glyph.clone();
                    placed.offset.x += pen;
                    store.glyphs.push(placed);
                }
            }
            pen += cluster.width;
        }
        store.lines.push(Line {
            glyphs: first_glyph..store.glyphs.len(),
            width: pen,
        });
    }
}

/// Whether a character belongs with the text before it, and so must be shaped in that text's face.
fn continues_cluster(before: &str, character: char, face: &Face) -> bool {
    match character {
        NON_JOINER | JOINER | TEXT_STYLE | EMOJI_STYLE => true,
        _ => before.ends_with(JOINER) && face.has(character),
    }
}

fn choose_face(
    character: char,
    as_emoji: bool,
    font: &Font,
    system_fonts: &mut SystemFonts,
) -> Face {
    if let Some(face) = font.face_for(character) {
        return face.clone();
    }
    match system_fonts.face_for(character, as_emoji) {
        Some(face) => face,
        None => font.primary_face().clone(),
    }
}

/// The writing system of the first character that has one. Digits and punctuation have none.
fn script_of(text: &str) -> Script {
    text.chars()
        .map(Codepoint::script)
        .find(|&script| script != Script::Common)
        .unwrap_or(Script::Latin)
}

/// The first cluster that would show past the end of a line that is `wrap` wide.
fn first_overflow(clusters: &[Cluster], wrap: f32) -> Option<usize> {
    let mut width = 0.0;
    for (index, cluster) in clusters.iter().enumerate() {
        width += cluster.width;
        if width > wrap + WRAP_SLACK && !cluster.is_blank {
            return Some(index);
        }
    }
    None
}

/// Spaces at a break take no room.
fn without_trailing_blanks(clusters: &[Cluster]) -> &[Cluster] {
    match clusters.iter().rposition(|cluster| !cluster.is_blank) {
        Some(last) => &clusters[..=last],
        None => &[],
    }
}

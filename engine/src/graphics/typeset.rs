//! Turns text into lines of positioned glyphs. Lengths are in ems.

use super::Font;
use super::font::{Face, SystemFonts};
use glam::{Vec2, vec2};
use swash::shape::ShapeContext;
use swash::text::{Codepoint, Script};

pub(super) struct Glyph {
    pub face: Face,
    pub id: u16,
    /// From the start of its line's baseline.
    pub offset: Vec2,
}

#[derive(Default)]
pub(super) struct Line {
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

pub(super) struct Block {
    pub lines: Vec<Line>,
    pub ascent: f32,
    pub line_height: f32,
}

/// Glyphs that stay together, such as a letter and its accents.
struct Cluster {
    /// Where it starts in its paragraph, in bytes.
    start: usize,
    blank: bool,
    glyphs: Line,
}

#[derive(Default)]
pub(super) struct Typesetter {
    shaper: ShapeContext,
    system: SystemFonts,
}

impl Typesetter {
    pub fn set(&mut self, text: &str, font: &Font, wrap: f32) -> Block {
        let mut lines = Vec::new();
        for paragraph in text.split('\n') {
            let paragraph = paragraph
                .replace('\t', "    ")
                .replace(char::is_control, "");
            let clusters = self.shape(&paragraph, font);
            break_lines(&paragraph, clusters, wrap, &mut lines);
        }
        let metrics = font.faces[0].font().metrics(&[]).scale(1.0);
        Block {
            lines,
            ascent: metrics.ascent,
            line_height: metrics.ascent + metrics.descent + metrics.leading,
        }
    }

    fn shape(&mut self, paragraph: &str, font: &Font) -> Vec<Cluster> {
        let mut runs: Vec<(Face, std::ops::Range<usize>)> = Vec::new();
        for (start, character) in paragraph.char_indices() {
            let own = font.faces.iter().find(|face| face.has(character)).cloned();
            let face = own
                .or_else(|| self.system.face_for(character))
                .unwrap_or_else(|| font.faces[0].clone());
            let end = start + character.len_utf8();
            match runs.last_mut() {
                Some((last, range)) if last.key == face.key => range.end = end,
                _ => runs.push((face, start..end)),
            }
        }
        let mut clusters = Vec::new();
        for (face, range) in runs {
            let text = &paragraph[range.clone()];
            let script = text
                .chars()
                .map(Codepoint::script)
                .find(|&script| script != Script::Common);
            let mut shaper = self
                .shaper
                .builder(face.font())
                .script(script.unwrap_or(Script::Latin))
                .size(1.0)
                .build();
            shaper.add_str(text);
            shaper.shape_with(|cluster| {
                let mut glyphs = Line::default();
                for glyph in cluster.glyphs {
                    let offset = vec2(glyphs.width + glyph.x, -glyph.y);
                    glyphs.glyphs.push(Glyph {
                        face: face.clone(),
                        id: glyph.id,
                        offset,
                    });
                    glyphs.width += glyph.advance;
                }
                let start = range.start + cluster.source.start as usize;
                clusters.push(Cluster {
                    start,
                    blank: cluster.info.is_whitespace(),
                    glyphs,
                });
            });
        }
        clusters
    }
}

/// Breaks where Unicode allows, or anywhere in a word that is longer than a line.
fn break_lines(paragraph: &str, mut clusters: Vec<Cluster>, wrap: f32, lines: &mut Vec<Line>) {
    let breaks: Vec<_> = unicode_linebreak::linebreaks(paragraph)
        .map(|(start, _)| start)
        .collect();
    loop {
        let mut width = 0.0;
        let overflow = clusters.iter().position(|cluster| {
            width += cluster.glyphs.width;
            width > wrap + 1e-3 && !cluster.blank
        });
        let end = overflow.map_or(clusters.len(), |over| {
            (1..=over)
                .rfind(|&index| breaks.binary_search(&clusters[index].start).is_ok())
                .unwrap_or(over.max(1))
        });
        let (mut line, mut pen) = (Line::default(), 0.0);
        for Cluster { blank, glyphs, .. } in clusters.drain(..end) {
            let moved = |glyph: Glyph| Glyph {
                offset: glyph.offset + vec2(pen, 0.0),
                ..glyph
            };
            line.glyphs
                .extend(glyphs.glyphs.into_iter().filter(|_| !blank).map(moved));
            pen += glyphs.width;
            // Spaces at a break take no room.
            if !blank || overflow.is_none() {
                line.width = pen;
            }
        }
        lines.push(line);
        if clusters.is_empty() {
            return;
        }
    }
}

//! Deals the clusters of a paragraph into lines, and places their glyphs. Lengths are in ems.

use super::paragraph::{Cluster, Glyph, Paragraph, USUAL_PARAGRAPH};
use std::ops::Range;

/// A line may be this much too wide, so that rounding does not wrap a text at its own width.
const WRAP_SLACK: f32 = 1e-3;

#[derive(Clone)]
pub(in crate::graphics) struct Line {
    /// Its part of [`LineStore::glyphs`].
    pub glyphs: Range<usize>,
    pub width: f32,
}

/// The lines and glyphs of many texts, end to end.
pub(super) struct LineStore {
    pub lines: Vec<Line>,
    pub glyphs: Vec<Glyph>,
}

/// Where a line ends that cannot hold the rest of its paragraph.
struct LineEnd {
    clusters: usize,
    has_hyphen: bool,
}

pub(super) struct LineFiller {
    /// The clusters of the line that is being placed.
    line: Vec<Cluster>,
}

impl LineFiller {
    pub fn new() -> Self {
        Self {
            line: Vec::with_capacity(USUAL_PARAGRAPH),
        }
    }

    /// Adds lines no wider than `wrap` to the store. Even an empty paragraph makes one. `hyphen` is
    /// what shows where a line breaks at a soft hyphen.
    pub fn fill(
        &mut self,
        paragraph: &Paragraph,
        hyphen: &Cluster,
        wrap: f32,
        store: &mut LineStore,
    ) {
        let room = wrap + WRAP_SLACK;
        let mut rest = &paragraph.clusters[..];
        while let Some(end) = find_end(rest, room, hyphen.width) {
            let (line, after) = rest.split_at(end.clusters);
            self.line.extend_from_slice(without_trailing_blanks(line));
            if end.has_hyphen {
                let mut hyphen = hyphen.clone();
                hyphen.level = line[line.len() - 1].level;
                self.line.push(hyphen);
            }
            self.place_line(paragraph, store);
            rest = after;
        }
        self.line.extend_from_slice(rest);
        self.place_line(paragraph, store);
    }

    fn place_line(&mut self, paragraph: &Paragraph, store: &mut LineStore) {
        order_from_left_to_right(&mut self.line);
        let first_glyph = store.glyphs.len();
        let mut pen = 0.0;
        for cluster in self.line.drain(..) {
            if !cluster.is_blank {
                for glyph in &paragraph.glyphs[cluster.glyphs] {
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

/// `None` if all the clusters fit. A line breaks at the last place that Unicode allows, or else
/// anywhere in a word that is longer than the line.
fn find_end(clusters: &[Cluster], room: f32, hyphen_width: f32) -> Option<LineEnd> {
    let mut allowed = None;
    let mut width = 0.0;
    for (index, cluster) in clusters.iter().enumerate() {
        if index > 0 {
            // Unicode forbids a break after any hyphen in Hebrew, but a soft one is there for that.
            let has_hyphen = clusters[index - 1].is_before_soft_hyphen && !cluster.is_blank;
            let may_break = if has_hyphen {
                width + hyphen_width <= room
            } else {
                cluster.may_start_line
            };
            if may_break {
                allowed = Some(LineEnd {
                    clusters: index,
                    has_hyphen,
                });
            }
        }
        width += cluster.width;
        let takes_room = cluster.width > 0.0 && !cluster.is_blank;
        // A line takes at least one cluster, however wide.
        if index > 0 && takes_room && width > room {
            let forced = LineEnd {
                clusters: index,
                has_hyphen: false,
            };
            return Some(allowed.unwrap_or(forced));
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

/// Rule L2 of Unicode's bidirectional algorithm: from the highest level down to 1, each stretch at
/// that level or above is reversed.
fn order_from_left_to_right(line: &mut [Cluster]) {
    let highest = line.iter().map(|cluster| cluster.level).max().unwrap_or(0);
    for level in (1..=highest).rev() {
        for stretch in line.split_mut(|cluster| cluster.level < level) {
            stretch.reverse();
        }
    }
}

//! Remembers how texts were laid out, since most are drawn again in the next frame.
//!
//! All texts share a few buffers, which are emptied but not freed when they hold too many. So a
//! score that changes in every frame allocates nothing.

use super::font::Font;
use super::lines::{Line, LineStore};
use super::paragraph::Glyph;
use super::typeset::{Block, Typesetter};
use twox_hash::XxHash3_64;

/// Past this many, the texts that were laid out are forgotten.
const MOST_TEXTS: usize = 1000;
/// More than `MOST_TEXTS`, since they are forgotten only between frames.
const ROOM_FOR_TEXTS: usize = 2 * MOST_TEXTS;
/// The buffers start with room for texts of this many lines, on average.
const USUAL_LINES: usize = 2;
/// And for texts of this many glyphs.
const USUAL_GLYPHS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct TextKey {
    text_hash: u64,
    font: u64,
    /// The bits of the wrapping width.
    wrap: u32,
}

struct Entry {
    key: TextKey,
    block: Block,
}

pub(in crate::graphics) struct TextCache {
    typesetter: Typesetter,
    /// Sorted by key. A tree would allocate as it grew.
    entries: Vec<Entry>,
    store: LineStore,
}

impl TextCache {
    pub fn new() -> Self {
        Self {
            typesetter: Typesetter::new(),
            entries: Vec::with_capacity(ROOM_FOR_TEXTS),
            store: LineStore {
                lines: Vec::with_capacity(ROOM_FOR_TEXTS * USUAL_LINES),
                glyphs: Vec::with_capacity(ROOM_FOR_TEXTS * USUAL_GLYPHS),
            },
        }
    }

    /// A text in lines of at most `wrap` ems. Its indices hold until the next sweep.
    pub fn lay_out(&mut self, text: &str, font: &Font, wrap: f32) -> Block {
        let key = TextKey {
            text_hash: XxHash3_64::oneshot(text.as_bytes()),
            font: font.id,
            wrap: wrap.to_bits(),
        };
        let index = match self.entries.binary_search_by_key(&key, |entry| entry.key) {
            Ok(index) => index,
            Err(index) => {
                let block = self.typesetter.set(text, font, wrap, &mut self.store);
                self.entries.insert(index, Entry { key, block });
                index
            }
        };
        self.entries[index].block.clone()
    }

    pub fn line(&self, index: usize) -> Line {
        self.store.lines[index].clone()
    }

    pub fn glyph(&self, index: usize) -> &Glyph {
        &self.store.glyphs[index]
    }

    /// Between frames: forgets every text if there are too many.
    pub fn sweep(&mut self) {
        if self.entries.len() > MOST_TEXTS {
            self.entries.clear();
            self.store.lines.clear();
            self.store.glyphs.clear();
        }
    }
}

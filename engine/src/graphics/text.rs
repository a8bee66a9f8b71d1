//! Drawing and measuring text.

use super::typeset::{Block, Typesetter};
use super::{Canvas, Color, Font, Sprite, glyphs::Glyphs};
use glam::{Vec2, vec2};
use std::{collections::BTreeMap, rc::Rc};
use twox_hash::XxHash3_64;

/// Larger text is drawn by scaling up glyphs of this many pixels.
const LARGEST_GLYPH: f32 = 384.0;
/// Past this many, the texts that were laid out are forgotten.
const MOST_BLOCKS: usize = 1000;

/// Which part of each line is at the text's x.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Align {
    /// Its start.
    #[default]
    Left,
    /// Its middle.
    Center,
    /// Its end.
    Right,
}

/// How text looks.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle<'a> {
    size: f32,
    color: Color,
    align: Align,
    wrap: f32,
    font: &'a Font,
}

impl<'a> TextStyle<'a> {
    /// White text in the built-in font, with an em of this size.
    pub fn new(size: f32) -> Self {
        Self {
            size,
            color: Color::WHITE,
            align: Align::Left,
            wrap: f32::INFINITY,
            font: Font::built_in(),
        }
    }

    /// Chooses the colour.
    #[must_use]
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Chooses the alignment.
    #[must_use]
    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Breaks lines so that none is wider than this.
    #[must_use]
    pub fn wrap(self, width: f32) -> Self {
        Self {
            wrap: width,
            ..self
        }
    }

    /// Chooses the font.
    #[must_use]
    pub fn font(self, font: &'a Font) -> Self {
        Self { font, ..self }
    }
}

#[derive(Default)]
pub(super) struct TextCache {
    typesetter: Typesetter,
    /// By the text's hash, the font, and the bits of the wrapping width in ems.
    blocks: BTreeMap<(u64, u64, u32), Rc<Block>>,
    glyphs: Glyphs,
}

impl TextCache {
    fn block(&mut self, text: &str, style: TextStyle) -> Rc<Block> {
        let wrap = style.wrap / style.size;
        let key = (
            XxHash3_64::oneshot(text.as_bytes()),
            style.font.id,
            wrap.to_bits(),
        );
        self.blocks
            .entry(key)
            .or_insert_with(|| self.typesetter.set(text, style.font, wrap).into())
            .clone()
    }

    pub fn sweep(&mut self) {
        if self.blocks.len() > MOST_BLOCKS {
            self.blocks.clear();
        }
        self.glyphs.sweep();
    }
}

impl Canvas {
    /// Draws text with the top of its first line at `position`, sharp at any scale. Layout runs left
    /// to right, and is remembered, so only new text costs more than its sprites.
    pub fn text(&mut self, text: &str, position: Vec2, style: TextStyle) {
        if let Some(log) = &mut self.text_log {
            log.push_str(text);
            log.push('\n');
        }
        let (block, transform) = (self.text.block(text, style), self.batch.transform);
        let pixels_per_em = (style.size * self.scale()).round().min(LARGEST_GLYPH);
        if !(1.0..=LARGEST_GLYPH).contains(&pixels_per_em) || style.size.is_nan() {
            return;
        }
        let scale = if pixels_per_em < LARGEST_GLYPH {
            self.scale().recip()
        } else {
            style.size / LARGEST_GLYPH
        };
        let inverse = transform.inverse();
        for (row, line) in block.lines.iter().enumerate() {
            let indent = match style.align {
                Align::Left => 0.0,
                Align::Center => line.width / 2.0,
                Align::Right => line.width,
            };
            let start = vec2(-indent, block.ascent + row as f32 * block.line_height);
            for glyph in &line.glyphs {
                let made = self
                    .text
                    .glyphs
                    .get(&glyph.face, glyph.id, pixels_per_em as u16);
                let Some((texture, corner)) = made.cloned() else {
                    continue;
                };
                let pen = transform
                    .transform_point2(position + (start + glyph.offset) * style.size)
                    .round();
                let sprite = Sprite::at(inverse.transform_point2(pen) + corner * scale);
                self.sprite(&texture, sprite.scale(scale).tint(style.color));
            }
        }
    }

    /// The width and the height that [`text`](Self::text) would take.
    pub fn measure(&mut self, text: &str, style: TextStyle) -> Vec2 {
        let block = self.text.block(text, style);
        let width = block
            .lines
            .iter()
            .map(|line| line.width)
            .fold(0.0, f32::max);
        vec2(width, block.lines.len() as f32 * block.line_height) * style.size
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In characters and lines.
    fn extent(text: &str, columns: f32) -> [f32; 2] {
        let mut canvas = Canvas::new();
        let cell = canvas.measure("m", TextStyle::new(10.0));
        (canvas.measure(text, TextStyle::new(10.0).wrap(cell.x * columns)) / cell)
            .round()
            .to_array()
    }

    #[test]
    fn lines_break_at_newlines_then_at_spaces_then_inside_words() {
        assert_eq!(extent("one\r\n\r\nthree", 99.0), [5.0, 3.0]);
        assert_eq!(extent("one two three", 7.0), [7.0, 2.0]);
        assert_eq!(extent("unbreakable", 4.0), [4.0, 3.0]);
        assert_eq!(extent("abc", 0.0), [1.0, 3.0]);
        assert_eq!(extent("", 5.0), [0.0, 1.0]);
    }
}

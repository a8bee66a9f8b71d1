//! Drawing and measuring text. Each glyph is drawn as a sprite.

use super::canvas::Canvas;
use super::color::Color;
use super::fonts::{Block, Font, GlyphTexture};
use super::sprite::Sprite;
use glam::{Vec2, vec2};

/// Larger text is drawn by scaling up glyphs whose em is this many pixels.
const MOST_PIXELS_PER_EM: u16 = 384;

/// Which part of each line is at the text's x.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Align {
    /// Its left end, whichever way the text runs.
    #[default]
    Left,
    /// Its middle.
    Center,
    /// Its right end.
    Right,
}

impl Align {
    /// Where the left end of a line of this width is, from the text's x.
    fn line_start(self, width: f32) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Center => -width / 2.0,
            Self::Right => -width,
        }
    }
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
    /// White text in the built-in font, with an em of this size. Unless the size is a finite number
    /// above zero, the text is not drawn and takes no room.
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

    /// Breaks lines so that none is wider than this. A soft hyphen, `\u{ad}`, marks where a word may
    /// be split, and shows only if it is.
    #[must_use]
    pub fn wrap(mut self, width: f32) -> Self {
        self.wrap = width;
        self
    }

    /// Chooses the font.
    #[must_use]
    pub fn font(self, font: &'a Font) -> Self {
        Self { font, ..self }
    }

    /// A glyph with colours of its own keeps them, and only fades with the text.
    fn tint_for(self, glyph: &GlyphTexture) -> Color {
        if !glyph.is_colored {
            return self.color;
        }
        let [_, _, _, opacity] = self.color.to_bytes();
        Color::from_bytes([255, 255, 255, opacity])
    }

    fn has_size(self) -> bool {
        self.size > 0.0 && self.size.is_finite()
    }
}

/// How large a text's glyphs are made, and how large they are then drawn.
struct GlyphSize {
    pixels_per_em: u16,
    /// The size on the canvas of one of a glyph's pixels.
    scale: f32,
}

impl GlyphSize {
    /// `None` if the text would not show.
    fn new(style: TextStyle, canvas_scale: f32) -> Option<Self> {
        let pixels_per_em = (style.size * canvas_scale).round();
        if !pixels_per_em.is_finite() || pixels_per_em < 1.0 {
            return None;
        }
        let most = f32::from(MOST_PIXELS_PER_EM);
        if pixels_per_em >= most {
            return Some(Self {
                pixels_per_em: MOST_PIXELS_PER_EM,
                scale: style.size / most,
            });
        }
        Some(Self {
            pixels_per_em: pixels_per_em as u16,
            scale: canvas_scale.recip(),
        })
    }
}

impl Canvas {
    /// Draws text with the top of its first line at `position`, sharp at any scale. Each paragraph
    /// runs in the direction of its first letter. Layout is remembered, so only new text costs more
    /// than its sprites. A changing score allocates nothing once its glyphs have been drawn at this size
    /// (in Chinese, Japanese or Thai text, except when it gains a digit).
    pub fn text(&mut self, text: &str, position: Vec2, style: TextStyle) {
        if let Some(log) = &mut self.text_log {
            log.push_str(text);
            log.push('\n');
        }
        let Some(glyph_size) = GlyphSize::new(style, self.scale()) else {
            return;
        };
        let block = self.lay_out(text, style);
        let to_pixels = self.batch.state.transform;
        let from_pixels = to_pixels.inverse();

        for (row, line_index) in block.lines.enumerate() {
            let line = self.texts.line(line_index);
            let baseline = block.ascent + row as f32 * block.line_height;
            let line_start = vec2(style.align.line_start(line.width), baseline);
            for glyph_index in line.glyphs {
                let glyph = self.texts.glyph(glyph_index);
                let pixels_per_em = glyph_size.pixels_per_em;
                let Some(picture) = self.glyphs.get(&glyph.face, glyph.id, pixels_per_em) else {
                    continue;
                };
                // The pen is moved to a whole pixel, which keeps the glyph sharp.
                let exact_pen = position + (line_start + glyph.offset) * style.size;
                let pixel = to_pixels.transform_point2(exact_pen).round();
                let pen = from_pixels.transform_point2(pixel);
                let sprite = Sprite::at(pen + picture.offset * glyph_size.scale)
                    .scale(glyph_size.scale)
                    .tint(style.tint_for(&picture));
                self.sprite(&picture.texture, sprite);
            }
        }
    }

    /// The width and the height that [`text`](Self::text) would take.
    pub fn measure(&mut self, text: &str, style: TextStyle) -> Vec2 {
        if !style.has_size() {
            return Vec2::ZERO;
        }
        let block = self.lay_out(text, style);
        let height = block.lines.len() as f32 * block.line_height;
        vec2(block.width, height) * style.size
    }

    fn lay_out(&mut self, text: &str, style: TextStyle) -> Block {
        let wrap_in_ems = style.wrap / style.size;
        self.texts.lay_out(text, style.font, wrap_in_ems)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::layout::Layout;

    /// The size of a text in characters and lines, when it is wrapped at this many characters.
    fn extent(text: &str, columns: f32) -> [f32; 2] {
        let mut canvas = Canvas::new();
        let style = TextStyle::new(10.0);
        let cell = canvas.measure("m", style);
        let size = canvas.measure(text, style.wrap(cell.x * columns));
        (size / cell).round().to_array()
    }

    #[test]
    fn lines_break_at_newlines_then_at_spaces_then_inside_words() {
        assert_eq!(extent("one\r\n\r\nthree", 99.0), [5.0, 3.0]);
        assert_eq!(extent("one two three", 7.0), [7.0, 2.0]);
        assert_eq!(extent("unbreakable", 4.0), [4.0, 3.0]);
        assert_eq!(extent("abc", 0.0), [1.0, 3.0]);
        assert_eq!(extent("", 5.0), [0.0, 1.0]);
    }

    #[test]
    fn unicodes_own_separators_end_a_line() {
        assert_eq!(extent("one\u{2028}two\u{2029}three", 99.0), [5.0, 3.0]);
    }

    #[test]
    fn a_line_that_is_too_narrow_for_anything_is_never_left_empty() {
        assert_eq!(extent("a b\u{ad}c\u{200b}e\u{301}", 0.0), [1.0, 4.0]);
    }

    #[test]
    fn a_tab_is_four_spaces_and_spaces_take_room_except_at_a_break() {
        assert_eq!(extent("a\tb ", 99.0), [7.0, 1.0]);
        assert_eq!(extent("ab   cd", 4.0), [2.0, 2.0]);
    }

    #[test]
    fn a_negative_width_leaves_a_character_a_line_and_nan_does_not_wrap() {
        assert_eq!(extent("abc", -1.0), [1.0, 3.0]);
        assert_eq!(extent("abc", f32::NEG_INFINITY), [1.0, 3.0]);
        assert_eq!(extent("abc", f32::NAN), [3.0, 1.0]);
    }

    #[test]
    fn text_of_a_senseless_size_takes_no_room_and_is_not_drawn() {
        let mut canvas = Canvas::new();
        for size in [0.0, -10.0, f32::NAN, f32::INFINITY] {
            let style = TextStyle::new(size);
            assert_eq!(canvas.measure("abc", style), Vec2::ZERO, "{size}");
            let draw = |canvas: &mut Canvas| canvas.text("abc", Vec2::ZERO, style);
            canvas.frame(Layout::default(), [640, 480], draw).unwrap();
            assert!(canvas.list.quads.is_empty(), "{size}");
        }
    }
}

//! Rectangles and labels drawn straight into an image, for a command that must work with no GPU.

use super::color::Color;
use super::fonts::Font;
use super::image::Image;
use tierce_core::Result;

/// At this size each character of the built-in font, a monospace, is [`ADVANCE`] pixels wide.
const PIXELS_PER_EM: f32 = 13.3;
const ADVANCE: u32 = 8;
/// From the top of a line.
const BASELINE: u32 = 13;

/// Positions and sizes are in pixels. What falls outside the image is left out.
pub(crate) struct Sketch {
    image: Image,
}

impl Sketch {
    pub const LINE_HEIGHT: u32 = 16;

    pub fn new(width: u32, height: u32, background: Color) -> Result<Self> {
        Ok(Self {
            image: Image::from_fn(width, height, |_, _| background)?,
        })
    }

    pub fn into_image(self) -> Image {
        self.image
    }

    pub fn fill(&mut self, [left, top]: [u32; 2], [width, height]: [u32; 2], color: Color) {
        for y in top..top + height {
            for x in left..left + width {
                self.put(x, y, color);
            }
        }
    }

    pub fn text_width(text: &str) -> u32 {
        text.chars().count() as u32 * ADVANCE
    }

    /// One line, from its top left corner.
    pub fn text(&mut self, text: &str, [left, top]: [u32; 2], color: Color) {
        for (index, character) in (0..).zip(text.chars()) {
            self.character(character, [left + index * ADVANCE, top + BASELINE], color);
        }
    }

    /// One line, up to its top right corner.
    pub fn text_before(&mut self, text: &str, [right, top]: [u32; 2], color: Color) {
        let left = right.saturating_sub(Self::text_width(text));
        self.text(text, [left, top], color);
    }

    fn character(&mut self, character: char, [left, baseline]: [u32; 2], color: Color) {
        let face = Font::built_in().primary_face();
        let Some(picture) = face.rasterize(face.glyph_for(character).id, PIXELS_PER_EM) else {
            return;
        };
        let (width, _) = picture.image.size();
        for (index, &[.., opacity]) in (0..).zip(&picture.image.pixels) {
            let x = (left + index % width).wrapping_add_signed(picture.corner.x);
            let y = (baseline + index / width).wrapping_add_signed(picture.corner.y);
            let behind = self.image.pixel(x, y);
            self.put(x, y, behind.mix(color, f32::from(opacity) / 255.0));
        }
    }

    fn put(&mut self, x: u32, y: u32, color: Color) {
        let (width, height) = self.image.size();
        if x < width && y < height {
            self.image.pixels[(y * width + x) as usize] = color.to_bytes();
        }
    }
}

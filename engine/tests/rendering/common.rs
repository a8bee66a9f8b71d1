//! A screen of 64 by 64 pixels, a test picture, and ways to measure what was drawn.

use tierce::app::Offscreen;
use tierce::graphics::{Font, Image};
use tierce::prelude::*;

pub const RED: Color = Color::hex(0xff0000);
pub const GREEN: Color = Color::hex(0x00ff00);
pub const BLUE: Color = Color::hex(0x0000ff);
pub const WHITE: Color = Color::WHITE;
pub const BLACK: Color = Color::BLACK;
/// The corners of [`quarters`], in the order of [`corners`].
pub const QUARTERS: [Color; 4] = [RED, GREEN, BLUE, WHITE];
pub const MIDDLE: Vec2 = vec2(32.0, 32.0);

pub fn screen() -> Offscreen {
    Offscreen::new(Layout::new(64, 64), 64, 64).unwrap()
}

/// Draws one frame on a new screen.
pub fn render(draw: impl FnOnce(&mut Canvas)) -> Image {
    screen().draw(draw).unwrap()
}

pub fn solid(width: u32, height: u32, color: Color) -> Image {
    Image::from_fn(width, height, |_, _| color).unwrap()
}

/// Red and green above blue and white, 8 pixels a side.
pub fn quarters() -> Image {
    quarters_of_size(8, 8)
}

pub fn quarters_of_size(width: u32, height: u32) -> Image {
    let paint = |x, y| {
        let column = 2 * x / width;
        let row = 2 * y / height;
        QUARTERS[(2 * row + column) as usize]
    };
    Image::from_fn(width, height, paint).unwrap()
}

/// A sprite that covers the screen.
pub fn whole_screen() -> Sprite {
    Sprite::centered(MIDDLE).size(vec2(64.0, 64.0))
}

/// The colours near the top left, the top right, the bottom left and the bottom right.
pub fn corners(image: &Image) -> [Color; 4] {
    [(2, 2), (61, 2), (2, 61), (61, 61)].map(|(x, y)| image.pixel(x, y))
}

/// How much of an image is lit, judged by its red channel.
#[derive(Debug, Default, PartialEq)]
pub struct Coverage {
    /// In pixels, where one that is half lit counts as a half.
    pub area: f32,
    /// How many pixels are partly lit.
    pub soft_pixels: usize,
}

pub fn coverage(image: &Image) -> Coverage {
    let (width, height) = image.size();
    let mut coverage = Coverage::default();
    for y in 0..height {
        for x in 0..width {
            let [red, ..] = image.pixel(x, y).to_bytes();
            coverage.area += f32::from(red) / 255.0;
            if (20..235).contains(&red) {
                coverage.soft_pixels += 1;
            }
        }
    }
    coverage
}

/// `tests/data/make_color_font.py` describes it.
pub fn paints() -> Font {
    Font::from_bytes(include_bytes!("../data/paints.ttf")).unwrap()
}

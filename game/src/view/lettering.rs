//! The game's name, in strokes of light.

use super::art::glow;
use super::palette::{ECHO, SHIP};
use tierce::prelude::*;

/// Each letter's strokes, as pairs of digits on a grid 4 wide and 6 high.
const REFRAIN: [&str; 7] = [
    "06003041423303 2346",
    "40000646 0333",
    "400006 0333",
    "06003041423303 2346",
    "062046 1434",
    "2026",
    "06004640",
];

pub fn logo(canvas: &mut Canvas, center: Vec2, seconds: f32) {
    // Echoes first, each a moment behind the one in front.
    for echo in (0..4).rev().map(|echo| echo as f32) {
        let color = if echo == 0.0 {
            SHIP.mix(Color::WHITE, 0.5)
        } else {
            ECHO.fade(0.42 / echo)
        };
        let pen = Paint::stroke(color, 2.6 - echo * 0.5).glow(glow(canvas, 12.0));
        let mut left = center.x - 144.0 + echo * 4.0 * math::sin(seconds * 0.8);
        for (index, letter) in REFRAIN.iter().enumerate() {
            let narrow = if letter.len() == 4 { 14.0 } else { 0.0 };
            let corner = vec2(
                left - narrow,
                center.y - 24.0
                    + echo * 4.0
                    + 2.0 * math::sin(seconds * 1.6 - index as f32 * 0.6 - echo),
            );
            for stroke in letter
                .split(' ')
                .map(|stroke| stroke.as_bytes().as_chunks::<2>().0)
            {
                let point = |digits: [u8; 2]| {
                    corner + Vec2::from(digits.map(|digit| f32::from(digit - b'0'))) * 8.0
                };
                stroke
                    .windows(2)
                    .for_each(|ends| canvas.line(point(ends[0]), point(ends[1]), pen));
            }
            left += 47.0 - narrow * 2.0;
        }
    }
}

//! The game's name and the grades, in strokes of light.

use super::frame::halo;
use super::palette::{ECHO, SHIP};
use crate::scene::Grade;
use tierce::prelude::*;

/// The size of one cell of the grid that letters are drawn on, which is 4 wide and 6 high.
const CELL: f32 = 8.0;
/// From one letter to the next.
const ADVANCE: f32 = 47.0;
/// From the middle of the name to its top left corner.
const TO_CORNER: Vec2 = vec2(-144.0, -24.0);
const ECHOES: u8 = 3;

struct Letter {
    /// Each stroke is a line through points of the grid.
    strokes: &'static [&'static [[u8; 2]]],
    /// How much less room than others it needs on each side.
    inset: f32,
}

const fn letter(strokes: &'static [&'static [[u8; 2]]]) -> Letter {
    Letter {
        strokes,
        inset: 0.0,
    }
}

const R: Letter = letter(&[
    &[[0, 6], [0, 0], [3, 0], [4, 1], [4, 2], [3, 3], [0, 3]],
    &[[2, 3], [4, 6]],
]);
const E: Letter = letter(&[&[[4, 0], [0, 0], [0, 6], [4, 6]], &[[0, 3], [3, 3]]]);
const F: Letter = letter(&[&[[4, 0], [0, 0], [0, 6]], &[[0, 3], [3, 3]]]);
const A: Letter = letter(&[&[[0, 6], [2, 0], [4, 6]], &[[1, 4], [3, 4]]]);
const I: Letter = Letter {
    strokes: &[&[[2, 0], [2, 6]]],
    inset: 14.0,
};
const N: Letter = letter(&[&[[0, 6], [0, 0], [4, 6], [4, 0]]]);
const B: Letter = letter(&[
    &[[0, 3], [3, 3], [4, 2], [4, 1], [3, 0], [0, 0], [0, 6]],
    &[[3, 3], [4, 4], [4, 5], [3, 6], [0, 6]],
]);
const C: Letter = letter(&[
    &[[4, 1], [3, 0], [1, 0], [0, 1], [0, 5]],
    &[[0, 5], [1, 6], [3, 6], [4, 5]],
]);
const D: Letter = letter(&[&[[0, 0], [3, 0], [4, 1], [4, 5], [3, 6], [0, 6], [0, 0]]]);
const S: Letter = letter(&[
    &[[4, 1], [3, 0], [1, 0], [0, 1], [0, 2], [1, 3], [3, 3]],
    &[[3, 3], [4, 4], [4, 5], [3, 6], [1, 6], [0, 5]],
]);

/// `cell` is the top edge of one cell of the grid, which gives the letter its size and its tilt.
pub fn draw_grade(canvas: &mut Canvas, grade: Grade, center: Vec2, cell: Vec2, pen: Paint) {
    let letter = match grade {
        Grade::D => D,
        Grade::C => C,
        Grade::B => B,
        Grade::A => A,
        Grade::S => S,
    };
    let corner = center - cell.rotate(vec2(2.0, 3.0));
    draw_letter(canvas, &letter, corner, cell, pen);
}

pub fn draw_logo(canvas: &mut Canvas, center: Vec2, seconds: f32) {
    // Echoes first, each a moment behind the one in front.
    for echo in (1..=ECHOES).rev() {
        let depth = f32::from(echo);
        draw_name(canvas, center, seconds, depth, ECHO.fade(0.42 / depth));
    }
    draw_name(canvas, center, seconds, 0.0, SHIP.mix(Color::WHITE, 0.5));
}

/// `depth` is 0 for the name in front, and one more for each echo behind it.
fn draw_name(canvas: &mut Canvas, center: Vec2, seconds: f32, depth: f32, color: Color) {
    let pen = Paint::stroke(color, 2.6 - depth * 0.5).glow(halo(canvas, 12.0));
    let drift = vec2(math::sin(seconds * 0.8), 1.0) * depth * 4.0;
    let mut corner = center + TO_CORNER + drift;
    for (index, letter) in [R, E, F, R, A, I, N].iter().enumerate() {
        let bob = 2.0 * math::sin(seconds * 1.6 - index as f32 * 0.6 - depth);
        let place = corner + vec2(-letter.inset, bob);
        draw_letter(canvas, letter, place, vec2(CELL, 0.0), pen);
        corner.x += ADVANCE - letter.inset * 2.0;
    }
}

fn draw_letter(canvas: &mut Canvas, letter: &Letter, corner: Vec2, cell: Vec2, pen: Paint) {
    let point = |[x, y]: [u8; 2]| corner + cell.rotate(vec2(x.into(), y.into()));
    for stroke in letter.strokes {
        for ends in stroke.windows(2) {
            canvas.line(point(ends[0]), point(ends[1]), pen);
        }
    }
}

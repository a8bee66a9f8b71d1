//! The meter, which is a ring round the ship, and the marks under it that count the echoes.
//!
//! The ring is in the ship's colour, so that an echo's circle is never taken for a full meter.

use super::painter::PlayerPainter;
use crate::view::frame::halo;
use crate::view::palette::{ALARM, DIM};
use crate::view::strokes::{Stroke, clock_hand};
use tierce::prelude::*;

/// It is also how near a bullet must come to be grazed.
pub const RADIUS: f32 = 18.0;
const MARKS_RADIUS: f32 = 24.0;
/// From the middle of one echo's mark to the next, in turns.
const MARK_SPACING: f32 = 0.075;
const MARK_LENGTH: f32 = 0.054;

pub fn draw(canvas: &mut Canvas, painter: &PlayerPainter) {
    if painter.player.is_ready {
        draw_full(canvas, painter);
    } else {
        draw_filling(canvas, painter);
    }
    draw_echo_marks(canvas, painter);
}

fn draw_filling(canvas: &mut Canvas, painter: &PlayerPainter) {
    let place = painter.place(canvas);
    let charge = painter.player.charge;
    let color = painter.livery.ship;
    canvas.circle(place, RADIUS, Paint::stroke(DIM.fade(0.35), 1.0));
    // A full meter is not ready in a room that allows no more echoes.
    if charge < 1.0 {
        Stroke::new(color.fade(0.8), 2.0).arc(canvas, place, RADIUS, 0.0..charge);
        canvas.circle(place + clock_hand(charge) * RADIUS, 1.5, color);
    }
}

/// A closed, glowing ring that wears a crown of rays.
fn draw_full(canvas: &mut Canvas, painter: &PlayerPainter) {
    let place = painter.place(canvas);
    let color = painter.livery.ship;
    let bright = color.mix(Color::WHITE, 0.55);
    let swell = painter.moment.pulse(0.12);
    let ring = Paint::stroke(color, 3.0).glow(halo(canvas, 9.0 + 2.0 * swell));
    canvas.circle(place, RADIUS, ring);
    canvas.circle(place, RADIUS, Paint::stroke(bright, 1.2));
    for ray in -3..=3 {
        let direction = clock_hand(ray as f32 * 0.09);
        let length = if ray % 2 == 0 {
            5.5 + swell
        } else {
            3.0 - swell
        };
        let foot = place + direction * (RADIUS + 4.0);
        canvas.line(foot, foot + direction * length, Paint::stroke(bright, 1.4));
    }
}

/// A thick mark for each echo that is out, and a thin one for each that could be.
fn draw_echo_marks(canvas: &mut Canvas, painter: &PlayerPainter) {
    let place = painter.place(canvas);
    let player = painter.player;
    let loyal = player.loyal_echoes().count();
    let out = player.echoes.iter().flatten().count();
    let leftmost = 0.5 + MARK_SPACING * (player.most_echoes as f32 - 1.0) / 2.0;
    for mark in 0..player.most_echoes {
        let pen = if mark < loyal {
            Stroke::new(painter.livery.echo, 4.0)
        } else if mark < out {
            Stroke::new(ALARM, 2.5)
        } else {
            Stroke::new(DIM.fade(0.6), 1.2)
        };
        let start = leftmost - mark as f32 * MARK_SPACING - MARK_LENGTH / 2.0;
        pen.arc(canvas, place, MARKS_RADIUS, start..start + MARK_LENGTH);
    }
}

//! The moment after a hit, in which everything waits to see whether it is undone.

use super::meter;
use super::painter::PlayerPainter;
use crate::view::frame::halo;
use crate::view::palette::{ALARM, INK};
use crate::view::strokes::{Stroke, clock_hand};
use tierce::prelude::*;

/// The ring closes from here onto the meter.
const WIDEST_RADIUS: f32 = 84.0;

/// The ring is whole and in the echo's colour if the hit can be undone, and broken if it cannot.
pub fn draw_undo(canvas: &mut Canvas, painter: &PlayerPainter) {
    let Some(undo) = painter.player.undo else {
        return;
    };
    let place = painter.place(canvas);
    let radius = meter::RADIUS + (WIDEST_RADIUS - meter::RADIUS) * undo.share_left;
    if !undo.is_possible {
        Stroke::new(ALARM, 2.5).dashed_circle(canvas, place, radius, 12, 0.0);
        return;
    }
    let color = painter.livery.echo;
    canvas.circle(place, radius, Paint::stroke(INK.fade(0.7), 7.0));
    canvas.circle(
        place,
        radius,
        Paint::stroke(color, 3.5).glow(halo(canvas, 12.0)),
    );
    for corner in 0..4 {
        let outwards = clock_hand(0.125 + corner as f32 / 4.0);
        let foot = place + outwards * (radius + 13.0);
        Stroke::new(color, 2.5).chevron(canvas, foot, outwards * -7.0);
    }
}

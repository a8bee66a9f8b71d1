//! The enemies with wings or a point: darts, kites, lancers and scribes.

use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use tierce::prelude::*;

// These are the right halves of outlines.
const DART: [Vec2; 3] = [vec2(0.0, 11.0), vec2(9.0, -8.0), vec2(0.0, -3.0)];
const KITE: [Vec2; 3] = [vec2(0.0, 15.0), vec2(15.0, 4.0), vec2(0.0, -16.0)];
const LANCE: [Vec2; 4] = [
    vec2(0.0, 27.0),
    vec2(3.5, 4.0),
    vec2(10.0, -3.0),
    vec2(0.0, -3.0),
];
const NIB: [Vec2; 6] = [
    vec2(0.0, 24.0),
    vec2(5.0, 11.0),
    vec2(15.0, 0.0),
    vec2(12.0, -8.0),
    vec2(9.0, -15.0),
    vec2(0.0, -15.0),
];
const LANCER_FIN: [Vec2; 4] = [
    vec2(4.0, -11.0),
    vec2(15.0, -18.0),
    vec2(14.0, -2.0),
    vec2(6.0, 0.0),
];

/// An arrowhead.
pub fn draw_dart(canvas: &mut Canvas, pen: Pen, clock: Clock) {
    let rolling = pen
        .stretched(0.9 + 0.1 * clock.sway(40.0), 1.0)
        .glowing(3.0);
    rolling.mirrored_hull(canvas, &DART);
    pen.fine().line(canvas, vec2(0.0, -3.0), vec2(0.0, 9.0));
}

/// A kite on its spars, with a streaming tail.
pub fn draw_kite(canvas: &mut Canvas, pen: Pen, clock: Clock) {
    let tail = pen.fine().dimmed(0.7);
    let mut knot = vec2(0.0, -16.0);
    for step in 1..=3 {
        let step = step as f32;
        let swing = 1.6 * step * clock.delayed(step * 9.0).sway(45.0);
        let next = vec2(swing, knot.y - 6.5);
        tail.line(canvas, knot, next);
        tail.at(next).line(canvas, vec2(-2.5, 0.0), vec2(2.5, 0.0));
        knot = next;
    }
    pen.mirrored_hull(canvas, &KITE);
    pen.fine().line(canvas, vec2(0.0, 15.0), vec2(0.0, -16.0));
    pen.fine().line(canvas, vec2(-15.0, 4.0), vec2(15.0, 4.0));
}

/// A long lance, with coils that run down to its point.
pub fn draw_lancer(canvas: &mut Canvas, pen: Pen, clock: Clock) {
    for side in pen.sides() {
        side.turned(0.1 * clock.sway(60.0))
            .hull(canvas, &LANCER_FIN);
    }
    pen.slab(canvas, vec2(0.0, -9.0), vec2(8.0, 14.0), 3.0);
    pen.lit(0.25).mirrored_hull(canvas, &LANCE);
    for coil in 0..3 {
        let share = clock.delayed(coil as f32 * 20.0).cycle(60.0);
        let end = vec2(8.0 - 5.0 * share, 5.0 + 20.0 * share);
        pen.fine().line(canvas, end * vec2(-1.0, 1.0), end);
    }
}

/// The nib of a pen, which writes on a stave.
pub fn draw_scribe(canvas: &mut Canvas, pen: Pen, clock: Clock) {
    for y in [17.0, 21.0, 25.0] {
        pen.fine()
            .faded(0.45)
            .line(canvas, vec2(-26.0, y), vec2(26.0, y));
    }
    let nib = pen.turned(0.2 * clock.sway(50.0));
    nib.mirrored_hull(canvas, &NIB);
    nib.lit(0.25)
        .slab(canvas, vec2(0.0, -18.0), vec2(23.0, 7.0), 1.5);
    nib.fine().line(canvas, vec2(0.0, 2.0), vec2(0.0, 24.0));
    nib.fine().ring(canvas, vec2(0.0, -1.0), 3.0);
}

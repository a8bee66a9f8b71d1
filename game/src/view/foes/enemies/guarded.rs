//! The enemies that are born with a guard: locks, wardens and phantoms.

use crate::scene::Guard;
use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use crate::view::hull::Outline;
use std::f32::consts::{FRAC_PI_2, PI};
use tierce::prelude::*;

/// The right half of its outline.
const HELMET: [Vec2; 6] = [
    vec2(0.0, -19.0),
    vec2(10.0, -14.0),
    vec2(15.0, -5.0),
    vec2(14.0, 10.0),
    vec2(6.0, 14.0),
    vec2(0.0, 18.0),
];
/// How many corners a phantom's ragged hem has.
const HEM_CORNERS: u32 = 7;

/// A padlock, whose shackle springs up when it opens. Its guard draws the keyhole.
pub fn draw_lock(canvas: &mut Canvas, pen: Pen, clock: Clock, guard: Guard) {
    let pen = pen.turned(0.06 * clock.sway(120.0));
    let mut shackle = pen.wide(2.6).at(vec2(9.0, -13.0));
    if guard.lock.is_some_and(|lock| lock.is_open) {
        shackle = shackle.at(vec2(0.0, -4.0)).turned(0.6);
    }
    shackle.line(canvas, vec2(0.0, -2.0), vec2(0.0, 6.0));
    shackle
        .at(vec2(-9.0, -2.0))
        .arc(canvas, 9.0, -PI - 0.3, 0.0);
    pen.lit(0.1)
        .slab(canvas, vec2(0.0, 1.0), vec2(33.0, 28.0), 5.0);
}

/// A helmet, with an eye that follows its shield.
pub fn draw_warden(canvas: &mut Canvas, pen: Pen, guard: Guard) {
    pen.mirrored_hull(canvas, &HELMET);
    pen.fine().line(canvas, vec2(0.0, -19.0), vec2(0.0, -7.0));
    for x in [-5.0, 0.0, 5.0] {
        pen.fine().line(canvas, vec2(x, 6.0), vec2(x, 12.0));
    }
    pen.fine()
        .lit(-0.16)
        .slab(canvas, vec2(0.0, -2.0), vec2(24.0, 9.0), 4.0);
    let facing = guard.shield.map_or(FRAC_PI_2, |shield| shield.facing);
    let eye = pen.at(vec2(0.0, -2.0) + Vec2::from_angle(facing) * vec2(7.5, 1.0));
    eye.wide(2.6).line(canvas, vec2(0.0, -1.5), vec2(0.0, 1.5));
}

/// A ghost in a sheet.
pub fn draw_phantom(canvas: &mut Canvas, pen: Pen, clock: Clock) {
    let mut sheet = Outline::default();
    sheet.push_curve(vec2(-14.0, 0.0), vec2(0.0, -36.0), vec2(14.0, 0.0));
    for corner in 0..HEM_CORNERS {
        let ripple = 2.0 * clock.delayed(corner as f32 * 8.0).sway(50.0);
        let y = if corner % 2 == 0 { 16.0 } else { 9.0 };
        sheet.push(vec2(15.0 - 5.0 * corner as f32, y + ripple));
    }
    pen.lit(0.15).hull(canvas, &sheet);
    for side in pen.wide(2.6).glowing(0.0).sides() {
        side.line(canvas, vec2(4.0, -7.0), vec2(4.8, -3.0));
    }
}

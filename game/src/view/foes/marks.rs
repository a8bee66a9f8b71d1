//! The signs that any foe can bear: its damage, and whether fire can hurt it now.
//!
//! Each takes a pen whose origin is the foe's middle, and the radius within which it is struck.

use super::pen::Pen;
use crate::view::palette::{DIM, TEXT};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};
use tierce::prelude::*;

/// A crack that runs inwards from the right, measured in the foe's radius.
const CRACK: [Vec2; 4] = [
    vec2(0.78, 0.0),
    vec2(0.58, 0.13),
    vec2(0.46, -0.08),
    vec2(0.2, 0.07),
];
/// The angle of each crack, in the order in which they appear.
const CRACK_ANGLES: [f32; 4] = [0.9, 3.6, 5.3, 2.3];
/// Smaller foes do not last long enough for a gauge to be read.
const LEAST_GAUGED_RADIUS: f32 = 12.0;
/// How many radians a full gauge spans to each side of the top.
const GAUGE_REACH: f32 = 0.6;

/// `health` is the share that is left.
pub fn draw_cracks(canvas: &mut Canvas, pen: Pen, radius: f32, health: f32) {
    let count = (1.0 - health) * (CRACK_ANGLES.len() + 1) as f32;
    let pen = pen.colored(TEXT).fine().scaled(radius);
    for &angle in CRACK_ANGLES.iter().take(count as usize) {
        pen.turned(angle).polyline(canvas, &CRACK);
    }
}

/// Cracks, and an arc above the foe that shortens with its health.
pub fn draw_damage(canvas: &mut Canvas, pen: Pen, radius: f32, health: f32) {
    draw_cracks(canvas, pen, radius, health);
    if health >= 1.0 || radius < LEAST_GAUGED_RADIUS {
        return;
    }
    let pen = pen.turned(-FRAC_PI_2).glowing(0.0).wide(1.8);
    let left = GAUGE_REACH * health;
    pen.dimmed(0.3)
        .arc(canvas, radius + 7.0, -GAUGE_REACH, GAUGE_REACH);
    pen.colored(TEXT).arc(canvas, radius + 7.0, -left, left);
}

/// Four corners around a piece of a boss that fire can hurt.
pub fn draw_sights(canvas: &mut Canvas, pen: Pen, radius: f32) {
    let reach = radius + 3.0;
    let corner = [
        vec2(reach - 5.0, reach),
        vec2(reach, reach),
        vec2(reach, reach - 5.0),
    ];
    let pen = pen.colored(TEXT).glowing(0.0).wide(1.2);
    for quarter in 0..4 {
        pen.turned(quarter as f32 * FRAC_PI_2)
            .polyline(canvas, &corner);
    }
}

/// A grey grating over a middle that fire passes through.
pub fn draw_seal(canvas: &mut Canvas, pen: Pen, radius: f32) {
    let radius = radius * 0.8;
    let pen = pen.colored(DIM).glowing(0.0);
    for angle in [-FRAC_PI_4, FRAC_PI_4] {
        let bars = pen.faded(0.5).wide(0.9).turned(angle).scaled(radius);
        for x in [-0.55_f32, 0.0, 0.55] {
            let half_length = (1.0 - x * x).sqrt();
            bars.line(canvas, vec2(x, -half_length), vec2(x, half_length));
        }
    }
    pen.wide(2.0).ring(canvas, Vec2::ZERO, radius);
}

/// A ring that runs out as a boss's rest does. `share_left` falls from 1 to 0.
pub fn draw_rest(canvas: &mut Canvas, pen: Pen, radius: f32, share_left: f32) {
    let radius = radius * 1.4;
    let pen = pen.colored(TEXT).turned(-FRAC_PI_2);
    pen.faded(0.1 * share_left)
        .glowing(0.0)
        .spot(canvas, Vec2::ZERO, radius);
    pen.faded(0.4).fine().dashed_ring(canvas, radius, 24);
    pen.wide(2.0).arc(canvas, radius, 0.0, TAU * share_left);
}

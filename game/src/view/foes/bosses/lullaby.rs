//! The Lullaby: a crescent moon that rocks a sleeping child, with stars hung below it.

use super::body::{Body, Limb};
use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use crate::view::hull::Outline;
use std::f32::consts::{FRAC_PI_2, PI};
use tierce::prelude::*;

/// The crescent's lower edge is a piece of a circle with this middle and radius.
const MOON_CENTER: Vec2 = vec2(0.0, -34.0);
const MOON_RADIUS: f32 = 96.0;
/// How many radians above that middle the horns end.
const HORN_RISE: f32 = 0.3;
/// The height of the lowest point of the crescent's upper edge.
const HOLLOW_Y: f32 = 22.0;
/// The middle and the radius of each crater.
const CRATERS: [(Vec2, f32); 4] = [
    (vec2(-52.0, 28.0), 8.0),
    (vec2(-76.0, -1.0), 4.5),
    (vec2(34.0, 42.0), 7.0),
    (vec2(66.0, 15.0), 5.5),
];
const LETTER_Z: [Vec2; 4] = [
    vec2(-1.0, -1.0),
    vec2(1.0, -1.0),
    vec2(-1.0, 1.0),
    vec2(1.0, 1.0),
];
/// Measured in the head's radius.
const NIGHTCAP: [Vec2; 6] = [
    vec2(-0.92, -0.45),
    vec2(-0.85, -1.05),
    vec2(-1.6, -0.85),
    vec2(-0.85, -1.6),
    vec2(0.2, -1.35),
    vec2(0.92, -0.45),
];

pub fn draw(canvas: &mut Canvas, body: &Body) {
    let rock = 0.13 * body.clock.sway(200.0);
    let cradle = body.scenery.turned(rock);
    cradle.lit(0.24).wide(1.8).hull(canvas, &crescent());
    for (center, radius) in CRATERS {
        cradle.fine().disc(canvas, center, radius);
    }
    draw_child(
        canvas,
        body.middle
            .turned(rock - 0.2)
            .scaled(body.boss.radius * 0.85),
    );
    for snore in 0..3 {
        let share = body.clock.delayed(snore as f32 * 60.0).cycle(180.0);
        let place = vec2(30.0, -28.0).lerp(vec2(62.0, -84.0), share);
        let letter = body.scenery.wide(1.8).at(place).scaled(3.0 + 6.0 * share);
        letter
            .faded(2.0 * math::sin(share * PI))
            .polyline(canvas, &LETTER_Z);
    }
}

fn crescent() -> Outline {
    let mut moon = Outline::default();
    moon.push_arc(MOON_CENTER, MOON_RADIUS, -HORN_RISE, PI + HORN_RISE);
    let horn = moon[0];
    let mirror = vec2(-1.0, 1.0);
    let bend = vec2(horn.x - 12.0, HOLLOW_Y);
    let hollow = vec2(6.0, HOLLOW_Y);
    moon.push_curve(horn * mirror, bend * mirror, hollow * mirror);
    moon.push_curve(hollow, bend, horn);
    moon
}

/// The pen's unit is the head's radius.
fn draw_child(canvas: &mut Canvas, pen: Pen) {
    pen.lit(0.08).disc(canvas, Vec2::ZERO, 1.0);
    pen.lit(0.25).hull(canvas, &NIGHTCAP);
    pen.fine()
        .hull(canvas, &Outline::star(vec2(-1.68, -0.7), 0.26, 5, 0.5, 0.0));
    let features = pen.glowing(0.0).wide(1.8);
    for side in features.sides() {
        side.at(vec2(0.42, -0.1))
            .turned(FRAC_PI_2)
            .arc(canvas, 0.24, -1.1, 1.1);
    }
    features
        .at(vec2(0.0, 0.32))
        .turned(FRAC_PI_2)
        .arc(canvas, 0.26, -0.7, 0.7);
}

/// A hollow star of five points, which twists on its string.
pub fn draw_star(canvas: &mut Canvas, pen: Pen, limb: Limb, clock: Clock) {
    let pen = pen.turned((-limb.offset).to_angle());
    let twisted = pen.stretched(1.0, 0.92 + 0.08 * clock.sway(120.0));
    twisted.hull(canvas, &Outline::star(Vec2::ZERO, 20.0, 5, 0.5, 0.0));
}

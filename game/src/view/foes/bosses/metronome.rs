//! The Metronome: a pyramid with a scale, and an arm that beats about the wheel in its middle.

use super::body::{Body, Limb};
use crate::scene::PartShape;
use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use crate::view::hull::Outline;
use std::f32::consts::{FRAC_PI_2, TAU};
use tierce::prelude::*;

// These are the right halves of outlines.
const CASE: [Vec2; 4] = [
    vec2(0.0, -90.0),
    vec2(15.0, -79.0),
    vec2(60.0, 40.0),
    vec2(0.0, 40.0),
];
const FACE: [Vec2; 2] = [vec2(9.0, -73.0), vec2(42.0, 18.0)];
const WEIGHT: [Vec2; 2] = [vec2(9.0, -13.0), vec2(16.0, 13.0)];
const ARM_LENGTH: f32 = 88.0;
const TEETH: u32 = 12;
/// The ticks from one beat to the next but one, in a phase with no weight to keep time.
const IDLE_PERIOD: f32 = 100.0;

pub fn draw(canvas: &mut Canvas, body: &Body) {
    let wood = body.scenery.lit(0.12);
    for side in wood.sides() {
        side.slab(canvas, vec2(50.0, 53.0), vec2(16.0, 8.0), 2.0);
    }
    wood.mirrored_hull(canvas, &CASE);
    wood.slab(canvas, vec2(0.0, 45.0), vec2(132.0, 10.0), 2.0);
    body.scenery.fine().lit(-0.12).mirrored_hull(canvas, &FACE);
    for notch in 0..7 {
        let end = vec2(
            if notch % 2 == 0 { 7.0 } else { 4.0 },
            -68.0 + 5.5 * notch as f32,
        );
        wood.fine().line(canvas, end * vec2(-1.0, 1.0), end);
    }

    let angle = match body.limbs(PartShape::Weight).next() {
        Some(weight) => hanging_angle(weight),
        None => 0.55 * body.clock.sway(IDLE_PERIOD),
    };
    draw_wheel(canvas, body);
    let arm = body.scenery.lit(0.4).turned(angle);
    arm.wide(3.0)
        .line(canvas, Vec2::ZERO, vec2(0.0, -ARM_LENGTH));
    arm.at(vec2(0.0, -66.0))
        .scaled(-0.6)
        .mirrored_hull(canvas, &WEIGHT);
    body.middle
        .lit(0.3)
        .hull(canvas, &Outline::polygon(Vec2::ZERO, 8.0, 6, angle));
}

/// How far a part has swung from straight below the middle.
fn hanging_angle(limb: Limb) -> f32 {
    limb.offset.to_angle() - FRAC_PI_2
}

/// The cogwheel jerks on by a tooth with each beat.
fn draw_wheel(canvas: &mut Canvas, body: &Body) {
    let tooth = TAU / TEETH as f32;
    let jerk = (body.clock.cycle(IDLE_PERIOD / 2.0) * 6.0).min(1.0);
    let pen = body
        .middle
        .scaled(body.boss.radius * 0.85)
        .turned(jerk * tooth);
    let mut wheel = Outline::default();
    for index in 0..TEETH {
        let angle = index as f32 * tooth;
        wheel.push(Vec2::from_angle(angle) * 0.8);
        wheel.push(Vec2::from_angle(angle + 0.2 * tooth));
        wheel.push(Vec2::from_angle(angle + 0.5 * tooth));
        wheel.push(Vec2::from_angle(angle + 0.7 * tooth) * 0.8);
    }
    pen.wide(1.3).glowing(3.0).hull(canvas, &wheel);
    pen.fine().ring(canvas, Vec2::ZERO, 0.6);
}

pub fn draw_weight(canvas: &mut Canvas, pen: Pen, limb: Limb) {
    let pen = pen.turned(hanging_angle(limb)).lit(0.15);
    pen.mirrored_hull(canvas, &WEIGHT);
    pen.fine().line(canvas, vec2(-14.0, 7.0), vec2(14.0, 7.0));
}

/// A winding key, whose two bows turn about its shaft.
pub fn draw_key(canvas: &mut Canvas, pen: Pen, limb: Limb, clock: Clock) {
    let pen = pen.stretched(limb.side(), 1.0);
    let spread = 8.0 + 4.0 * clock.sway(160.0).abs();
    for y in [-spread, spread] {
        pen.disc(canvas, vec2(4.0, y), 10.5);
        pen.fine().ring(canvas, vec2(5.0, y * 1.2), 3.5);
    }
    pen.slab(canvas, vec2(-3.0, 0.0), vec2(24.0, 9.0), 2.0);
}

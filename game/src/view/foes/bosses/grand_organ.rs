//! The Grand Organ: a console as wide as the field, with a rose window for its middle.

use super::body::{Body, Limb, PART_RADIUS};
use crate::scene::{PartShape, PartState};
use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use crate::view::hull::Outline;
use crate::view::palette::INK;
use std::f32::consts::{PI, TAU};
use tierce::prelude::*;

const HALF_WIDTH: f32 = 172.0;
/// The top of the chest that the pipes stand on, when there are none to go by.
const USUAL_CHEST_Y: f32 = 36.0;
const KEY_WIDTH: f32 = 9.0;
/// How many white keys there are on each side of the middle.
const HALF_COMPASS: i32 = 14;
/// For each white key of an octave, whether a black one follows it.
const BLACK_KEYS: [bool; 7] = [true, true, false, true, true, true, false];
const PETALS: u32 = 8;
/// How far below its middle a pipe's foot ends.
const FOOT_Y: f32 = 24.0;
// These are the right halves of outlines.
const FOOT: [Vec2; 2] = [vec2(12.0, 8.0), vec2(3.5, FOOT_Y)];
const MOUTH: [Vec2; 3] = [vec2(0.0, -12.0), vec2(7.5, -2.0), vec2(7.5, 4.0)];
const STUMP: [Vec2; 8] = [
    vec2(-12.0, 8.0),
    vec2(-12.0, -27.0),
    vec2(-7.0, -20.0),
    vec2(-4.0, -23.0),
    vec2(2.0, -12.0),
    vec2(6.0, -15.0),
    vec2(12.0, -4.0),
    vec2(12.0, 8.0),
];

pub fn draw(canvas: &mut Canvas, body: &Body) {
    let foot_y = |pipe: Limb| pipe.offset.y + FOOT_Y * pipe.radius / PART_RADIUS;
    let lowest_foot = body.limbs(PartShape::Pipe).map(foot_y).reduce(f32::max);
    let chest_y = lowest_foot.unwrap_or(0.0).max(USUAL_CHEST_Y);
    let case = body.scenery;
    draw_back_rank(canvas, case.fine().dimmed(0.6), chest_y);
    for pipe in body.limbs(PartShape::Pipe) {
        let x = pipe.offset.x;
        case.wide(3.0)
            .line(canvas, vec2(x, foot_y(pipe)), vec2(x, chest_y));
    }
    draw_spire(canvas, case, chest_y);
    draw_console(canvas, case.at(vec2(0.0, chest_y)), body.clock);

    let window = body.middle.scaled(body.boss.radius * 0.78);
    window.disc(canvas, Vec2::ZERO, 1.0);
    for petal in 0..PETALS {
        let angle = petal as f32 * TAU / PETALS as f32 + body.clock.spin(1400.0);
        let pane = window.turned(angle).fine().lit(0.25);
        pane.slab(canvas, vec2(0.58, 0.0), vec2(0.62, 0.3), 4.0);
    }
}

/// Thin pipes that never break, so that it is still an organ when the large ones are stumps.
fn draw_back_rank(canvas: &mut Canvas, pen: Pen, chest_y: f32) {
    for side in pen.sides() {
        for rank in 0..4 {
            let x = 60.0 + 36.0 * rank as f32;
            let height = 78.0 + 12.0 * rank as f32;
            side.slab(
                canvas,
                vec2(x, chest_y - height / 2.0),
                vec2(6.0, height),
                1.0,
            );
        }
    }
}

/// The pointed arch around the window, with a rank of small pipes in it.
fn draw_spire(canvas: &mut Canvas, pen: Pen, chest_y: f32) {
    let mut arch = Outline::default();
    arch.push_curve(vec2(0.0, -92.0), vec2(27.0, -72.0), vec2(27.0, -40.0));
    arch.push(vec2(27.0, chest_y));
    pen.mirrored_hull(canvas, &arch);
    for rank in -2..=2_i32 {
        let height = 46.0 - 9.0 * rank.abs() as f32;
        let center = vec2(9.0 * rank as f32, -26.0 - height / 2.0);
        pen.fine()
            .lit(0.15)
            .slab(canvas, center, vec2(6.0, height), 1.0);
    }
}

/// The chest with its stops, and below it a keyboard that plays itself.
fn draw_console(canvas: &mut Canvas, pen: Pen, clock: Clock) {
    pen.slab(canvas, vec2(0.0, 5.0), vec2(2.0 * HALF_WIDTH, 10.0), 2.0);
    let keyboard_end = HALF_COMPASS as f32 * KEY_WIDTH;
    let cheek = [
        vec2(keyboard_end, 10.0),
        vec2(HALF_WIDTH - 6.0, 10.0),
        vec2(keyboard_end + 8.0, 34.0),
        vec2(keyboard_end, 34.0),
    ];
    for side in pen.sides() {
        side.hull(canvas, &cheek);
    }
    let ivory = pen.fine().lit(0.4);
    ivory.slab(canvas, vec2(0.0, 21.0), vec2(2.0 * keyboard_end, 22.0), 0.0);
    for period in [230.0, 370.0] {
        let played = (clock.sway(period) * (HALF_COMPASS - 1) as f32).floor() + 0.5;
        ivory.lit(0.35).slab(
            canvas,
            vec2(played * KEY_WIDTH, 21.0),
            vec2(KEY_WIDTH, 22.0),
            0.0,
        );
    }
    let ebony = pen.colored(INK);
    for key in 1 - HALF_COMPASS..HALF_COMPASS {
        let x = key as f32 * KEY_WIDTH;
        ebony.line(canvas, vec2(x, 11.0), vec2(x, 31.0));
        if BLACK_KEYS[key.rem_euclid(7) as usize] {
            ebony.wide(5.0).line(canvas, vec2(x, 13.0), vec2(x, 21.0));
        }
    }
}

/// A pipe is struck at its mouth. Those further from the middle are taller.
pub fn draw_pipe(canvas: &mut Canvas, pen: Pen, limb: Limb, clock: Clock) {
    let length_on_field = 44.0 + 0.24 * limb.offset.x.abs().min(HALF_WIDTH);
    let top = -length_on_field * PART_RADIUS / limb.radius;
    let pen = pen.lit(0.1);
    pen.mirrored_hull(canvas, &FOOT);
    pen.slab(
        canvas,
        vec2(0.0, (top + 8.0) / 2.0),
        vec2(24.0, 8.0 - top),
        1.0,
    );
    pen.fine()
        .faded(0.5)
        .wide(2.0)
        .line(canvas, vec2(-6.5, top + 6.0), vec2(-6.5, -16.0));
    pen.fine().lit(-0.3).mirrored_hull(canvas, &MOUTH);
    pen.fine()
        .lit(-0.4)
        .slab(canvas, vec2(0.0, top), vec2(24.0, 6.0), 3.0);
    if limb.state == PartState::Live {
        let share = clock.delayed(limb.offset.x).cycle(50.0);
        let breath = pen.at(vec2(0.0, top + 6.0)).fine().faded(1.0 - share);
        breath.arc(canvas, 10.0 + 14.0 * share, -0.75 * PI, -0.25 * PI);
    }
}

/// What is left of a pipe, with a wisp of smoke.
pub fn draw_stump(canvas: &mut Canvas, pen: Pen, clock: Clock) {
    pen.mirrored_hull(canvas, &FOOT);
    pen.lit(-0.1).hull(canvas, &STUMP);
    pen.fine().polyline(
        canvas,
        &[
            vec2(2.0, -12.0),
            vec2(-3.0, -5.0),
            vec2(1.0, -1.0),
            vec2(-4.0, 6.0),
        ],
    );
    let drift = 9.0 * clock.sway(140.0);
    pen.fine().curve(
        canvas,
        vec2(4.0, -16.0),
        vec2(3.0 + drift, -32.0),
        vec2(-drift / 2.0, -48.0),
    );
}

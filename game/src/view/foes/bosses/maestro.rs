//! The Maestro: a conductor in tails, who works the echoes that he turns on strings.

use super::body::{Body, Limb};
use crate::scene::PartShape;
use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use crate::view::hull::Outline;
use std::f32::consts::{FRAC_PI_2, PI};
use tierce::prelude::*;

/// The right shoulder.
const SHOULDER: Vec2 = vec2(27.0, -24.0);
/// Where the right hand beats time, in a phase that has no part for it.
const USUAL_HAND: Vec2 = vec2(82.0, -34.0);
/// The length of each half of an arm. It stretches to reach a hand that is further off.
const BONE_LENGTH: f32 = 40.0;
const HEAD: Vec2 = vec2(0.0, -52.0);
// These are the right halves of outlines.
const COAT: [Vec2; 6] = [
    vec2(9.0, -35.0),
    vec2(33.0, -28.0),
    vec2(27.0, 0.0),
    vec2(20.0, 22.0),
    vec2(22.0, 33.0),
    vec2(0.0, 24.0),
];
const SHIRT: [Vec2; 3] = [vec2(9.0, -35.0), vec2(12.0, -18.0), vec2(0.0, 16.0)];
const MANE: [Vec2; 10] = [
    vec2(0.0, -23.0),
    vec2(9.0, -30.0),
    vec2(12.0, -22.0),
    vec2(26.0, -25.0),
    vec2(22.0, -15.0),
    vec2(35.0, -11.0),
    vec2(24.0, -4.0),
    vec2(31.0, 5.0),
    vec2(19.0, 4.0),
    vec2(12.0, 10.0),
];
const TAIL: [Vec2; 5] = [
    vec2(6.0, -6.0),
    vec2(22.0, -8.0),
    vec2(50.0, 10.0),
    vec2(92.0, 52.0),
    vec2(40.0, 36.0),
];
const COLLAR: [Vec2; 3] = [vec2(14.0, -34.0), vec2(42.0, -58.0), vec2(32.0, -24.0)];
const DESK: [Vec2; 3] = [vec2(46.0, 30.0), vec2(46.0, 35.0), vec2(36.0, 48.0)];
const ROSTRUM: [Vec2; 4] = [
    vec2(30.0, 48.0),
    vec2(27.0, 92.0),
    vec2(44.0, 98.0),
    vec2(44.0, 105.0),
];
const BOW: [Vec2; 3] = [vec2(0.0, -30.0), vec2(10.0, -35.0), vec2(10.0, -25.0)];
const LAPEL: [Vec2; 4] = [
    vec2(13.0, -33.0),
    vec2(21.0, -20.0),
    vec2(16.0, -16.0),
    vec2(4.0, 14.0),
];
/// The angle and the length of each finger of the right hand, from the thumb on.
const FINGERS: [(f32, f32); 5] = [
    (-1.25, 16.0),
    (-0.45, 21.0),
    (-0.05, 22.5),
    (0.35, 21.0),
    (0.75, 17.5),
];

pub fn draw(canvas: &mut Canvas, body: &Body) {
    draw_strings(canvas, body);
    let cloth = body.scenery.lit(0.05);
    cloth.dimmed(0.6).mirrored_hull(canvas, &COLLAR);
    for side in cloth.sides() {
        let flap = 0.08 * body.clock.sway(90.0);
        side.at(vec2(0.0, 22.0)).turned(flap).hull(canvas, &TAIL);
    }
    draw_arms(canvas, body);

    let chest = body.middle;
    chest.lit(0.05).mirrored_hull(canvas, &COAT);
    chest.fine().lit(0.6).mirrored_hull(canvas, &SHIRT);
    for side in chest.fine().sides() {
        side.polyline(canvas, &LAPEL);
        side.lit(-0.2).hull(canvas, &BOW);
    }
    draw_rostrum(canvas, body.scenery.dimmed(0.8));
    draw_head(
        canvas,
        body.scenery.at(HEAD).turned(0.12 * body.clock.sway(120.0)),
    );
}

/// The fluted desk that he stands behind.
fn draw_rostrum(canvas: &mut Canvas, pen: Pen) {
    pen.lit(-0.1).mirrored_hull(canvas, &ROSTRUM);
    pen.lit(0.1).mirrored_hull(canvas, &DESK);
    for x in [-18.0, -6.0, 6.0, 18.0] {
        pen.fine().line(canvas, vec2(x, 54.0), vec2(x, 92.0));
    }
}

fn draw_head(canvas: &mut Canvas, pen: Pen) {
    pen.lit(0.5).mirrored_hull(canvas, &MANE);
    pen.slab(canvas, vec2(0.0, 1.0), vec2(25.0, 31.0), 12.0);
    for side in pen.sides() {
        side.wide(2.0)
            .line(canvas, vec2(3.0, -1.0), vec2(9.0, -5.0));
        side.fine().line(canvas, vec2(4.0, 1.5), vec2(8.0, 0.5));
        side.polyline(canvas, &[vec2(0.0, 9.0), vec2(3.0, 9.0), vec2(5.5, 11.0)]);
    }
}

/// An arm runs to each hand and each baton. A side that has neither beats time by itself.
fn draw_arms(canvas: &mut Canvas, body: &Body) {
    let hands = || body.limbs(PartShape::Hand);
    for hand in hands() {
        draw_arm(canvas, body.scenery, hand.offset);
    }
    if let Some(hand) = body.outermost(PartShape::Hand, -1.0)
        && !hand.is_broken()
    {
        draw_stick(canvas, body, hand.offset);
    }
    let has_hands = hands().next().is_some();
    for baton in body.limbs(PartShape::Baton) {
        if !has_hands {
            draw_arm(canvas, body.scenery, baton.offset);
        }
    }

    for side in [-1.0, 1.0] {
        let holds_baton = !has_hands && body.outermost(PartShape::Baton, side).is_some();
        if holds_baton || body.outermost(PartShape::Hand, side).is_some() {
            continue;
        }
        let beat = vec2(10.0 * body.clock.sway(120.0), 14.0 * body.clock.sway(60.0));
        let wrist = (USUAL_HAND + beat) * vec2(side, 1.0);
        draw_arm(canvas, body.scenery, wrist);
        let glove = body.scenery.at(wrist).stretched(side, 1.0).scaled(0.7);
        if side < 0.0 {
            draw_stick(canvas, body, wrist);
        }
        draw_glove(canvas, glove, body.clock);
    }
}

/// The stick that he beats time with. Unlike a baton that is a part, it touches nothing.
fn draw_stick(canvas: &mut Canvas, body: &Body, hand: Vec2) {
    let stick = body
        .scenery
        .at(hand)
        .turned(-0.5 + 0.35 * body.clock.sway(60.0));
    stick
        .lit(0.6)
        .mirrored_hull(canvas, &[vec2(2.0, 0.0), vec2(0.0, -76.0)]);
}

/// A sleeve from the nearer shoulder, with its elbow bent downwards.
fn draw_arm(canvas: &mut Canvas, pen: Pen, wrist: Vec2) {
    let side = if wrist.x < 0.0 { -1.0 } else { 1.0 };
    let pen = pen.stretched(side, 1.0).lit(0.05);
    let wrist = wrist * vec2(side, 1.0);
    let half_way = (wrist - SHOULDER) / 2.0;
    let bend = (BONE_LENGTH * BONE_LENGTH - half_way.length_squared())
        .max(64.0)
        .sqrt();
    let elbow = SHOULDER + half_way + half_way.normalize_or_zero().perp() * bend;
    for (from, to, width) in [(SHOULDER, elbow, 14.0), (elbow, wrist, 11.0)] {
        let bone = pen.at(from.midpoint(to)).turned((to - from).to_angle());
        bone.slab(
            canvas,
            Vec2::ZERO,
            vec2(from.distance(to) + 8.0, width),
            5.0,
        );
    }
}

/// A string runs to each echo that he has turned, and a slack one to each that he is about to turn.
fn draw_strings(canvas: &mut Canvas, body: &Body) {
    for player in &body.scene.players {
        for echo in player.echoes.iter().flatten() {
            let end = body.offset_of(body.clock.place(echo.ship.motion));
            let hand = body.outermost(PartShape::Hand, end.x.signum());
            let start = hand.map_or(Vec2::ZERO, |hand| hand.offset);
            let string = body.scenery.fine();
            if echo.is_turned {
                string.line(canvas, start, end);
            } else if echo.is_wavering {
                let slack = vec2(30.0 * body.clock.sway(70.0), 20.0);
                string
                    .faded(0.5)
                    .curve(canvas, start, start.midpoint(end) + slack, end);
            }
        }
    }
}

pub fn draw_hand(canvas: &mut Canvas, pen: Pen, limb: Limb, clock: Clock) {
    draw_glove(canvas, pen.stretched(limb.side(), 1.0).lit(0.2), clock);
}

/// A right glove, raised, with its fingers spread and stirring.
fn draw_glove(canvas: &mut Canvas, pen: Pen, clock: Clock) {
    let pen = pen.at(vec2(0.0, 4.0)).turned(0.25);
    for (angle, length) in FINGERS {
        let stir = 0.08 * clock.delayed(angle * 20.0).sway(60.0);
        let finger = pen.turned(angle + stir).glowing(0.0);
        finger.slab(
            canvas,
            vec2(0.0, -length / 2.0 - 1.0),
            vec2(5.2, length),
            3.0,
        );
    }
    pen.slab(canvas, Vec2::ZERO, vec2(18.0, 18.0), 6.0);
    pen.slab(canvas, vec2(0.0, 10.5), vec2(17.0, 5.0), 1.0);
}

/// A baton that points away from him, and is struck at its grip.
pub fn draw_baton(canvas: &mut Canvas, pen: Pen, limb: Limb) {
    let pen = pen.turned(limb.offset.to_angle() - FRAC_PI_2);
    pen.lit(0.3)
        .mirrored_hull(canvas, &[vec2(4.5, 12.0), vec2(0.0, 56.0)]);
    let mut grip = Outline::default();
    grip.push_arc(vec2(0.0, -2.0), 14.0, -PI - 0.5, 0.5);
    grip.push(vec2(5.0, 17.0));
    grip.push(vec2(-5.0, 17.0));
    pen.hull(canvas, &grip);
}

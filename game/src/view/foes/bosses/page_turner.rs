//! The Page Turner: an open score whose leaves turn by themselves, with an eye that reads them.

use super::body::{Body, Limb};
use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use crate::view::hull::Outline;
use std::f32::consts::PI;
use tierce::prelude::*;

const BINDING_COLOR: Color = Color::hex(0xa890e0);
const LEAF_WIDTH: f32 = 84.0;
/// Half the height of a leaf.
const LEAF_REACH: f32 = 48.0;
/// How far a leaf arches up between the spine and its outer edge.
const ARCH: f32 = 20.0;
const TURNING_TICKS: f32 = 130.0;
/// The right half of its outline.
const COVER: [Vec2; 5] = [
    vec2(0.0, -38.0),
    vec2(93.0, -44.0),
    vec2(93.0, 57.0),
    vec2(12.0, 57.0),
    vec2(8.0, 62.0),
];
const BOOKMARK: [Vec2; 5] = [
    vec2(4.0, 50.0),
    vec2(15.0, 50.0),
    vec2(15.0, 88.0),
    vec2(9.5, 80.0),
    vec2(4.0, 88.0),
];
const PAGE: [Vec2; 5] = [
    vec2(-13.0, -17.0),
    vec2(5.0, -17.0),
    vec2(13.0, -9.0),
    vec2(13.0, 17.0),
    vec2(-13.0, 17.0),
];
const DOG_EAR: [Vec2; 3] = [vec2(5.0, -17.0), vec2(5.0, -9.0), vec2(13.0, -9.0)];

pub fn draw(canvas: &mut Canvas, body: &Body) {
    let paper = body.scenery.lit(0.05);
    let binding = body.scenery.colored(BINDING_COLOR).lit(0.2);
    binding.mirrored_hull(canvas, &COVER);
    binding
        .turned(0.05 * body.clock.sway(100.0))
        .lit(0.2)
        .hull(canvas, &BOOKMARK);
    for side in paper.sides() {
        side.at(vec2(3.0, 4.0))
            .fine()
            .hull(canvas, &leaf(LEAF_WIDTH, 0.0));
        side.hull(canvas, &leaf(LEAF_WIDTH, 0.0));
        draw_staves(canvas, side.fine().dimmed(0.75));
    }

    let turn = PI * body.clock.cycle(TURNING_TICKS);
    let lift = math::sin(turn);
    let turning = leaf(LEAF_WIDTH * math::cos(turn), 30.0 * lift);
    if lift > 0.15 {
        paper.lit(0.2 * lift).hull(canvas, &turning);
    }
    draw_eye(canvas, body);
}

/// A leaf from the spine to an outer edge at `x`, which is raised by `lift`.
fn leaf(x: f32, lift: f32) -> Outline {
    let spine = vec2(0.0, LEAF_REACH);
    let bend = vec2(0.4 * x, -ARCH - lift);
    let edge = vec2(x, -3.0 - lift);
    let mut leaf = Outline::default();
    leaf.push_curve(-spine, bend - spine, edge - spine);
    leaf.push_curve(edge + spine, bend + spine, spine);
    leaf
}

fn draw_staves(canvas: &mut Canvas, pen: Pen) {
    for stave in 0..3 {
        let top = -40.0 + 27.0 * stave as f32;
        for line in 0..3 {
            let pen = pen.at(vec2(0.0, top + 5.0 * line as f32));
            pen.polyline(
                canvas,
                &[vec2(10.0, 0.0), vec2(36.0, -5.0), vec2(76.0, 0.0)],
            );
        }
        for note in 0..3 {
            let pitch = ((stave + 2 * note) % 3) as f32;
            let head = pen.at(vec2(38.0 + 14.0 * note as f32, top + 2.0 + 3.0 * pitch));
            head.wide(3.5)
                .line(canvas, vec2(-1.0, 0.4), vec2(1.0, -0.4));
            head.line(canvas, vec2(2.4, 0.0), vec2(2.4, -12.0));
        }
    }
}

/// Its pupil creeps along a line, and flicks back.
fn draw_eye(canvas: &mut Canvas, body: &Body) {
    let pen = body.middle.scaled(body.boss.radius);
    let mut lids = Outline::default();
    lids.push_curve(vec2(-1.05, 0.0), vec2(0.0, -1.4), vec2(1.05, 0.0));
    lids.push_curve(vec2(0.95, 0.1), vec2(0.0, 1.3), vec2(-0.95, 0.1));
    pen.lit(-0.1).hull(canvas, &lids);
    let pupil = pen.at(vec2(
        0.7 * body.clock.cycle(TURNING_TICKS / 2.0) - 0.35,
        0.0,
    ));
    pupil.lit(0.2).disc(canvas, Vec2::ZERO, 0.44);
    pupil
        .wide(3.0)
        .glowing(0.0)
        .line(canvas, vec2(0.0, -0.22), vec2(0.0, 0.22));
}

/// A loose page with a folded corner.
pub fn draw_page(canvas: &mut Canvas, pen: Pen, limb: Limb, clock: Clock) {
    let pen = pen.turned(0.25 * math::sin(clock.spin(100.0) + limb.offset.to_angle()));
    pen.lit(-0.1).hull(canvas, &PAGE);
    pen.fine().polyline(canvas, &DOG_EAR);
    for y in [-4.0, 1.0, 6.0, 11.0] {
        pen.fine().line(canvas, vec2(-8.0, y), vec2(8.0, y));
    }
}

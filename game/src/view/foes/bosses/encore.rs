//! The Encore: a stage with its curtains, where a star takes a bow in the spotlight.

use super::body::{Body, Limb};
use crate::scene::PartShape;
use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use crate::view::hull::Outline;
use std::f32::consts::FRAC_PI_2;
use tierce::prelude::*;

/// Half the width of the opening.
const HALF_WIDTH: f32 = 124.0;
/// The heights of the curtains' rail and of the boards.
const RAIL_Y: f32 = -58.0;
const BOARDS_Y: f32 = 52.0;
/// Where the right curtain is tied, in a phase that has no part for it.
const USUAL_TIE: Vec2 = vec2(104.0, 14.0);
const SWAGS: u32 = 6;
const FOLDS: u32 = 6;
// These are the right halves of outlines.
const PEDIMENT: [Vec2; 4] = [
    vec2(0.0, -90.0),
    vec2(142.0, -68.0),
    vec2(142.0, RAIL_Y),
    vec2(0.0, RAIL_Y),
];
const BOARDS: [Vec2; 3] = [vec2(138.0, BOARDS_Y), vec2(152.0, 66.0), vec2(152.0, 71.0)];
const SPOTLIGHT: [Vec2; 2] = [vec2(6.0, RAIL_Y), vec2(52.0, BOARDS_Y)];
const BUNCH: [Vec2; 7] = [
    vec2(11.0, -16.0),
    vec2(9.5, -8.0),
    vec2(6.0, -2.0),
    vec2(6.0, 2.0),
    vec2(11.0, 8.0),
    vec2(14.0, 16.0),
    vec2(6.0, 18.0),
];

pub fn draw(canvas: &mut Canvas, body: &Body) {
    let set = body.scenery;
    let beam = Outline::mirrored(&SPOTLIGHT, Vec2::ZERO, 0.0, 1.0);
    set.colored(Color::WHITE.fade(0.09)).patch(canvas, &beam);
    for side in [-1.0, 1.0] {
        if body.outermost(PartShape::Curtain, side).is_none() {
            draw_drape(canvas, set.stretched(side, 1.0), USUAL_TIE, body.clock);
        }
    }
    for curtain in body.limbs(PartShape::Curtain) {
        draw_cloth(canvas, body, curtain);
    }
    draw_proscenium(canvas, set);

    // It bows by folding towards the audience.
    let bow = (2.0 * body.clock.sway(190.0) - 1.0).max(0.0);
    let star = body
        .middle
        .scaled(body.boss.radius)
        .stretched(1.0, 1.0 - 0.3 * bow);
    star.lit(0.2)
        .hull(canvas, &Outline::star(Vec2::ZERO, 1.2, 5, 0.52, -FRAC_PI_2));
    let features = star.glowing(0.0).at(vec2(0.0, 0.2 * bow));
    for side in features.sides() {
        side.line(canvas, vec2(0.18, -0.25), vec2(0.18, -0.1));
    }
    features.curve(canvas, vec2(-0.26, 0.1), vec2(0.0, 0.42), vec2(0.26, 0.1));
}

fn draw_proscenium(canvas: &mut Canvas, pen: Pen) {
    let swag_width = 2.0 * HALF_WIDTH / SWAGS as f32;
    for swag in 0..SWAGS {
        let left = vec2(swag as f32 * swag_width - HALF_WIDTH, RAIL_Y);
        let mut cloth = Outline::default();
        cloth.push_curve(
            Vec2::ZERO,
            vec2(swag_width / 2.0, 30.0),
            vec2(swag_width, 0.0),
        );
        pen.at(left).lit(0.25).hull(canvas, &cloth);
    }
    for side in pen.sides() {
        let column = side.at(vec2(HALF_WIDTH + 7.0, 0.0));
        column.slab(
            canvas,
            vec2(0.0, (RAIL_Y + BOARDS_Y) / 2.0),
            vec2(14.0, BOARDS_Y - RAIL_Y),
            0.0,
        );
        column
            .fine()
            .line(canvas, vec2(0.0, RAIL_Y + 8.0), vec2(0.0, BOARDS_Y - 8.0));
    }
    pen.mirrored_hull(canvas, &PEDIMENT);
    for ray in -4..=4 {
        let x = ray as f32;
        let end = vec2(22.0 * x, -84.0 + 3.6 * x.abs());
        pen.fine().line(canvas, vec2(6.0 * x, RAIL_Y - 2.0), end);
    }
    pen.mirrored_hull(canvas, &BOARDS);
    for plank in -5..=5 {
        let x = plank as f32;
        pen.fine()
            .dimmed(0.7)
            .line(canvas, vec2(23.0 * x, BOARDS_Y), vec2(27.0 * x, 66.0));
    }
    pen.fine()
        .line(canvas, vec2(-152.0, 66.0), vec2(152.0, 66.0));
}

/// The cloth that a part gathers, or the rag that is left on the rail when it is broken.
fn draw_cloth(canvas: &mut Canvas, body: &Body, curtain: Limb) {
    let pen = body.scenery.stretched(curtain.side(), 1.0);
    let tie = curtain.offset * vec2(curtain.side(), 1.0);
    if !curtain.is_broken() {
        draw_drape(canvas, pen, tie, body.clock);
        return;
    }
    let rag = [
        vec2(-30.0, 0.0),
        vec2(-18.0, 36.0),
        vec2(-8.0, 22.0),
        vec2(4.0, 46.0),
        vec2(12.0, 24.0),
        vec2(20.0, 0.0),
    ];
    pen.at(vec2(tie.x, RAIL_Y)).hull(canvas, &rag);
}

/// A right-hand curtain, which hangs from the rail to the boards and is drawn in at `tie`.
fn draw_drape(canvas: &mut Canvas, pen: Pen, tie: Vec2, clock: Clock) {
    let pen = pen.lit(0.14);
    let hem_y = BOARDS_Y.max(tie.y + 24.0);
    let billow = 3.0 * clock.sway(150.0);
    let top = vec2((tie.x - 56.0).max(0.0), RAIL_Y);
    let wing = HALF_WIDTH.max(tie.x + 20.0);
    let mut cloth = Outline::default();
    cloth.push_curve(top, vec2(top.x + billow, tie.y - 20.0), tie);
    cloth.push(vec2(tie.x - 10.0 + billow, hem_y));
    cloth.push(vec2(wing, hem_y));
    cloth.push(vec2(wing, RAIL_Y));
    pen.hull(canvas, &cloth);
    for fold in 1..FOLDS {
        let share = fold as f32 / FOLDS as f32;
        let hook = top.lerp(vec2(wing, RAIL_Y), share);
        let hem = vec2(tie.x, hem_y).lerp(vec2(wing, hem_y), share);
        let crease = pen.wide(2.4).dimmed(0.2);
        crease.curve(canvas, hook, vec2(hook.x + billow, tie.y - 20.0), hem);
    }
}

/// The bunch of a curtain, tied with a cord and a tassel.
pub fn draw_curtain(canvas: &mut Canvas, pen: Pen, clock: Clock) {
    pen.mirrored_hull(canvas, &BUNCH);
    for side in pen.fine().sides() {
        side.polyline(canvas, &[vec2(4.0, -16.0), vec2(2.0, 0.0), vec2(6.0, 18.0)]);
    }
    pen.lit(0.3).slab(canvas, Vec2::ZERO, vec2(17.0, 5.0), 3.0);
    let tassel = pen.turned(0.3 * clock.sway(80.0)).fine().lit(0.4);
    tassel.mirrored_hull(canvas, &[vec2(0.0, 3.0), vec2(3.5, 15.0)]);
}

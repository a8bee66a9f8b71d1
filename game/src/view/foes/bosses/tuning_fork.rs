//! The Tuning Fork. Its prongs pass through its tines, and its middle is the note between them.

use super::body::Body;
use crate::scene::PartShape;
use crate::view::foes::pen::Pen;
use crate::view::hull::Outline;
use std::f32::consts::{FRAC_PI_2, TAU};
use tierce::prelude::*;

/// Where a prong passes on the right, in a phase with no tine there.
const USUAL_TINE: Vec2 = vec2(65.0, 0.0);
const HALF_THICKNESS: f32 = 7.0;
/// The heights of the prongs' tips, and of the bottom of the bend that joins them.
const TIP_Y: f32 = -78.0;
const BEND_Y: f32 = 78.0;
const STEM_LENGTH: f32 = 58.0;
/// The wave in the middle is made of this many lines.
const WAVE_STEPS: u32 = 24;

pub fn draw(canvas: &mut Canvas, body: &Body) {
    let steel = body.scenery.lit(0.2);
    let stem = vec2(0.0, BEND_Y + STEM_LENGTH / 2.0);
    steel.slab(canvas, stem, vec2(12.0, STEM_LENGTH), 2.0);
    steel.slab(
        canvas,
        vec2(0.0, BEND_Y + STEM_LENGTH),
        vec2(22.0, 16.0),
        8.0,
    );
    for side in [-1.0, 1.0] {
        draw_prong(canvas, body, side);
    }
    steel.slab(canvas, vec2(0.0, BEND_Y + 2.0), vec2(20.0, 22.0), 4.0);
    draw_note(canvas, body);
}

fn draw_prong(canvas: &mut Canvas, body: &Body, side: f32) {
    let limb = body.outermost(PartShape::Tine, side);
    let tine = limb.map_or(USUAL_TINE, |limb| limb.offset * vec2(side, 1.0));
    let is_broken = limb.is_some_and(|limb| limb.is_broken());
    let pen = body.scenery.lit(0.2).stretched(side, 1.0);
    let inner = tine.x - HALF_THICKNESS;
    let outer = tine.x + HALF_THICKNESS;
    let shoulder = tine.y.clamp(15.0, BEND_Y - 25.0);

    let mut prong = Outline::default();
    let top = BEND_Y - HALF_THICKNESS;
    let bottom = BEND_Y + HALF_THICKNESS;
    prong.push_curve(vec2(0.0, top), vec2(inner, top), vec2(inner, shoulder));
    if is_broken {
        prong.push(vec2(inner + 4.0, shoulder - 14.0));
        prong.push(vec2(tine.x, shoulder - 3.0));
        prong.push(vec2(outer - 2.0, shoulder - 9.0));
    } else {
        let quiver = 1.8 * body.clock.pulse(7.0);
        prong.push(vec2(inner + quiver, TIP_Y));
        prong.push(vec2(outer + quiver, TIP_Y));
        draw_ripples(canvas, body, pen.at(vec2(tine.x, TIP_Y + 26.0)));
    }
    prong.push_curve(
        vec2(outer, shoulder),
        vec2(outer, bottom),
        vec2(0.0, bottom),
    );
    pen.hull(canvas, &prong);
}

/// The sound that spreads outwards from a prong.
fn draw_ripples(canvas: &mut Canvas, body: &Body, pen: Pen) {
    for ripple in 0..3 {
        let share = body.clock.delayed(ripple as f32 * 25.0).cycle(75.0);
        pen.faded(1.0 - share)
            .arc(canvas, 16.0 + 36.0 * share, -0.6, 0.6);
    }
}

/// A dial with a pure wave running across it.
fn draw_note(canvas: &mut Canvas, body: &Body) {
    let pen = body.middle.scaled(body.boss.radius * 0.9);
    pen.disc(canvas, Vec2::ZERO, 1.0);
    let mut wave = Outline::default();
    for step in 0..=WAVE_STEPS {
        let x = 2.0 * step as f32 / WAVE_STEPS as f32 - 1.0;
        let height = 0.55 * math::cos(x * FRAC_PI_2);
        wave.push(vec2(
            x,
            height * math::sin(x * 1.5 * TAU - body.clock.spin(50.0)),
        ));
    }
    pen.glowing(0.0).polyline(canvas, &wave);
}

/// A ribbed collar on a prong.
pub fn draw_tine(canvas: &mut Canvas, pen: Pen) {
    pen.slab(canvas, Vec2::ZERO, vec2(27.0, 32.0), 6.0);
    for y in [-11.5, 11.5] {
        pen.fine().line(canvas, vec2(-12.0, y), vec2(12.0, y));
    }
}

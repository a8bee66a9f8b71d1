//! The Round: a stave bent into a ring, on which notes and voices chase each other for ever.

use super::body::{Body, Limb};
use crate::scene::PartShape;
use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use std::f32::consts::{FRAC_PI_2, TAU};
use tierce::prelude::*;

/// The stave's radius in a phase with no voices on it.
const USUAL_RADIUS: f32 = 72.0;
const LINE_SPACING: f32 = 6.0;
/// For each note of the tune, how many lines it is above the stave's middle one.
const TUNE: [f32; 4] = [-1.5, -0.5, 0.5, -1.0];
/// The tune is written this many times round the ring, and the middle has as many arrows.
const ENTRIES: u32 = 3;
const ARROWHEAD: [Vec2; 3] = [vec2(0.36, 0.0), vec2(0.84, 0.0), vec2(0.56, 0.32)];

pub fn draw(canvas: &mut Canvas, body: &Body) {
    let voice = body.limbs(PartShape::Voice).next();
    let radius = voice.map_or(USUAL_RADIUS, |voice| voice.offset.length());
    let stave = body.scenery.fine();
    let band = stave.faded(0.16).wide(4.0 * LINE_SPACING);
    band.ring(canvas, Vec2::ZERO, radius);
    for line in -2..=2 {
        stave.ring(canvas, Vec2::ZERO, radius + line as f32 * LINE_SPACING);
    }
    let middle = body.middle.scaled(body.boss.radius * 0.9);
    middle.disc(canvas, Vec2::ZERO, 1.0);
    for entry in 0..ENTRIES {
        let start = entry as f32 * TAU / ENTRIES as f32;
        draw_tune(
            canvas,
            body.scenery.turned(start + body.clock.spin(900.0)),
            radius,
        );
        let arrow = middle.turned(start + body.clock.spin(200.0)).glowing(0.0);
        arrow.wide(3.0).arc(canvas, 0.6, -1.25, 0.0);
        arrow.patch(canvas, &ARROWHEAD);
    }
}

/// A bar line, and the tune as pairs of quavers, from the top of the ring clockwise.
fn draw_tune(canvas: &mut Canvas, pen: Pen, radius: f32) {
    let half_height = 2.0 * LINE_SPACING;
    pen.wide(2.5).line(
        canvas,
        vec2(0.0, -radius - half_height),
        vec2(0.0, half_height - radius),
    );
    let step = TAU / ENTRIES as f32 / (TUNE.len() + 1) as f32;
    for (index, pitch) in (1..).zip(TUNE) {
        let head = vec2(0.0, -radius - pitch * LINE_SPACING);
        let note = pen.turned(index as f32 * step).at(head);
        note.wide(5.5)
            .line(canvas, vec2(-1.5, 0.6), vec2(1.5, -0.6));
        note.polyline(
            canvas,
            &[vec2(3.8, -1.0), vec2(3.8, -21.0), vec2(10.0, -13.0)],
        );
    }
}

/// A singer's face.
pub fn draw_voice(canvas: &mut Canvas, pen: Pen, limb: Limb, clock: Clock) {
    pen.disc(canvas, Vec2::ZERO, 15.0);
    for side in pen.glowing(0.0).sides() {
        side.at(vec2(6.0, -7.0))
            .turned(FRAC_PI_2)
            .arc(canvas, 3.5, -1.0, 1.0);
    }
    // Each breathes by its place on the ring, so that they sing one after another.
    let breath = math::sin(clock.spin(60.0) + limb.offset.to_angle());
    let mouth = vec2(7.5, 8.5 + 3.0 * breath);
    pen.glowing(0.0)
        .lit(-0.3)
        .slab(canvas, vec2(0.0, 5.5), mouth, 4.0);
}

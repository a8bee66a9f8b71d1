//! The Understudy: the first player's ship, large and dark, behind an actor's mask.

use super::body::{Body, Limb};
use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use crate::view::hull::Outline;
use crate::view::ships;
use tierce::prelude::*;

/// How many times the size of a ship it is.
const MAGNIFICATION: f32 = 6.4;
/// It leaves this many afterimages, each this many ticks of flight behind the last.
const AFTERIMAGES: u32 = 2;
const AFTERIMAGE_TICKS: f32 = 7.0;
/// The right half of its outline.
const MASK: [Vec2; 7] = [
    vec2(0.0, -13.0),
    vec2(7.0, -14.0),
    vec2(14.0, -17.0),
    vec2(15.0, -4.0),
    vec2(12.0, 8.0),
    vec2(6.0, 16.0),
    vec2(0.0, 18.0),
];

#[derive(Clone, Copy)]
enum Mood {
    Comic,
    Tragic,
}

pub fn draw(canvas: &mut Canvas, body: &Body) {
    let Some(player) = body.scene.players.first() else {
        return;
    };
    let right_half = ships::right_half(player.ship.kind);
    let velocity = body.boss.motion.velocity();
    let lean = velocity.x.clamp(-4.0, 4.0) * 0.05;
    let hull = Outline::mirrored(right_half, Vec2::ZERO, lean, MAGNIFICATION);

    for image in (1..=AFTERIMAGES).rev() {
        let image = image as f32;
        let behind = (vec2(0.0, 1.3) - velocity.clamp_length_max(3.0)) * AFTERIMAGE_TICKS * image;
        body.scenery
            .at(behind)
            .dimmed(0.7 / image)
            .hull(canvas, &hull);
    }
    let ship = body.scenery.lit(-0.08).wide(2.6);
    ship.hull(canvas, &hull);
    for &corner in hull.iter() {
        ship.fine().dimmed(0.6).line(canvas, corner, Vec2::ZERO);
    }

    // Like an actor, it changes its face with each phase.
    let mood = if body.boss.phase.is_multiple_of(2) {
        Mood::Comic
    } else {
        Mood::Tragic
    };
    let face = body.middle.turned(lean).scaled(body.boss.radius / 21.0);
    draw_face(canvas, face.lit(0.2), mood);
}

/// Those on the left laugh, and those on the right weep.
pub fn draw_mask(canvas: &mut Canvas, pen: Pen, limb: Limb, clock: Clock) {
    let mood = if limb.side() < 0.0 {
        Mood::Comic
    } else {
        Mood::Tragic
    };
    let tilt = limb.side() * (0.15 + 0.12 * clock.sway(110.0));
    draw_face(canvas, pen.turned(tilt), mood);
}

fn draw_face(canvas: &mut Canvas, pen: Pen, mood: Mood) {
    pen.mirrored_hull(canvas, &MASK);
    let smile = match mood {
        Mood::Comic => 1.0,
        Mood::Tragic => -1.0,
    };
    let features = pen.glowing(0.0).wide(1.8);
    for side in features.sides() {
        side.curve(
            canvas,
            vec2(3.5, -5.0),
            vec2(7.0, -5.0 - 5.0 * smile),
            vec2(10.5, -5.0),
        );
    }
    let corner = vec2(7.0, 7.5 - 2.5 * smile);
    features.curve(
        canvas,
        corner * vec2(-1.0, 1.0),
        vec2(0.0, 7.5 + 8.0 * smile),
        corner,
    );
}

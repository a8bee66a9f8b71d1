//! The Night Light: a lantern on a chain, with a flame for its middle and moths around it.

use super::body::{Body, Limb};
use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use crate::view::hull::Outline;
use std::f32::consts::TAU;
use tierce::prelude::*;

// These are the right halves of outlines.
const GLASS: [Vec2; 2] = [vec2(39.0, -34.0), vec2(28.0, 36.0)];
const ROOF: [Vec2; 4] = [
    vec2(9.0, -64.0),
    vec2(14.0, -55.0),
    vec2(47.0, -39.0),
    vec2(47.0, -34.0),
];
const FOOT: [Vec2; 5] = [
    vec2(33.0, 36.0),
    vec2(33.0, 42.0),
    vec2(14.0, 50.0),
    vec2(5.0, 52.0),
    vec2(0.0, 64.0),
];
const FORE_WING: [Vec2; 4] = [
    vec2(1.5, -3.0),
    vec2(13.0, -13.0),
    vec2(20.0, -10.0),
    vec2(15.0, 2.0),
];
const HIND_WING: [Vec2; 4] = [
    vec2(1.5, -1.0),
    vec2(13.0, 3.0),
    vec2(12.0, 12.0),
    vec2(5.0, 12.0),
];
const RAYS: u32 = 14;
const CHAIN_LINKS: u32 = 4;

pub fn draw(canvas: &mut Canvas, body: &Body) {
    draw_rays(canvas, body);
    let aura = body.scenery.faded(0.25).glowing(50.0);
    aura.spot(canvas, Vec2::ZERO, 30.0);
    let lantern = body.scenery.turned(0.05 * body.clock.sway(170.0));
    for link in 0..CHAIN_LINKS {
        let center = vec2(0.0, -87.0 - 11.0 * link as f32);
        lantern.fine().slab(canvas, center, vec2(5.0, 12.0), 2.5);
    }
    lantern.wide(2.2).ring(canvas, vec2(0.0, -72.0), 10.0);
    lantern.lit(0.12).wide(2.2).mirrored_hull(canvas, &GLASS);
    for side in lantern.sides() {
        side.line(canvas, vec2(26.0, -34.0), vec2(19.0, 36.0));
    }
    lantern.mirrored_hull(canvas, &ROOF);
    lantern.mirrored_hull(canvas, &FOOT);
    lantern
        .lit(0.3)
        .slab(canvas, vec2(0.0, 29.0), vec2(14.0, 14.0), 1.0);

    let fire = body.middle.scaled(body.boss.radius);
    let lick = 0.16 * body.clock.sway(46.0) + 0.05 * body.clock.pulse(13.0);
    let flame = flame(lick);
    fire.lit(0.25).glowing(9.0).hull(canvas, &flame);
    fire.at(vec2(0.0, 0.3))
        .scaled(0.5)
        .faded(0.8)
        .patch(canvas, &flame);
}

/// Faint, short and blunt, so that none can be taken for a laser.
fn draw_rays(canvas: &mut Canvas, body: &Body) {
    for ray in 0..RAYS {
        let angle = ray as f32 * TAU / RAYS as f32 + body.clock.spin(1800.0);
        let length = if ray % 2 == 0 { 104.0 } else { 84.0 };
        let wedge = [Vec2::ZERO, vec2(length, -9.0), vec2(length, 9.0)];
        body.scenery.turned(angle).faded(0.1).patch(canvas, &wedge);
    }
}

/// Measured in the boss's radius. Its tip leans by `lick`.
fn flame(lick: f32) -> Outline {
    let mut flame = Outline::default();
    flame.push_curve(vec2(lick, -1.05), vec2(1.15, 0.6), vec2(0.1, 0.8));
    flame.push_curve(vec2(-0.1, 0.8), vec2(-0.95, 0.6), vec2(-0.28, -0.35));
    flame
}

/// A moth that beats its wings, with its head towards the light.
pub fn draw_moth(canvas: &mut Canvas, pen: Pen, limb: Limb, clock: Clock) {
    let pen = pen
        .turned(limb.offset.to_angle() - TAU / 4.0)
        .glowing(3.0)
        .wide(1.0);
    for side in pen.sides() {
        let wings = side.stretched(0.85 + 0.2 * clock.sway(24.0), 1.0);
        wings.hull(canvas, &HIND_WING);
        wings.hull(canvas, &FORE_WING);
        side.fine().polyline(
            canvas,
            &[vec2(0.5, -7.0), vec2(2.5, -14.0), vec2(6.0, -17.0)],
        );
    }
    pen.fine()
        .slab(canvas, vec2(0.0, 1.0), vec2(5.0, 19.0), 2.5);
}

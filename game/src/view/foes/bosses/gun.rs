//! The plain guns that any boss can carry.

use super::body::Body;
use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use crate::view::hull::Outline;
use tierce::prelude::*;

/// Nothing touches a wing's gun, so it has no glow.
pub fn draw_wing_guns(canvas: &mut Canvas, body: &Body) {
    let Some(wing) = body.boss.wing else {
        return;
    };
    let outline = Outline::star(Vec2::ZERO, 11.0, 4, 0.6, body.clock.spin(125.0));
    for side in body.scenery.lit(0.2).sides() {
        side.at(wing).hull(canvas, &outline);
    }
}

/// A turret with two barrels, which recoil in turn.
pub fn draw(canvas: &mut Canvas, pen: Pen, clock: Clock) {
    for side in [-1.0, 1.0] {
        let barrel = vec2(5.0 * side, 13.0 + 2.0 * side * clock.sway(40.0));
        pen.slab(canvas, barrel, vec2(5.0, 14.0), 0.0);
    }
    pen.hull(canvas, &Outline::polygon(Vec2::ZERO, 15.0, 6, 0.0));
    pen.fine()
        .hull(canvas, &Outline::polygon(Vec2::ZERO, 7.0, 6, 0.0));
}

//! The heavy enemies that keep their place or drift: hives, towers, bells and posts.

use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use crate::view::hull::Outline;
use crate::view::palette::DIM;
use std::f32::consts::{FRAC_PI_6, FRAC_PI_8, TAU};
use tierce::prelude::*;

/// The right half of its outline, from where it hangs.
const BELL: [Vec2; 7] = [
    vec2(0.0, 1.0),
    vec2(6.0, 2.5),
    vec2(10.0, 8.0),
    vec2(11.0, 18.0),
    vec2(14.0, 25.0),
    vec2(18.0, 29.0),
    vec2(0.0, 29.0),
];
const BASTIONS: u32 = 4;

/// A honeycomb, whose cells light up in turn.
pub fn draw_hive(canvas: &mut Canvas, pen: Pen, clock: Clock) {
    let pen = pen.turned(clock.spin(500.0));
    pen.hull(canvas, &Outline::polygon(Vec2::ZERO, 23.0, 6, 0.0));
    for cell in 0..6 {
        let center = Vec2::from_angle(cell as f32 * TAU / 6.0) * 12.0;
        let light = 0.15 + 0.15 * clock.delayed(cell as f32 * 15.0).pulse(90.0);
        let corners = Outline::polygon(center, 6.2, 6, FRAC_PI_6);
        pen.fine().lit(light).hull(canvas, &corners);
    }
}

/// A fort seen from above, with a turning battery of guns.
pub fn draw_tower(canvas: &mut Canvas, pen: Pen, clock: Clock) {
    pen.wide(1.4)
        .slab(canvas, Vec2::ZERO, Vec2::splat(44.0), 1.0);
    for bastion in 0..BASTIONS {
        let quarter = pen.turned(bastion as f32 * TAU / BASTIONS as f32);
        quarter
            .lit(0.12)
            .slab(canvas, Vec2::splat(20.0), Vec2::splat(14.0), 1.0);
        for x in [-6.0, 6.0] {
            quarter
                .fine()
                .lit(0.3)
                .slab(canvas, vec2(x, 23.0), Vec2::splat(5.0), 0.0);
        }
        let gun = quarter.turned(clock.spin(300.0)).lit(0.3);
        gun.slab(canvas, vec2(13.0, 0.0), vec2(13.0, 5.0), 0.0);
    }
    pen.lit(0.15)
        .hull(canvas, &Outline::polygon(Vec2::ZERO, 11.0, 8, FRAC_PI_8));
}

/// A bell, which swings hard and rings while it is struck.
pub fn draw_bell(canvas: &mut Canvas, pen: Pen, clock: Clock, flash: f32) {
    let swing = 0.08 * clock.sway(110.0) + 0.3 * clock.soften(flash) * clock.sway(22.0);
    let hanger = pen.at(vec2(0.0, -16.0));
    let bell = hanger.turned(swing);
    bell.ring(canvas, vec2(0.0, -2.0), 3.0);
    hanger
        .turned(-swing)
        .slab(canvas, vec2(0.0, 29.0), vec2(7.0, 12.0), 3.5);
    bell.mirrored_hull(canvas, &BELL);
    bell.fine()
        .line(canvas, vec2(-13.0, 24.0), vec2(13.0, 24.0));
    if flash > 0.0 {
        for side in pen.fine().sides() {
            side.arc(canvas, 22.0, -0.6, 0.2);
            side.arc(canvas, 27.0, -0.6, 0.2);
        }
    }
}

/// A grey block of masonry. It alone has no glow, since fire does nothing to it.
pub fn draw_post(canvas: &mut Canvas, pen: Pen) {
    let stone = pen.colored(DIM).glowing(0.0).lit(0.2);
    stone
        .wide(2.4)
        .slab(canvas, Vec2::ZERO, Vec2::splat(33.0), 5.0);
    for side in stone.fine().sides() {
        side.line(canvas, vec2(0.0, -5.5), vec2(16.0, -5.5));
        side.line(canvas, vec2(0.0, 5.5), vec2(16.0, 5.5));
        side.line(canvas, vec2(8.0, -5.5), vec2(8.0, 5.5));
    }
    stone.fine().line(canvas, vec2(0.0, -16.0), vec2(0.0, -5.5));
    stone.fine().line(canvas, vec2(0.0, 16.0), vec2(0.0, 5.5));
}

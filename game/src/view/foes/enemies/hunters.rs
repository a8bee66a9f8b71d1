//! The enemies that come after the players: pods and their seekers, mimics and dampers.

use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use crate::view::hull::Outline;
use crate::view::palette::ECHO;
use std::f32::consts::{FRAC_PI_2, PI, TAU};
use tierce::prelude::*;

// These are the right halves of outlines.
const SEEKER: [Vec2; 5] = [
    vec2(0.0, 3.0),
    vec2(4.0, 9.0),
    vec2(7.0, 1.0),
    vec2(4.0, -5.0),
    vec2(0.0, -7.0),
];
const MIMIC: [Vec2; 6] = [
    vec2(0.0, 16.0),
    vec2(4.5, 4.0),
    vec2(14.0, -6.0),
    vec2(12.5, -12.5),
    vec2(5.0, -7.5),
    vec2(0.0, -10.5),
];
/// How many seekers can be seen in a pod.
const SEEDS: u32 = 3;

/// Two husks around the seekers that it holds. They part as it is hurt.
pub fn draw_pod(canvas: &mut Canvas, pen: Pen, clock: Clock, health: f32) {
    let mut husk = Outline::default();
    husk.push_curve(vec2(1.0, -21.0), vec2(33.0, 0.0), vec2(1.0, 21.0));
    husk.push(vec2(10.0, 8.0));
    husk.push(vec2(10.0, -8.0));
    let gap = 4.0 * (1.0 - health) + 0.6 * clock.pulse(50.0);
    for side in pen.lit(0.15).sides() {
        side.at(vec2(gap, 0.0)).hull(canvas, &husk);
    }
    for seed in 0..SEEDS {
        let turned = pen.turned(clock.spin(200.0) + seed as f32 * TAU / SEEDS as f32);
        turned
            .at(vec2(0.0, 5.5))
            .scaled(0.5)
            .fine()
            .mirrored_hull(canvas, &SEEKER);
    }
}

/// Snapping jaws with a lashing tail.
pub fn draw_seeker(canvas: &mut Canvas, pen: Pen, clock: Clock) {
    let lash = 5.0 * clock.sway(20.0);
    pen.fine().curve(
        canvas,
        vec2(0.0, -7.0),
        vec2(lash, -13.0),
        vec2(-lash, -19.0),
    );
    let jaws = pen
        .stretched(1.0 + 0.15 * clock.sway(20.0), 1.0)
        .glowing(3.0);
    jaws.mirrored_hull(canvas, &SEEKER);
}

/// A ship upside down in a looking glass, with a glint that crosses it.
pub fn draw_mimic(canvas: &mut Canvas, pen: Pen, clock: Clock) {
    let glass = pen.fine().dimmed(0.6);
    glass.hull(canvas, &Outline::polygon(Vec2::ZERO, 23.0, 4, 0.0));
    let glint = glass
        .turned(PI / 4.0)
        .at(vec2(14.0 * clock.sway(140.0), 0.0));
    glint
        .wide(2.0)
        .line(canvas, vec2(0.0, -15.0), vec2(0.0, 15.0));
    pen.scaled(0.9).lit(0.1).mirrored_hull(canvas, &MIMIC);
}

/// A horseshoe magnet, which draws in waves of the echoes' colour.
pub fn draw_damper(canvas: &mut Canvas, pen: Pen, clock: Clock) {
    let mut horseshoe = Outline::default();
    horseshoe.push(vec2(-14.0, 8.0));
    horseshoe.push_arc(vec2(0.0, -1.0), 14.0, -PI, 0.0);
    horseshoe.push(vec2(14.0, 8.0));
    horseshoe.push(vec2(6.0, 8.0));
    horseshoe.push_curve(vec2(6.0, 0.0), vec2(0.0, -13.0), vec2(-6.0, 0.0));
    horseshoe.push(vec2(-6.0, 8.0));
    pen.hull(canvas, &horseshoe);
    for side in pen.lit(0.55).sides() {
        side.slab(canvas, vec2(10.0, 11.0), vec2(8.0, 6.0), 0.0);
    }
    for wave in 0..3 {
        let share = clock.delayed(wave as f32 * 18.0).cycle(54.0);
        let drawn_in = pen.colored(ECHO.fade(share)).fine().turned(FRAC_PI_2);
        drawn_in.arc(canvas, 32.0 - 24.0 * share, -0.45, 0.45);
    }
}

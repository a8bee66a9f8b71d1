//! The player's ship, its echo and its ghost.

use super::frame::halo;
use super::hull::{Coat, Outline};
use super::palette::{ECHO, INK, SHIP};
use crate::scene::{Echo, Ship, ShipKind};
use tierce::prelude::*;

/// An arrowhead with swept wings.
const CANON: [Vec2; 6] = [
    vec2(0.0, -13.0),
    vec2(3.5, -3.0),
    vec2(11.0, 5.0),
    vec2(10.0, 10.0),
    vec2(4.0, 6.0),
    vec2(0.0, 8.5),
];
/// Its wings are swept the wrong way, so that it seems to fly backwards.
const RETROGRADE: [Vec2; 7] = [
    vec2(0.0, -9.0),
    vec2(3.0, -1.0),
    vec2(7.0, -1.0),
    vec2(12.5, -11.0),
    vec2(11.5, 3.0),
    vec2(4.0, 7.0),
    vec2(0.0, 12.0),
];
/// Two hulls, each the other's mirror image.
const INVERSION: [Vec2; 7] = [
    vec2(0.0, -3.5),
    vec2(3.0, -4.0),
    vec2(5.0, -14.0),
    vec2(10.0, 1.0),
    vec2(7.0, 12.0),
    vec2(3.5, 4.5),
    vec2(0.0, 4.0),
];
/// The echo fades out over its last so many ticks.
const ECHO_FADE_TICKS: f32 = 30.0;

/// The right half of a ship's outline, from nose to tail.
pub(super) fn right_half(kind: ShipKind) -> &'static [Vec2] {
    match kind {
        ShipKind::Canon => &CANON,
        ShipKind::Retrograde => &RETROGRADE,
        ShipKind::Inversion => &INVERSION,
    }
}

/// A ship that points straight up, with no exhaust.
pub fn draw_still(canvas: &mut Canvas, kind: ShipKind, place: Vec2, scale: f32, color: Color) {
    draw_hull(canvas, kind, place, 0.0, scale, color);
}

fn draw_hull(
    canvas: &mut Canvas,
    kind: ShipKind,
    place: Vec2,
    lean: f32,
    scale: f32,
    color: Color,
) {
    let coat = Coat { color, light: 0.1 };
    coat.draw(
        canvas,
        &Outline::mirrored(right_half(kind), place, lean, scale),
    );
}

/// A ship in flight, with its exhaust and its laser. `time` is in ticks.
pub(super) fn draw_flying(canvas: &mut Canvas, ship: &Ship, color: Color, time: f32) {
    let place = ship.motion.at(canvas.tick_fraction());
    let flicker = math::sin(time * 1.1);
    canvas.with_blend(Blend::Add, |canvas| {
        draw_exhaust(canvas, place, color, flicker);
        if let Some(end) = ship.laser_end {
            draw_laser(canvas, place, end, color, flicker);
        }
    });
    let lean = ship.motion.velocity().x.clamp(-4.0, 4.0) * 0.05;
    draw_hull(canvas, ship.kind, place, lean, 1.0, color);
}

fn draw_exhaust(canvas: &mut Canvas, ship: Vec2, color: Color, flicker: f32) {
    let pen = Paint::stroke(color.fade(0.5), 2.5).glow(halo(canvas, 12.0) / 2.0);
    let tip = ship + vec2(0.0, 17.0 + 2.0 * flicker);
    canvas.line(ship + vec2(0.0, 10.0), tip, pen);
}

fn draw_laser(canvas: &mut Canvas, ship: Vec2, end_y: f32, color: Color, flicker: f32) {
    let glow = halo(canvas, 12.0);
    let muzzle = ship - vec2(0.0, 15.0);
    let end = vec2(ship.x, end_y.min(muzzle.y));
    let sheath = Paint::stroke(color.fade(0.26), 8.0 + flicker).glow(glow);
    canvas.line(muzzle, end, sheath);
    canvas.line(muzzle, end, Paint::stroke(color.fade(0.55), 2.2));
    canvas.circle(end, 6.0 + flicker, Paint::fill(color.fade(0.5)).glow(glow));
}

/// The dot that can be hit, and the shield around it.
pub(super) fn draw_hitbox(canvas: &mut Canvas, ship: &Ship) {
    let place = ship.motion.at(canvas.tick_fraction());
    let shield = (f32::from(ship.shield_ticks) / 60.0).min(0.7);
    canvas.circle(place, 19.0, Paint::stroke(SHIP.fade(shield), 1.5));

    let rim = if ship.is_focused { 2.8 } else { 1.8 };
    let glow = if ship.is_focused { 7.0 } else { 0.0 };
    let dot = Paint::fill(Color::WHITE).glow(glow);
    canvas.circle(place, ship.hit_radius + rim, INK);
    canvas.circle(place, ship.hit_radius + 0.8, dot);
}

/// The echo; or, while the meter is full, the path that it would take.
pub(super) fn draw_echo(canvas: &mut Canvas, echo: &Echo, time: f32) {
    for step in echo.path.windows(2) {
        canvas.line(step[0], step[1], Paint::stroke(ECHO.fade(0.28), 1.0));
    }
    let place = echo.ship.motion.at(canvas.tick_fraction());
    {
        let opacity = (echo.ticks_left as f32 / ECHO_FADE_TICKS).min(1.0);
        let rim = Paint::stroke(ECHO.fade(0.8 * opacity), 1.2).glow(halo(canvas, 10.0));
        canvas.circle(place, echo.radius, ECHO.fade(0.1 * opacity));
        canvas.circle(place, echo.radius, rim);
        draw_flying(canvas, &echo.ship, ECHO.fade(opacity), time);
    }
}

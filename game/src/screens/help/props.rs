//! The things that the help's pictures are made of.

use crate::rules::ShipKind;
use crate::scene::{Enemy, EnemyKind, Guard, Motion};
use crate::view::frame::halo;
use crate::view::palette::{ALARM, DIM, INK, livery};
use crate::view::ships;
use tierce::prelude::*;

const FOE_RADIUS: f32 = 15.0;
/// An enemy of this age has made its entrance.
const SETTLED_TICKS: u32 = 120;
pub const ECHO_RADIUS: f32 = 20.0;

pub fn ship(canvas: &mut Canvas, player: usize, place: Vec2) {
    ships::draw_still(canvas, ShipKind::Canon, place, 1.0, livery(player).ship);
    canvas.circle(place, 3.3, INK);
    canvas.circle(place, 2.3, Color::WHITE);
}

pub fn echo(canvas: &mut Canvas, player: usize, place: Vec2) {
    let color = livery(player).echo;
    let rim = Paint::stroke(color, 1.2).glow(halo(canvas, 8.0));
    canvas.circle(place, ECHO_RADIUS, color.fade(0.1));
    canvas.circle(place, ECHO_RADIUS, rim);
    ships::draw_still(canvas, ShipKind::Canon, place, 0.9, color);
}

pub fn bullet(canvas: &mut Canvas, place: Vec2) {
    canvas.circle(place, 4.0, ALARM);
    canvas.circle(place, 2.0, Color::WHITE);
}

/// An unhurt enemy that stands still.
pub fn enemy(kind: EnemyKind, place: Vec2, guard: Guard) -> Enemy {
    Enemy {
        kind,
        motion: Motion::new(place, place),
        radius: FOE_RADIUS,
        age: SETTLED_TICKS,
        flash: 0.0,
        health: 1.0,
        guard,
    }
}

/// A stream of shots between two places.
pub fn shots(canvas: &mut Canvas, from: Vec2, to: Vec2, color: Color, seconds: f32) {
    const SPACING: f32 = 16.0;
    const SPEED: f32 = 120.0;
    let direction = (to - from).normalize_or_zero();
    let mut distance = 14.0 + (seconds * SPEED) % SPACING;
    while distance < from.distance(to) - FOE_RADIUS {
        let tip = from + direction * distance;
        canvas.line(tip - direction * 5.0, tip, Paint::stroke(color, 2.0));
        distance += SPACING;
    }
}

pub fn caption(canvas: &mut Canvas, text: &str, place: Vec2) {
    label(canvas, text, place, DIM);
}

pub fn label(canvas: &mut Canvas, text: &str, place: Vec2, color: Color) {
    let style = TextStyle::new(10.0).color(color).align(Align::Center);
    canvas.text(text, place, style);
}

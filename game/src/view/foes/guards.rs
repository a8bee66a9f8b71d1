//! Guards look the same on an enemy, on a boss's part and on its middle.

use super::clock::Clock;
use super::locks;
use super::pen::Pen;
use crate::scene::{Guard, Shield};
use crate::view::hull::Outline;
use crate::view::palette::ECHO;
use tierce::prelude::*;

const SHIELD_COLOR: Color = Color::hex(0xcfe6ff);
/// How far a shield's inner face stands off from its foe, and how thick it is.
const SHIELD_GAP: f32 = 4.0;
const SHIELD_THICKNESS: f32 = 5.0;
/// How far out the shield's shadow is drawn, which shows the directions that it covers.
const SHADOW_LENGTH: f32 = 26.0;
/// The right half of the small ship on a phantom's ring.
const ECHO_BADGE: [Vec2; 3] = [vec2(0.0, -5.0), vec2(4.5, 4.0), vec2(0.0, 2.0)];

/// The pen for the body of a foe with this guard.
pub fn body_pen(pen: Pen, guard: Guard) -> Pen {
    if guard.is_phantom { pen.ghostly() } else { pen }
}

/// Draws over a foe whose middle is the pen's origin.
pub fn draw(canvas: &mut Canvas, pen: Pen, radius: f32, guard: Guard, clock: Clock) {
    if guard.is_phantom {
        draw_phantom_ring(canvas, pen, radius, clock);
    }
    if let Some(shield) = guard.shield {
        draw_shield(canvas, pen, radius, shield);
    }
    if let Some(lock) = guard.lock {
        locks::draw_keyhole(canvas, pen, radius, lock);
    }
}

/// A ring like an echo's, with a small echo below it that points at the foe.
fn draw_phantom_ring(canvas: &mut Canvas, pen: Pen, radius: f32, clock: Clock) {
    let pen = pen.colored(ECHO);
    let radius = radius + 7.0;
    let ring = pen.faded(0.6).fine().turned(clock.spin(600.0));
    ring.dashed_ring(canvas, radius, 14);
    let badge = pen.at(vec2(0.0, radius + 7.0 + 1.5 * clock.sway(70.0)));
    badge.wide(1.0).mirrored_hull(canvas, &ECHO_BADGE);
}

fn draw_shield(canvas: &mut Canvas, pen: Pen, radius: f32, shield: Shield) {
    let pen = pen.colored(SHIELD_COLOR).turned(shield.facing);
    let inner = radius + SHIELD_GAP;
    let outer = inner + SHIELD_THICKNESS;
    let shadow = band(outer, outer + SHADOW_LENGTH, shield.reach);
    pen.faded(0.08).patch(canvas, &shadow);
    pen.dimmed(0.55)
        .patch(canvas, &band(inner, outer, shield.reach));
    pen.wide(2.0)
        .arc(canvas, outer, -shield.reach, shield.reach);
    for angle in [-shield.reach, shield.reach] {
        let edge = Vec2::from_angle(angle);
        pen.line(canvas, edge * radius * 0.8, edge * outer);
        let end = edge * (outer + SHADOW_LENGTH);
        pen.faded(0.3).fine().line(canvas, edge * outer, end);
    }
}

/// The space between two radii, for `reach` radians to each side of the x axis.
fn band(inner: f32, outer: f32, reach: f32) -> Outline {
    let mut corners = Outline::default();
    corners.push_arc(Vec2::ZERO, outer, -reach, reach);
    corners.push_arc(Vec2::ZERO, inner, reach, -reach);
    corners
}

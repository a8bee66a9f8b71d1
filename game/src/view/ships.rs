//! The three hulls, which ships, echoes and ghosts share.

use super::hull::{Coat, Outline};
use crate::scene::{Ship, ShipKind};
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
/// How much colour shows inside each player's hull. The second player's is solid, so that the two
/// differ in more than their colour.
const LIGHTS: [f32; 2] = [0.1, 0.62];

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
    let hull = Hull {
        scale,
        ..Hull::new(kind, 0)
    };
    hull.draw(canvas, place, color);
}

#[derive(Clone, Copy)]
pub(super) struct Hull {
    kind: ShipKind,
    light: f32,
    scale: f32,
    /// In radians, clockwise from pointing up.
    pub angle: f32,
}

impl Hull {
    pub fn new(kind: ShipKind, player: usize) -> Self {
        Self {
            kind,
            light: LIGHTS[player % LIGHTS.len()],
            scale: 1.0,
            angle: 0.0,
        }
    }

    /// The hull of a craft in flight, which leans into its sideways motion.
    pub fn leaning(ship: &Ship, player: usize) -> Self {
        Self {
            angle: ship.motion.velocity().x.clamp(-4.0, 4.0) * 0.05,
            ..Self::new(ship.kind, player)
        }
    }

    pub fn draw(self, canvas: &mut Canvas, place: Vec2, color: Color) {
        let coat = Coat {
            color,
            light: self.light,
        };
        coat.draw(
            canvas,
            &Outline::mirrored(right_half(self.kind), place, self.angle, self.scale),
        );
    }
}

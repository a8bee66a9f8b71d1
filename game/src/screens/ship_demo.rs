//! A small film of how a ship's echo flies: the ship lays a path down, and its echo loops it.

use crate::rules::ShipKind;
use crate::view::frame::halo;
use crate::view::palette::{DIM, INK, Livery};
use crate::view::ships;
use tierce::prelude::*;

/// The ship flies the path in this long, and so does the echo in each lap.
const LAP_SECONDS: f32 = 1.8;
/// The film starts again after the ship's flight and this many laps.
const LAPS: f32 = 2.0;
/// A path is drawn in this many pieces.
const PIECES: u8 = 24;

/// What a ship's echo does, in one line.
pub fn describe(ship: ShipKind) -> &'static str {
    match ship {
        ShipKind::Canon => "Its echo flies your path as you flew it.",
        ShipKind::Retrograde => "Its echo flies your path backwards.",
        ShipKind::Inversion => "Its echo mirrors your path, left for right.",
    }
}

pub struct ShipDemo {
    pub area: Rect,
    pub ship: ShipKind,
    pub livery: Livery,
}

impl ShipDemo {
    /// Draws the film as it is this long after its start.
    pub fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        canvas.rounded_rect(self.area, 6.0, 0.0, INK.fade(0.7));
        canvas.rounded_rect(self.area, 6.0, 0.0, Paint::stroke(DIM.fade(0.4), 1.0));
        if self.ship == ShipKind::Inversion {
            let mirror = Paint::stroke(DIM.fade(0.5), 1.0);
            canvas.line(self.at(vec2(0.5, 0.06)), self.at(vec2(0.5, 0.94)), mirror);
        }
        let laps = (seconds / LAP_SECONDS) % (1.0 + LAPS);
        let flown = laps.min(1.0);
        let has_called = laps >= 1.0;
        let opacity = if has_called { 0.25 } else { 0.9 };
        let trail_color = self.livery.ship.fade(opacity);
        draw_path(canvas, flown, trail_color, |share| self.flown(share));
        let mut place = self.flown(flown);
        if has_called {
            self.draw_echo(canvas, laps.fract());
            // The ship moves off, so that the echo is seen alone.
            let away = ((laps - 1.0) * 2.5).min(1.0);
            place = place.lerp(self.at(vec2(0.5, 0.82)), away);
        }
        ships::draw_still(canvas, self.ship, place, 1.0, self.livery.ship);
    }

    fn draw_echo(&self, canvas: &mut Canvas, share: f32) {
        let color = self.livery.echo;
        draw_path(canvas, 1.0, color.fade(0.8), |share| self.echoed(share));
        let tip = self.echoed(1.0);
        let back = (self.echoed(0.95) - tip).normalize_or_zero() * 7.0;
        for side in [-0.6, 0.6] {
            let barb = tip + back + back.perp() * side;
            canvas.line(tip, barb, Paint::stroke(color, 2.0));
        }
        let place = self.echoed(share);
        let rim = Paint::stroke(color, 1.2).glow(halo(canvas, 8.0));
        canvas.circle(place, 17.0, INK.fade(0.6));
        canvas.circle(place, 17.0, rim);
        ships::draw_still(canvas, self.ship, place, 0.9, color);
    }

    /// A place in the area, from its shares of the width and the height.
    fn at(&self, shares: Vec2) -> Vec2 {
        self.area.min + shares * self.area.size()
    }

    /// The ship's place, from 0 to 1 along its path. That is a hook on the left, so that it looks
    /// different backwards and in a mirror.
    fn flown(&self, share: f32) -> Vec2 {
        let across = 0.13 + 0.29 * share;
        let down = 0.76 - 0.55 * math::sin(share * 2.4);
        self.at(vec2(across, down))
    }

    fn echoed(&self, share: f32) -> Vec2 {
        match self.ship {
            ShipKind::Canon => self.flown(share),
            ShipKind::Retrograde => self.flown(1.0 - share),
            ShipKind::Inversion => {
                let place = self.flown(share);
                vec2(2.0 * self.area.center().x - place.x, place.y)
            }
        }
    }
}

/// Draws a path from its start to `end`, which is 1 for all of it.
pub fn draw_path(canvas: &mut Canvas, end: f32, color: Color, place_at: impl Fn(f32) -> Vec2) {
    let mut from = place_at(0.0);
    for piece in 1..=PIECES {
        let to = place_at(end * f32::from(piece) / f32::from(PIECES));
        canvas.line(from, to, Paint::stroke(color, 2.0));
        from = to;
    }
}

//! The shots, lasers and exhausts of ships and echoes. They are dim, since none of them can hurt.

use super::painter::PlayerPainter;
use crate::scene::{Ship, ShipKind, Shot};
use crate::view::frame::halo;
use crate::view::moment::Moment;
use crate::view::palette;
use tierce::prelude::*;

/// How fast flames flicker, in radians a tick.
const FLICKER_SPEED: f32 = 1.1;
/// An echo's laser is this much fainter than a ship's, since there may be six of them.
const ECHO_OPACITY: f32 = 0.7;

pub fn draw_shots(canvas: &mut Canvas, shots: &[Shot]) {
    let ticks_behind = 1.0 - canvas.tick_fraction();
    for shot in shots {
        let livery = palette::livery(shot.player.into());
        let pen = if shot.is_echos {
            Paint::stroke(livery.echo.fade(0.3), 1.4)
        } else {
            Paint::stroke(livery.ship.fade(0.4), 2.0)
        };
        let head = shot.position - shot.velocity * ticks_behind;
        canvas.line(head, head - shot.velocity * 0.9, pen);
    }
}

/// The lasers of a player's ship and echoes.
pub fn draw_lasers(canvas: &mut Canvas, painter: &PlayerPainter) {
    let livery = painter.livery;
    let moment = painter.moment;
    canvas.with_blend(Blend::Add, |canvas| {
        for echo in painter.player.loyal_echoes() {
            draw_laser(canvas, &echo.ship, livery.echo.fade(ECHO_OPACITY), moment);
        }
        if !painter.player.ship.is_away {
            draw_laser(canvas, &painter.player.ship, livery.ship, moment);
        }
    });
}

fn draw_laser(canvas: &mut Canvas, ship: &Ship, color: Color, moment: Moment) {
    let Some(end_y) = ship.laser_end else {
        return;
    };
    let flicker = moment.pulse(FLICKER_SPEED);
    let glow = halo(canvas, 12.0);
    let muzzle = ship.motion.at(canvas.tick_fraction()) - vec2(0.0, 15.0);
    let end = vec2(muzzle.x, end_y.min(muzzle.y));
    let sheath = Paint::stroke(color.fade(0.22), 8.0 + flicker).glow(glow);
    canvas.line(muzzle, end, sheath);
    canvas.line(muzzle, end, Paint::stroke(color.fade(0.55), 2.2));
    canvas.circle(end, 6.0 + flicker, Paint::fill(color.fade(0.5)).glow(glow));
}

/// The flames behind a craft, which are longer as it climbs.
pub fn draw_exhaust(canvas: &mut Canvas, ship: &Ship, color: Color, moment: Moment) {
    let nozzles: &[Vec2] = match ship.kind {
        ShipKind::Canon => &[Vec2 { x: 0.0, y: 9.0 }],
        ShipKind::Retrograde => &[Vec2 { x: -7.0, y: 6.5 }, Vec2 { x: 7.0, y: 6.5 }],
        ShipKind::Inversion => &[Vec2 { x: 0.0, y: 5.5 }],
    };
    let place = ship.motion.at(canvas.tick_fraction());
    let climb = (-ship.motion.velocity().y).clamp(-3.0, 3.0);
    let flame = vec2(0.0, 5.0 + climb + 1.5 * moment.pulse(FLICKER_SPEED));
    let pen = Paint::stroke(color.fade(0.5), 2.2).glow(halo(canvas, 6.0));
    canvas.with_blend(Blend::Add, |canvas| {
        for &nozzle in nozzles {
            canvas.line(place + nozzle, place + nozzle + flame, pen);
        }
    });
}

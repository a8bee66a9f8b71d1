//! The ribbon: the path that an echo would fly if it were called now.

use super::painter::PlayerPainter;
use super::route::{self, Arrows};
use crate::scene::ShipKind;
use crate::view::ships::Hull;
use crate::view::strokes::Stroke;
use tierce::prelude::*;

/// The ribbon's width where it is oldest.
const TAIL_WIDTH: f32 = 2.2;
/// Its width at the ship.
const HEAD_WIDTH: f32 = 9.0;
/// How fast its arrows flow, as a share of the speed at which the path was flown.
const FLOW: f32 = 0.45;
/// How strong the ship's own trail is, where the echo will fly another way.
const UNMIRRORED_STRENGTH: f32 = 0.5;

pub fn draw_ribbon(canvas: &mut Canvas, painter: &PlayerPainter) {
    let player = painter.player;
    if player.ship.is_away {
        return;
    }
    let strength = if player.is_ready {
        1.0
    } else {
        0.55 + 0.15 * player.charge
    };
    if player.ship.kind == ShipKind::Inversion {
        draw_band(
            canvas,
            painter,
            &player.trail,
            strength * UNMIRRORED_STRENGTH,
        );
        draw_band(canvas, painter, &player.next_echo, strength);
    } else {
        draw_band(canvas, painter, &player.trail, strength);
    }
    draw_flow(canvas, painter, strength);
    draw_start(canvas, painter, strength);
}

/// `path` runs from its oldest point to its newest.
fn draw_band(canvas: &mut Canvas, painter: &PlayerPainter, path: &[Vec2], strength: f32) {
    let color = painter.livery.echo;
    let width = |share: f32| TAIL_WIDTH + (HEAD_WIDTH - TAIL_WIDTH) * share;
    let has_glow = strength >= 1.0 && !canvas.is_slow();
    let glow = if has_glow { 9.0 } else { 0.0 };
    let body = |share: f32| painter.against_sky(color, strength * (0.3 + 0.2 * share));
    let thread = painter.against_sky(color, strength);

    if painter.index == 0 {
        // The first player's has a bright thread down its middle.
        route::draw_line(canvas, path, |share| {
            Paint::stroke(body(share), width(share)).glow(glow)
        });
        route::draw_line(canvas, path, |share| Paint::stroke(thread, 0.8 + share));
    } else {
        // The second player's has one along each edge.
        route::draw_line(canvas, path, |share| {
            Paint::stroke(thread, width(share)).glow(glow / 2.0)
        });
        route::draw_line(canvas, path, |share| {
            Paint::stroke(body(share), width(share) - 1.6)
        });
    }
}

fn draw_flow(canvas: &mut Canvas, painter: &PlayerPainter, strength: f32) {
    // The path itself slides by a tick in every tick, as the ship adds to it.
    let slide = match painter.player.ship.kind {
        ShipKind::Canon | ShipKind::Inversion => -1.0,
        ShipKind::Retrograde => 1.0,
    };
    let color = painter.livery.echo.mix(Color::WHITE, 0.55);
    let arrows = Arrows {
        count: 9,
        travel: painter.moment.time * (FLOW + slide),
        size: 4.5,
        color: painter.against_sky(color, strength),
    };
    arrows.draw(canvas, &painter.player.next_echo);
}

/// A faint ship where the echo would start.
fn draw_start(canvas: &mut Canvas, painter: &PlayerPainter, strength: f32) {
    let player = painter.player;
    let Some(&start) = player.next_echo.first() else {
        return;
    };
    // It gives way to the ship itself.
    let distance = start.distance(player.ship.motion.position);
    let clearance = ((distance - 12.0) / 24.0).clamp(0.0, 1.0);
    let color = painter.livery.echo.fade(0.55 * strength * clearance);
    Hull::new(player.ship.kind, painter.index).draw(canvas, start, color);
    if player.is_ready {
        let turn = painter.moment.time / 600.0;
        Stroke::new(color, 1.0).dashed_circle(canvas, start, 17.0, 10, turn);
    }
}

//! Everything in the field, from the back to the front.

use super::effects::VisualEffects;
use super::foes::EnemyPainter;
use super::palette::{self, SHIP};
use super::{backdrop, bullets, ships};
use crate::scene::{Scene, Ship, Shot};
use tierce::prelude::*;

pub fn draw(canvas: &mut Canvas, scene: &Scene, effects: &VisualEffects, ghost: Option<&Ship>) {
    let time = scene.moving_ticks as f32 + canvas.tick_fraction();
    backdrop::draw(canvas, scene.progress.theme, time / 60.0);
    effects.draw_flash(canvas);
    draw_shots(canvas, &scene.shots);

    let painter = EnemyPainter {
        color: palette::theme(scene.progress.theme).enemies,
        calm: effects.calm,
        time,
    };
    painter.draw_all(canvas, scene);

    if let Some(ghost) = ghost
        && !ghost.is_away
    {
        let place = ghost.motion.at(canvas.tick_fraction());
        ships::draw_still(canvas, ghost.kind, place, 1.0, Color::WHITE.fade(0.35));
    }
    for player in &scene.players {
        for echo in player.echoes.iter().flatten() {
            ships::draw_echo(canvas, echo, time);
        }
        if !player.ship.is_away {
            ships::draw_flying(canvas, &player.ship, SHIP, time);
        }
    }

    effects.particles.draw(canvas);
    for laser in &scene.lasers {
        let width = if laser.is_harmful { laser.width } else { 1.0 };
        let pen = Paint::stroke(palette::ALARM, width);
        canvas.line(laser.origin.position, laser.tip.position, pen);
    }
    for plate in &scene.plates {
        canvas.circle(plate.position, plate.radius, Paint::stroke(SHIP, 1.0));
    }
    bullets::draw(canvas, &scene.bullets, time);
    // Over everything, since it is all that can be hit.
    for player in &scene.players {
        if !player.ship.is_away {
            ships::draw_hitbox(canvas, &player.ship);
        }
    }
}

fn draw_shots(canvas: &mut Canvas, shots: &[Shot]) {
    let ticks_behind = 1.0 - canvas.tick_fraction();
    let pen = Paint::stroke(SHIP.fade(0.4), 2.0);
    for shot in shots {
        let head = shot.position - shot.velocity * ticks_behind;
        canvas.line(head, head - shot.velocity * 0.9, pen);
    }
}

//! Draws an enemy of any kind, with its damage and its guard.

use super::{fliers, guarded, hunters, stations};
use crate::scene::{Enemy, EnemyKind};
use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use crate::view::foes::{guards, marks};
use std::f32::consts::FRAC_PI_2;
use tierce::prelude::*;

/// In units a tick. A slower enemy has no heading worth showing.
const LEAST_SPEED: f32 = 0.05;

pub fn draw(canvas: &mut Canvas, enemy: &Enemy, color: Color, mut clock: Clock) {
    clock.ticks = enemy.age as f32 + clock.tick_fraction;
    let plain = Pen::new(clock.place(enemy.motion), color);
    let pen = guards::body_pen(plain, enemy.guard).flashed(clock.soften(enemy.flash));
    draw_body(canvas, enemy, pen.wide(1.1), clock);
    marks::draw_damage(canvas, plain, enemy.radius, enemy.health);
    guards::draw(canvas, plain, enemy.radius, enemy.guard, clock);
}

fn draw_body(canvas: &mut Canvas, enemy: &Enemy, pen: Pen, clock: Clock) {
    let velocity = enemy.motion.velocity();
    let mut heading = pen;
    if velocity.length() > LEAST_SPEED {
        heading = pen.turned(velocity.to_angle() - FRAC_PI_2);
    }
    let leaning = pen.turned(velocity.x.clamp(-3.0, 3.0) * -0.08);
    match enemy.kind {
        EnemyKind::Dart => fliers::draw_dart(canvas, heading, clock),
        EnemyKind::Kite => fliers::draw_kite(canvas, heading, clock),
        EnemyKind::Lancer => fliers::draw_lancer(canvas, leaning, clock),
        EnemyKind::Scribe => fliers::draw_scribe(canvas, leaning, clock),
        EnemyKind::Hive => stations::draw_hive(canvas, pen, clock),
        EnemyKind::Tower => stations::draw_tower(canvas, pen, clock),
        EnemyKind::Bell => stations::draw_bell(canvas, pen, clock, enemy.flash),
        EnemyKind::Post => stations::draw_post(canvas, pen),
        EnemyKind::Lock => guarded::draw_lock(canvas, pen, clock, enemy.guard),
        EnemyKind::Warden => guarded::draw_warden(canvas, pen, enemy.guard),
        EnemyKind::Phantom => guarded::draw_phantom(canvas, leaning, clock),
        EnemyKind::Pod => hunters::draw_pod(canvas, pen, clock, enemy.health),
        EnemyKind::Seeker => hunters::draw_seeker(canvas, heading, clock),
        EnemyKind::Mimic => hunters::draw_mimic(canvas, leaning, clock),
        EnemyKind::Damper => hunters::draw_damper(canvas, heading, clock),
    }
}

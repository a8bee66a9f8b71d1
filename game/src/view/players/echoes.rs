//! Echoes: the loops that they fly, the circles in which they absorb, and those that a boss turns.

use super::fire;
use super::painter::PlayerPainter;
use super::route::{self, Arrows};
use crate::scene::{BulletShape, Echo};
use crate::view::frame::halo;
use crate::view::palette::{ALARM, INK};
use crate::view::ships::Hull;
use crate::view::strokes::{Stroke, clock_hand};
use std::f32::consts::PI;
use tierce::prelude::*;

/// An echo fades over its last so many ticks.
const FADE_TICKS: f32 = 75.0;
/// It still absorbs in its last tick, so it never fades further than this.
const LEAST_OPACITY: f32 = 0.2;
/// Its strength is shown as a ring of so many plates, which fall away.
const PLATES: u8 = 8;
/// The share of its place in the ring that a plate fills.
const PLATE_LENGTH: f32 = 0.82;
const TURNED_SPIKES: u8 = 8;

fn opacity(echo: &Echo) -> f32 {
    (echo.ticks_left as f32 / FADE_TICKS).clamp(LEAST_OPACITY, 1.0)
}

/// The way that each echo flies, and the dashed way by which it returns.
pub fn draw_loops(canvas: &mut Canvas, painter: &PlayerPainter) {
    for echo in painter.player.echoes.iter().flatten() {
        let (Some(&start), Some(&end)) = (echo.path.first(), echo.path.last()) else {
            continue;
        };
        let color = if echo.is_turned {
            ALARM
        } else {
            painter.livery.echo
        };
        let line = painter.against_sky(color, 0.3 * opacity(echo));
        route::draw_line(canvas, &echo.path, |_| Paint::stroke(line, 1.2));
        let arrows = Arrows {
            count: 5,
            travel: 18.0,
            size: 3.0,
            color: painter.against_sky(color, 0.5 * opacity(echo)),
        };
        arrows.draw(canvas, &echo.path);
        if echo.is_looping {
            Stroke::new(line.fade(0.6), 0.8).dashes(canvas, end, start, 0.0);
        }
    }
}

pub fn draw_echoes(canvas: &mut Canvas, painter: &PlayerPainter) {
    for echo in painter.player.echoes.iter().flatten() {
        if echo.is_turned {
            draw_turned(canvas, painter, echo);
        } else {
            draw_loyal(canvas, painter, echo);
        }
    }
}

fn draw_loyal(canvas: &mut Canvas, painter: &PlayerPainter, echo: &Echo) {
    let place = echo.ship.motion.at(canvas.tick_fraction());
    let color = painter.livery.echo.fade(opacity(echo));
    let hull = Hull::leaning(&echo.ship, painter.index);
    if echo.is_returning {
        draw_dash(canvas, echo, hull, color);
    }
    draw_circle(canvas, echo, color);
    draw_piercings(canvas, painter, echo);
    if echo.is_wavering {
        draw_wavering(canvas, painter, echo, hull);
    }
    fire::draw_exhaust(canvas, &echo.ship, color.fade(0.6), painter.moment);
    hull.draw(canvas, place, color.fade(0.85));
}

/// The circle in which it absorbs, armoured with as many plates as it has strength.
fn draw_circle(canvas: &mut Canvas, echo: &Echo, color: Color) {
    let place = echo.ship.motion.at(canvas.tick_fraction());
    canvas.circle(place, echo.radius, color.fade(0.05 + 0.09 * echo.strength));
    let rim = Paint::stroke(color.fade(0.55), 0.9).glow(halo(canvas, 8.0));
    canvas.circle(place, echo.radius, rim);

    let pen = Stroke::new(color.fade(0.7), 2.6);
    for plate in 0..PLATES {
        let left = (echo.strength * f32::from(PLATES) - f32::from(plate)).clamp(0.0, 1.0);
        let start = f32::from(plate) / f32::from(PLATES);
        let end = start + left * PLATE_LENGTH / f32::from(PLATES);
        pen.arc(canvas, place, echo.radius - 1.8, start..end);
    }
}

/// Copies of the hull that it leaves behind as it dashes back to the start of its loop.
fn draw_dash(canvas: &mut Canvas, echo: &Echo, hull: Hull, color: Color) {
    let place = echo.ship.motion.at(canvas.tick_fraction());
    let stride = echo.ship.motion.velocity();
    for ticks_ago in [4.5, 3.0, 1.5] {
        hull.draw(
            canvas,
            place - stride * ticks_ago,
            color.fade(0.6 / ticks_ago),
        );
    }
}

/// A needle cuts a line right through the circle, to show that it is not absorbed.
fn draw_piercings(canvas: &mut Canvas, painter: &PlayerPainter, echo: &Echo) {
    let center = echo.ship.motion.at(canvas.tick_fraction());
    let pen = Stroke::new(ALARM.fade(0.75), 1.0);
    for bullet in &painter.scene.bullets {
        let offset = bullet.position - center;
        if bullet.shape != BulletShape::Needle || offset.length() >= echo.radius {
            continue;
        }
        let heading = bullet.velocity.normalize_or_zero();
        let to_middle = offset - heading * offset.dot(heading);
        let half_cut = (echo.radius.powi(2) - to_middle.length_squared()).sqrt();
        let middle = center + to_middle;
        let exit = middle + heading * half_cut;
        pen.bar(canvas, middle - heading * half_cut, exit);
        pen.chevron(canvas, exit, heading * 3.5);
    }
}

/// The boss has a string on it, and its turned self shows through.
fn draw_wavering(canvas: &mut Canvas, painter: &PlayerPainter, echo: &Echo, hull: Hull) {
    let place = echo.ship.motion.at(canvas.tick_fraction());
    let moment = painter.moment;
    if let Some(boss) = &painter.scene.boss {
        let hand = boss.motion.at(canvas.tick_fraction());
        Stroke::new(ALARM.fade(0.55), 1.0).dashes(canvas, hand, place, moment.time);
    }
    let turn = moment.time / -200.0;
    Stroke::new(ALARM, 1.6).dashed_circle(canvas, place, echo.radius + 3.5, TURNED_SPIKES, turn);
    let slip = vec2(4.0 + 1.5 * moment.pulse(0.5), 0.0);
    hull.draw(canvas, place + slip, ALARM.fade(0.6));
    hull.draw(canvas, place - slip, ALARM.fade(0.6));
}

/// It hangs upside down from the boss's string, and has spikes in place of its circle.
fn draw_turned(canvas: &mut Canvas, painter: &PlayerPainter, echo: &Echo) {
    let place = echo.ship.motion.at(canvas.tick_fraction());
    let color = ALARM.fade(opacity(echo));
    if let Some(boss) = &painter.scene.boss {
        let hand = boss.motion.at(canvas.tick_fraction());
        Stroke::new(color.fade(0.35), 0.8).bar(canvas, hand, place);
    }
    // It flies over the boss, from which a dark disc sets it off.
    canvas.circle(
        place,
        echo.radius,
        INK.mix(ALARM, 0.12).fade(0.85 * opacity(echo)),
    );
    for spike in 0..TURNED_SPIKES {
        let turn = f32::from(spike) / f32::from(TURNED_SPIKES) - painter.moment.time / 200.0;
        let direction = clock_hand(turn);
        Stroke::new(color, 2.0).chevron(canvas, place + direction * echo.radius, direction * 8.0);
    }
    let mut hull = Hull::leaning(&echo.ship, painter.index);
    hull.angle = PI - hull.angle;
    if echo.is_returning {
        draw_dash(canvas, echo, hull, color);
    }
    hull.draw(canvas, place, color);
}

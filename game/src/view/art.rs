//! Ships, enemies and bosses: dark hulls with glowing edges.

use super::palette::{ALARM, INK};
use crate::rules::{Enemy, Fight, Kind, Ship, Weapon};
use std::f32::consts::{FRAC_PI_2, TAU};
use tierce::prelude::*;

/// A software renderer pays for every pixel of a halo.
pub fn glow(canvas: &Canvas, size: f32) -> f32 {
    if canvas.is_slow() { size * 0.4 } else { size }
}

fn hull(canvas: &mut Canvas, corners: &[Vec2], color: Color, lit: f32) {
    let opacity = f32::from(color.to_bytes()[3]) / 255.0;
    canvas.polygon(corners, INK.mix(color, 0.14 + lit).fade(0.92 * opacity));
    // Small things get finer lines, or they would be all glow.
    let weight = (corners[0].distance(corners[corners.len() / 2]) / 30.0).clamp(0.5, 1.0);
    let pen = Paint::stroke(color, 1.3 * weight).glow(glow(canvas, 6.0 * weight));
    corners
        .iter()
        .zip(corners.iter().cycle().skip(1))
        .for_each(|(&from, &to)| canvas.line(from, to, pen));
}

/// A whole outline from its right half, from nose to tail.
fn symmetric(place: Vec2, angle: f32, scale: f32, half: &[[f32; 2]]) -> Vec<Vec2> {
    let (right, turn) = (
        half.iter().map(|&corner| Vec2::from(corner)),
        Vec2::from_angle(angle) * scale,
    );
    let left = right
        .clone()
        .rev()
        .filter(|corner| corner.x != 0.0)
        .map(|corner| vec2(-corner.x, corner.y));
    right
        .chain(left)
        .map(|corner| place + turn.rotate(corner))
        .collect()
}

/// With `inner` below 1, a star.
fn wheel(place: Vec2, radius: f32, points: u32, inner: f32, angle: f32) -> Vec<Vec2> {
    let steps = (0..points * 2).step_by(if inner < 1.0 { 1 } else { 2 });
    let corner = |step: u32| {
        Vec2::from_angle(angle + step as f32 * TAU / 2.0 / points as f32)
            * [1.0, inner][step as usize % 2]
    };
    steps.map(|step| place + corner(step) * radius).collect()
}

pub fn ship(canvas: &mut Canvas, place: Vec2, lean: f32, scale: f32, color: Color) {
    const HALF: [[f32; 2]; 6] = [
        [0.0, -13.0],
        [3.5, -3.0],
        [11.0, 5.0],
        [10.0, 10.0],
        [4.0, 6.0],
        [0.0, 8.5],
    ];
    hull(canvas, &symmetric(place, lean, scale, &HALF), color, 0.1);
}

/// The ship or its echo in flight, with its exhaust and its laser.
pub fn flying(canvas: &mut Canvas, flyer: &Ship, color: Color, time: f32) {
    let (place, flicker) = (
        flyer.previous.lerp(flyer.position, canvas.tick_fraction()),
        math::sin(time * 1.1),
    );
    let halo = glow(canvas, 12.0);
    canvas.with_blend(Blend::Add, |canvas| {
        canvas.line(
            place + vec2(0.0, 10.0),
            place + vec2(0.0, 17.0 + 2.0 * flicker),
            Paint::stroke(color.fade(0.5), 2.5).glow(halo / 2.0),
        );
        if flyer.weapon == Weapon::Laser {
            let (muzzle, end) = (
                place - vec2(0.0, 15.0),
                vec2(place.x, flyer.laser_end.min(place.y - 15.0)),
            );
            canvas.line(
                muzzle,
                end,
                Paint::stroke(color.fade(0.26), 8.0 + flicker).glow(halo),
            );
            canvas.line(muzzle, end, Paint::stroke(color.fade(0.55), 2.2));
            canvas.circle(end, 6.0 + flicker, Paint::fill(color.fade(0.5)).glow(halo));
        }
    });
    ship(
        canvas,
        place,
        (flyer.position.x - flyer.previous.x).clamp(-4.0, 4.0) * 0.05,
        1.0,
        color,
    );
}

fn struck(color: Color, flash: u8, calm: bool) -> (Color, f32) {
    let flash = f32::from(flash) / 4.0 * if calm { 0.3 } else { 1.0 };
    (color.mix(Color::WHITE, flash * 0.7), flash * 0.22)
}

pub fn enemy(canvas: &mut Canvas, enemy: &Enemy, color: Color, calm: bool) {
    let (place, radius) = (
        enemy.previous.lerp(enemy.position, canvas.tick_fraction()),
        enemy.kind.radius(),
    );
    let (heading, spin) = (
        (enemy.position - enemy.previous).to_angle() + FRAC_PI_2,
        (f32::from(enemy.age) + canvas.tick_fraction()) / 45.0,
    );
    let (color, lit) = struck(color, enemy.flash, calm);
    let layers = match enemy.kind {
        Kind::Dart => vec![symmetric(
            place,
            heading,
            1.0,
            &[[0.0, -11.0], [9.0, 8.0], [0.0, 3.0]],
        )],
        Kind::Kite => vec![
            symmetric(
                place,
                heading,
                1.0,
                &[
                    [0.0, -15.0],
                    [6.0, -4.0],
                    [16.0, -7.0],
                    [12.0, 8.0],
                    [0.0, 12.0],
                ],
            ),
            wheel(place, 4.5, 4, 1.0, heading),
        ],
        Kind::Hive => {
            vec![
                wheel(place, radius * 1.15, 6, 1.0, spin),
                wheel(place, radius * 0.7, 3, 0.45, -spin * 2.0),
            ]
        }
        Kind::Tower => vec![
            wheel(place, radius * 1.25, 8, 0.75, spin / 2.0),
            wheel(place, radius * 0.75, 4, 1.0, -spin),
            wheel(place, radius * 0.36, 4, 1.0, spin * 2.0),
        ],
    };
    layers
        .iter()
        .for_each(|layer| hull(canvas, layer, color, lit));
}

/// Its feathers and wheels all come from the seed of its shape.
pub fn boss(canvas: &mut Canvas, fight: &Fight, color: Color, time: f32, calm: bool) {
    let (place, radius) = (
        fight.previous.lerp(fight.position, canvas.tick_fraction()),
        fight.radius(),
    );
    let (mut rng, (color, lit)) = (
        Rng::new(fight.boss.shape.into()),
        struck(color, fight.flash / 2, calm),
    );
    let (feathers, fan, sweep) = (
        rng.int(2, 3) + 2 * i32::from(fight.is_major),
        rng.between(0.3, 0.5),
        rng.between(-0.5, 0.25),
    );
    for feather in (0..feathers).rev().map(|feather| feather as f32) {
        let angle = sweep
            + (feather - (feathers - 1) as f32 / 2.0) * fan
            + 0.07 * math::sin(time / 35.0 + feather);
        let (length, width, waist) = (
            rng.between(1.9, 2.9),
            rng.between(0.13, 0.27),
            rng.between(0.5, 0.85),
        );
        let outline = [
            vec2(0.7, 0.0),
            vec2(length * waist, -width),
            vec2(length, 0.0),
            vec2(length * waist, width),
        ];
        for side in [-1.0, 1.0] {
            let placed = outline.map(|corner| {
                place + Vec2::from_angle(angle).rotate(corner) * vec2(side, 1.0) * radius
            });
            hull(canvas, &placed, color.fade(0.7), lit);
        }
    }
    for side in [-1.0, 1.0]
        .into_iter()
        .filter(|_| !fight.current().wings.is_empty())
    {
        hull(
            canvas,
            &wheel(
                place + fight.wing() * vec2(side, 1.0),
                11.0,
                4,
                0.6,
                side * time / 20.0,
            ),
            color,
            0.2,
        );
    }
    for (layer, size) in [1.25, 0.86, 0.52].into_iter().enumerate() {
        let (points, inner) = (
            rng.int(4, 9) as u32 - layer as u32 / 2,
            rng.between(0.55, 1.15),
        );
        let speed = [0.006, -0.012, 0.025][layer] * (1.0 + f32::from(fight.phase) / 2.0);
        hull(
            canvas,
            &wheel(place, radius * size, points, inner, time * speed),
            color,
            lit + layer as f32 * 0.05,
        );
    }
    let harm = 1.0 - fight.health as f32 / f32::from(fight.current().health);
    let heart = Paint::fill(color.mix(ALARM, harm)).glow(glow(canvas, 22.0));
    canvas.circle(place, radius * (0.17 + 0.02 * math::sin(time / 8.0)), heart);
    if fight.is_resting() {
        canvas.circle(
            place,
            radius * 1.5,
            Paint::stroke(color.fade(1.0 - fight.time as f32 / 80.0), 2.0).glow(glow(canvas, 12.0)),
        );
    }
}

//! Each stage's depths: dim lines in perspective, all a function of time.

use super::frame::MIDDLE;
use super::palette::{self, Theme};
use crate::scene::FIELD;
use std::f32::consts::TAU;
use tierce::prelude::*;

pub fn draw(canvas: &mut Canvas, theme_index: u8, seconds: f32) {
    let theme = palette::theme(theme_index);
    canvas.clear(theme.sky);
    stars(canvas, theme, seconds);
    match theme_index % 5 {
        0 => plain(canvas, theme, seconds),
        1 => tunnel(canvas, theme, seconds),
        2 => sea(canvas, theme, seconds),
        3 => pipes(canvas, theme, seconds),
        _ => rose(canvas, theme, seconds),
    }
}

/// A number from 0 to 1 that is always the same for one index and salt.
fn scatter(index: u32, salt: u32) -> f32 {
    let mut bits = index.wrapping_mul(0x9e37_79b9) ^ salt.wrapping_mul(0x85eb_ca6b);
    bits = bits.wrapping_mul(0x2c1b_3c6d);
    bits ^= bits >> 15;
    bits = bits.wrapping_mul(0x297a_2d39);
    // An `f32` holds 24 bits exactly.
    (bits >> 8) as f32 / (1 << 24) as f32
}

fn pen(theme: Theme, strength: f32) -> Paint {
    Paint::stroke(theme.lines.fade(strength.clamp(0.0, 1.0)), 1.1)
}

/// Nearer stars are faster, longer and brighter.
fn stars(canvas: &mut Canvas, theme: Theme, seconds: f32) {
    let count = if canvas.is_slow() { 40 } else { 110 };
    let color = theme.lines.mix(Color::WHITE, 0.3);
    for star in 0..count {
        let nearness = 0.2 + scatter(star, 1) * scatter(star, 2);
        let across = scatter(star, 3);
        let down = (scatter(star, 4) + seconds * nearness * 0.09).fract();
        let size = vec2(0.9, 0.9 + nearness * 4.0);
        let area = Rect::around(vec2(across, down) * FIELD.max, size);
        canvas.rect(area, color.fade(nearness * 0.55));
    }
}

/// A grid that runs to the horizon, between hills.
fn plain(canvas: &mut Canvas, theme: Theme, seconds: f32) {
    let travel = seconds * 1.1;
    for row in 0..16 {
        let row = row as f32;
        let pen = pen(theme, 0.62 / plain_depth(row, travel));
        for column in -7..7 {
            let further = plain_point(column, row + 1.0, travel);
            if FIELD.grown(110.0).contains(further) {
                let here = plain_point(column, row, travel);
                canvas.line(here, plain_point(column + 1, row, travel), pen);
                canvas.line(here, further, pen);
            }
        }
    }
}

fn plain_depth(row: f32, travel: f32) -> f32 {
    1.0 + (row - travel.fract()) * 0.36
}

fn plain_point(column: i32, row: f32, travel: f32) -> Vec2 {
    let depth = plain_depth(row, travel);
    let from_valley = (column.abs() - 2).max(0) as f32;
    let steepness = 14.0 + 26.0 * scatter((row + travel) as u32, column as u32);
    let hill = from_valley * steepness;
    let x = MIDDLE + column as f32 * 95.0 / depth;
    let y = -75.0 + (600.0 - hill * 1.5) / depth;
    vec2(x, y)
}

/// Hexagons that wind towards the player.
fn tunnel(canvas: &mut Canvas, theme: Theme, seconds: f32) {
    let travel = seconds * 1.3;
    for ring in 0..14 {
        let strength = 0.5 * (1.0 - (ring as f32 - travel.fract()) / 13.0);
        for corner in 0..6 {
            let here = tunnel_point(ring, corner, travel, seconds);
            let beside = tunnel_point(ring, corner + 1, travel, seconds);
            let further = tunnel_point(ring + 1, corner, travel, seconds);
            canvas.line(here, beside, pen(theme, strength));
            canvas.line(here, further, pen(theme, strength * 0.5));
        }
    }
}

fn tunnel_point(ring: u32, corner: u32, travel: f32, seconds: f32) -> Vec2 {
    let depth = 0.5 + (ring as f32 - travel.fract()) * 0.42;
    let along = ring as f32 + travel.floor();
    let bend = Vec2::from_angle(along * 0.21) * 55.0 * (1.0 - 0.5 / depth.max(0.5));
    let middle = vec2(MIDDLE, 190.0) + bend;
    let angle = corner as f32 * TAU / 6.0 + along * 0.07 + seconds * 0.08;
    middle + Vec2::from_angle(angle) * 230.0 / depth.max(0.2)
}

/// A swell under the moon.
fn sea(canvas: &mut Canvas, theme: Theme, seconds: f32) {
    let glow = if canvas.is_slow() { 0.0 } else { 90.0 };
    let moonlight = Paint::fill(theme.lines.fade(0.22)).glow(glow);
    canvas.circle(vec2(268.0, 70.0), 46.0, moonlight);
    canvas.circle(vec2(251.0, 60.0), 42.0, theme.sky.fade(0.75));

    let travel = seconds * 0.5;
    for row in 0..17 {
        let depth = 1.0 + (row as f32 - travel.fract()) * 0.26;
        let along = row as f32 + travel.floor();
        let pen = pen(theme, 0.75 / depth - 0.13);
        let mut from = sea_point(0, depth, along, seconds);
        for step in 1..=20 {
            let to = sea_point(step, depth, along, seconds);
            canvas.line(from, to, pen);
            from = to;
        }
    }
}

fn sea_point(step: u32, depth: f32, along: f32, seconds: f32) -> Vec2 {
    let x = step as f32 * 18.0;
    let across = (x - MIDDLE) * depth;
    let ripple = math::sin(across / 70.0 + along * 0.9 + seconds * 0.8) * 16.0;
    let roll = math::sin(across / 131.0 - along * 0.5) * 20.0;
    let swell = ripple + roll;
    vec2(x, 45.0 + (470.0 + swell) / depth)
}

/// Organ pipes, seen from above as they rush by.
fn pipes(canvas: &mut Canvas, theme: Theme, seconds: f32) {
    const SPACING: f32 = 76.0;
    let travel = seconds * 1.5;
    for row in -1..8 {
        for column in 0..5 {
            let height = 1.12 + 0.5 * scatter((travel as i32 - row) as u32, column);
            let x = column as f32 * SPACING - 152.0;
            let y = (row as f32 + travel.fract()) * SPACING - 266.0;
            let base = pipe_corners(vec2(x, y), 1.0);
            let top = pipe_corners(vec2(x, y), height);
            let rim = pen(theme, (height - 0.85) * 0.6);
            for corner in 0..4 {
                canvas.line(base[corner], top[corner], pen(theme, 0.2));
                canvas.line(top[corner], top[(corner + 1) % 4], rim);
            }
        }
    }
}

/// A cut through a pipe whose foot is this far from the field's middle. Higher cuts look larger.
fn pipe_corners(foot: Vec2, scale: f32) -> [Vec2; 4] {
    let Rect { min, max } = Rect::around(FIELD.center() + foot * scale, Vec2::splat(30.0 * scale));
    [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
}

/// A rose window that opens for ever.
fn rose(canvas: &mut Canvas, theme: Theme, seconds: f32) {
    const POINTS: u32 = 12;
    let travel = seconds * 0.45;
    for ring in 0..9 {
        let size = ring as f32 + travel.fract();
        // Neighbouring rings turn against each other.
        let is_even = (ring as f32 - travel.floor()).rem_euclid(2.0) == 0.0;
        let turn = seconds * if is_even { 0.1 } else { -0.1 };
        let growth = math::exp(size * 0.44);
        let point = |index: u32| {
            let direction = Vec2::from_angle(index as f32 * TAU / POINTS as f32 + turn);
            vec2(MIDDLE, 150.0) + direction * 14.0 * growth
        };
        let fade_in = (size * 0.09).min(0.42);
        let fade_out = (9.0 - size) * 0.4;
        let pen = pen(theme, fade_in.min(fade_out));
        for index in 0..POINTS {
            canvas.line(point(index), point(index + 3), pen);
        }
    }
}

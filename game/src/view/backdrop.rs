//! Each stage's depths: dim lines in perspective, all a function of time.

use super::palette::{self, Theme};
use crate::rules::FIELD;
use std::f32::consts::TAU;
use tierce::prelude::*;

/// A number from 0 to 1 that is always the same for one index and salt.
fn scatter(index: u32, salt: u32) -> f32 {
    let mixed = (index.wrapping_mul(0x9e37_79b9) ^ salt.wrapping_mul(0x85eb_ca6b))
        .wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 15).wrapping_mul(0x297a_2d39) >> 8) as f32 / 16_777_216.0
}

fn pen(theme: Theme, strength: f32) -> Paint {
    Paint::stroke(theme.lines.fade(strength.clamp(0.0, 1.0)), 1.1)
}

pub fn draw(canvas: &mut Canvas, index: u8, seconds: f32) {
    let theme = palette::theme(index);
    canvas.clear(theme.sky);
    for star in 0..if canvas.is_slow() { 40 } else { 110 } {
        let nearness = 0.2 + scatter(star, 1) * scatter(star, 2);
        let place = vec2(
            scatter(star, 3),
            (scatter(star, 4) + seconds * nearness * 0.09).fract(),
        ) * FIELD.max;
        canvas.rect(
            Rect::around(place, vec2(0.9, 0.9 + nearness * 4.0)),
            theme.lines.mix(Color::WHITE, 0.3).fade(nearness * 0.55),
        );
    }
    [plain, tunnel, sea, pipes, rose][usize::from(index) % 5](canvas, theme, seconds);
}

/// A grid that runs to the horizon, between hills.
fn plain(canvas: &mut Canvas, theme: Theme, seconds: f32) {
    let point = |column: f32, row: f32| {
        let depth = 1.0 + (row - (seconds * 1.1).fract()) * 0.36;
        let hill = (column.abs() - 2.0).max(0.0)
            * (14.0 + 26.0 * scatter((row + seconds * 1.1) as u32, column as i32 as u32));
        (
            vec2(
                180.0 + column * 95.0 / depth,
                -75.0 + (600.0 - hill * 1.5) / depth,
            ),
            0.62 / depth,
        )
    };
    for (row, column) in
        (0..16).flat_map(|row| (-7..7).map(move |column| (row as f32, column as f32)))
    {
        let (here, strength) = point(column, row);
        if FIELD.grown(110.0).contains(point(column, row + 1.0).0) {
            canvas.line(here, point(column + 1.0, row).0, pen(theme, strength));
            canvas.line(here, point(column, row + 1.0).0, pen(theme, strength));
        }
    }
}

/// Hexagons that wind towards the player.
fn tunnel(canvas: &mut Canvas, theme: Theme, seconds: f32) {
    let travel = seconds * 1.3;
    let corner = |ring: f32, corner: f32| {
        let (depth, along) = (0.5 + (ring - travel.fract()) * 0.42, ring + travel.floor());
        let middle = vec2(180.0, 190.0)
            + Vec2::from_angle(along * 0.21) * 55.0 * (1.0 - 0.5 / depth.max(0.5));
        middle
            + Vec2::from_angle(corner * TAU / 6.0 + along * 0.07 + seconds * 0.08) * 230.0
                / depth.max(0.2)
    };
    for (ring, side) in (0..14).flat_map(|ring| (0..6).map(move |side| (ring as f32, side as f32)))
    {
        let strength = 0.5 * (1.0 - (ring - travel.fract()) / 13.0);
        canvas.line(
            corner(ring, side),
            corner(ring, side + 1.0),
            pen(theme, strength),
        );
        canvas.line(
            corner(ring, side),
            corner(ring + 1.0, side),
            pen(theme, strength * 0.5),
        );
    }
}

/// A swell under the moon.
fn sea(canvas: &mut Canvas, theme: Theme, seconds: f32) {
    canvas.circle(
        vec2(268.0, 70.0),
        46.0,
        Paint::fill(theme.lines.fade(0.22)).glow(if canvas.is_slow() { 0.0 } else { 90.0 }),
    );
    canvas.circle(vec2(251.0, 60.0), 42.0, theme.sky.fade(0.75));
    for row in (0..17).map(|row| row as f32) {
        let (depth, along) = (
            1.0 + (row - (seconds * 0.5).fract()) * 0.26,
            row + (seconds * 0.5).floor(),
        );
        let point = |step: i32| {
            let x = (step as f32 * 18.0 - 180.0) * depth;
            let swell = math::sin(x / 70.0 + along * 0.9 + seconds * 0.8) * 16.0
                + math::sin(x / 131.0 - along * 0.5) * 20.0;
            vec2(step as f32 * 18.0, 45.0 + (470.0 + swell) / depth)
        };
        (0..20).for_each(|step| {
            canvas.line(
                point(step),
                point(step + 1),
                pen(theme, 0.75 / depth - 0.13),
            )
        });
    }
}

/// Organ pipes, seen from above as they rush by.
fn pipes(canvas: &mut Canvas, theme: Theme, seconds: f32) {
    let travel = seconds * 1.5;
    for (row, column) in (-1..8).flat_map(|row| (0..5).map(move |column| (row, column))) {
        let height = 1.12 + 0.5 * scatter((travel as i32 - row) as u32, column);
        let foot = vec2(
            column as f32 * 76.0 - 152.0,
            (row as f32 + travel.fract()) * 76.0 - 266.0,
        );
        let [base, top] = [1.0, height]
            .map(|scale| Rect::around(FIELD.center() + foot * scale, Vec2::splat(30.0 * scale)));
        let corners = |rect: Rect| {
            [
                rect.min,
                vec2(rect.max.x, rect.min.y),
                rect.max,
                vec2(rect.min.x, rect.max.y),
            ]
        };
        for index in 0..4 {
            canvas.line(corners(base)[index], corners(top)[index], pen(theme, 0.2));
            canvas.line(
                corners(top)[index],
                corners(top)[(index + 1) % 4],
                pen(theme, (height - 0.85) * 0.6),
            );
        }
    }
}

/// A rose window that opens for ever.
fn rose(canvas: &mut Canvas, theme: Theme, seconds: f32) {
    let travel = seconds * 0.45;
    for ring in (0..9).map(|ring| ring as f32) {
        let (size, turn) = (
            ring + travel.fract(),
            if (ring - travel.floor()).rem_euclid(2.0) == 0.0 {
                0.1
            } else {
                -0.1
            },
        );
        let point = |index: u32| {
            vec2(180.0, 150.0)
                + Vec2::from_angle(index as f32 * TAU / 12.0 + seconds * turn)
                    * 14.0
                    * math::exp(size * 0.44)
        };
        let strength = (size * 0.09).min(0.42).min((9.0 - size) * 0.4);
        (0..12).for_each(|index| canvas.line(point(index), point(index + 3), pen(theme, strength)));
    }
}

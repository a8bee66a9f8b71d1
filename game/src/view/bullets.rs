//! Enemy bullets. Each kind has its own shape as well as its own colour, with a white heart and a
//! dark rim that set it off from anything behind it.

use super::bars;
use super::palette::INK;
use crate::scene::{Bullet, BulletShape};
use std::f32::consts::FRAC_PI_4;
use tierce::prelude::*;

/// A corner radius large enough to make any bullet's ends round.
const ROUND: f32 = 99.0;

/// `time` is in ticks.
pub fn draw(canvas: &mut Canvas, bullets: &[Bullet], time: f32) {
    bars::draw(canvas, bullets);
    // Large ones first, so that they hide no small one.
    for bullet in bullets {
        if bullet.shape == BulletShape::Orb {
            draw_bullet(canvas, bullet, time);
        }
    }
    for bullet in bullets {
        if !matches!(bullet.shape, BulletShape::Orb | BulletShape::Bar) {
            draw_bullet(canvas, bullet, time);
        }
    }
}

fn draw_bullet(canvas: &mut Canvas, bullet: &Bullet, time: f32) {
    let ticks_behind = 1.0 - canvas.tick_fraction();
    let pose = Pose {
        shape: bullet.shape,
        place: bullet.position - bullet.velocity * ticks_behind,
        angle: angle(bullet, time),
    };
    let color = color(bullet.shape);
    if canvas.is_slow() {
        pose.draw(canvas, 0.0, color, 0.0);
    } else {
        pose.draw(canvas, 1.0, INK.fade(0.8), 0.0);
        pose.draw(canvas, 0.0, color, 5.0);
    }
    pose.draw(canvas, -1.45, Color::WHITE, 0.0);
}

fn color(shape: BulletShape) -> Color {
    Color::hex(match shape {
        BulletShape::Pellet => 0xff3c96,
        BulletShape::Rice => 0xffa028,
        BulletShape::Needle => 0xff3838,
        BulletShape::Diamond => 0xb8f020,
        BulletShape::Ring => 0xff6a3c,
        BulletShape::Star => 0xffe23c,
        BulletShape::Orb => 0xe23cff,
        BulletShape::Bar => return bars::EDGE,
    })
}

fn angle(bullet: &Bullet, time: f32) -> f32 {
    match bullet.shape {
        BulletShape::Star => time * 0.08,
        BulletShape::Rice | BulletShape::Needle => bullet.velocity.to_angle(),
        BulletShape::Diamond => bullet.velocity.to_angle() + FRAC_PI_4,
        BulletShape::Pellet | BulletShape::Bar | BulletShape::Ring | BulletShape::Orb => 0.0,
    }
}

/// A bullet where it is in this frame.
struct Pose {
    shape: BulletShape,
    place: Vec2,
    angle: f32,
}

impl Pose {
    /// Draws the shape once, larger or smaller by `grow` on every side.
    fn draw(&self, canvas: &mut Canvas, grow: f32, color: Color, glow: f32) {
        let paint = Paint::fill(color).glow(glow);
        let mut bar = |size: Vec2, corner_radius: f32| {
            let size = (size + 2.0 * grow).max(Vec2::splat(1.2));
            let area = Rect::around(self.place, size);
            canvas.rounded_rect(area, corner_radius, self.angle, paint);
        };
        match self.shape {
            BulletShape::Pellet => bar(Vec2::splat(7.4), ROUND),
            BulletShape::Rice => bar(vec2(11.5, 5.6), ROUND),
            BulletShape::Needle => bar(vec2(17.0, 3.8), ROUND),
            BulletShape::Diamond | BulletShape::Bar => bar(Vec2::splat(7.0), 0.0),
            BulletShape::Star => {
                bar(vec2(13.0, 3.8), 1.0);
                bar(vec2(3.8, 13.0), 1.0);
            }
            BulletShape::Ring => {
                let pen = Paint::stroke(color, 3.8 + 2.0 * grow).glow(glow);
                canvas.circle(self.place, 5.4, pen);
            }
            // Its heart shrinks further, so that enough of its colour shows.
            BulletShape::Orb => bar(Vec2::splat(22.0 + 3.0 * grow.min(0.0)), ROUND),
        }
    }
}

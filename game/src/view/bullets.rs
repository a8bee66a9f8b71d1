//! Enemy bullets. Each kind has its own shape as well as its own colour, with a white heart and a
//! dark rim that set it off from anything behind it.

use super::palette::INK;
use crate::rules::Look;
use tierce::{bullets::Pool, prelude::*};

fn color(look: Look) -> Color {
    Color::hex(match look {
        Look::RICE => 0xffa028,
        Look::NEEDLE => 0xff3838,
        Look::DIAMOND => 0xb8f020,
        Look::RING => 0xff6a3c,
        Look::STAR => 0xffe23c,
        Look::ORB => 0xe23cff,
        _ => 0xff3c96,
    })
}

/// Draws a bullet's shape, larger or smaller by `grow`.
fn shape(
    canvas: &mut Canvas,
    look: Look,
    place: Vec2,
    angle: f32,
    grow: f32,
    color: Color,
    glow: f32,
) {
    let paint = Paint::fill(color).glow(glow);
    let mut bar = |size: Vec2, radius: f32, angle: f32| {
        canvas.rounded_rect(
            Rect::around(place, (size + 2.0 * grow).max(Vec2::splat(1.2))),
            radius,
            angle,
            paint,
        );
    };
    match look {
        Look::RICE => bar(vec2(11.5, 5.6), 9.0, angle),
        Look::NEEDLE => bar(vec2(17.0, 3.8), 9.0, angle),
        Look::DIAMOND => bar(vec2(7.0, 7.0), 0.0, angle + std::f32::consts::FRAC_PI_4),
        Look::STAR => [vec2(13.0, 3.8), vec2(3.8, 13.0)]
            .into_iter()
            .for_each(|size| bar(size, 1.0, angle)),
        Look::RING => canvas.circle(
            place,
            5.4,
            Paint::stroke(color, 3.8 + 2.0 * grow).glow(glow),
        ),
        Look::ORB => bar(Vec2::splat(22.0 + 3.0 * grow.min(0.0)), 99.0, 0.0),
        _ => bar(Vec2::splat(7.4), 9.0, 0.0),
    }
}

pub fn draw(canvas: &mut Canvas, bullets: &Pool<Look>, time: f32) {
    let (behind, plain) = (1.0 - canvas.tick_fraction(), canvas.is_slow());
    // Large ones first, so that they hide no small one.
    for orbs in [true, false] {
        for bullet in bullets
            .iter()
            .filter(|bullet| bullet.data != Look::DUD && (bullet.data == Look::ORB) == orbs)
        {
            let (look, place) = (bullet.data, bullet.position - bullet.velocity * behind);
            let angle = match look {
                Look::STAR => time * 0.08,
                Look::RICE | Look::NEEDLE | Look::DIAMOND => bullet.velocity.to_angle(),
                _ => 0.0,
            };
            if !plain {
                shape(canvas, look, place, angle, 1.0, INK.fade(0.8), 0.0);
            }
            shape(
                canvas,
                look,
                place,
                angle,
                0.0,
                color(look),
                if plain { 0.0 } else { 5.0 },
            );
            shape(canvas, look, place, angle, -1.45, Color::WHITE, 0.0);
        }
    }
}

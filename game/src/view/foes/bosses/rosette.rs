//! The rosette: feathers and wheels that all come from a seed. Every boss of rules 1 is one.

use super::body::Body;
use crate::view::hull::Outline;
use crate::view::palette::ALARM;
use tierce::prelude::*;

/// One of the turning shapes that a boss's body is made of.
struct Wheel {
    /// As a share of the boss's radius.
    size: f32,
    /// In radians a tick, in the first phase.
    speed: f32,
}

/// From the outermost in.
const WHEELS: [Wheel; 3] = [
    Wheel {
        size: 1.25,
        speed: 0.006,
    },
    Wheel {
        size: 0.86,
        speed: -0.012,
    },
    Wheel {
        size: 0.52,
        speed: 0.025,
    },
];

pub fn draw(canvas: &mut Canvas, body: &Body) {
    let mut rng = Rng::new(body.boss.shape.into());
    draw_feathers(canvas, body, &mut rng);
    draw_wheels(canvas, body, &mut rng);

    let color = body.middle.color().mix(ALARM, 1.0 - body.boss.health);
    let heart = body.middle.colored(color).glowing(22.0);
    let beat = 0.17 + 0.02 * body.clock.pulse(50.0);
    heart.spot(canvas, Vec2::ZERO, body.boss.radius * beat);
}

fn draw_feathers(canvas: &mut Canvas, body: &Body, rng: &mut Rng) {
    let pen = body.middle.dimmed(0.7).scaled(body.boss.radius);
    let mut count = rng.int(2, 3);
    if body.boss.is_major {
        count += 2;
    }
    let angle_between = rng.between(0.3, 0.5);
    let middle_angle = rng.between(-0.5, 0.25);
    let middle = (count - 1) as f32 / 2.0;
    for feather in (0..count).rev() {
        let feather = feather as f32;
        let flutter = 0.07 * math::sin(body.clock.ticks / 35.0 + feather);
        let angle = middle_angle + (feather - middle) * angle_between + flutter;
        let outline = feather_outline(rng);
        for side in pen.sides() {
            side.turned(angle).hull(canvas, &outline);
        }
    }
}

fn draw_wheels(canvas: &mut Canvas, body: &Body, rng: &mut Rng) {
    let haste = 1.0 + f32::from(body.boss.phase) / 2.0;
    for (layer, wheel) in (0..).zip(WHEELS) {
        let points = rng.int(4, 9) as u32 - layer / 2;
        let inner = rng.between(0.55, 1.15);
        let angle = body.clock.ticks * (wheel.speed * haste);
        let radius = body.boss.radius * wheel.size;
        let outline = Outline::star(Vec2::ZERO, radius, points, inner, angle);
        body.middle.lit(layer as f32 * 0.05).hull(canvas, &outline);
    }
}

/// A feather that points to the right, measured in the boss's radius.
fn feather_outline(rng: &mut Rng) -> [Vec2; 4] {
    let length = rng.between(1.9, 2.9);
    let width = rng.between(0.13, 0.27);
    let widest_at = length * rng.between(0.5, 0.85);
    [
        vec2(0.7, 0.0),
        vec2(widest_at, -width),
        vec2(length, 0.0),
        vec2(widest_at, width),
    ]
}

//! One particle: how it moves, and how it is drawn.

use crate::view::frame::halo;
use crate::view::strokes::{Stroke, clock_hand};
use tierce::prelude::*;

/// The share of its speed that a spark keeps in a tick.
const SPARK_DRAG: f32 = 0.93;
const SHARD_DRAG: f32 = 0.96;
/// Shards sink by this much more in each tick, as the field leaves them behind.
const SHARD_FALL: f32 = 0.035;
/// A software renderer pays for the whole inside of a circle, so it draws larger ones in pieces.
const LARGEST_WHOLE_CIRCLE: f32 = 60.0;
const BURST_RAYS: u8 = 8;

#[derive(Clone, Copy)]
pub enum Shape {
    Spark,
    /// A piece of a hull that tumbles. `spin` is in radians a tick.
    Shard {
        size: f32,
        angle: f32,
        spin: f32,
    },
    /// A circle whose radius goes from one size to another.
    Wave {
        from: f32,
        to: f32,
    },
    /// The bright star at the heart of an explosion. It is at its fullest in its first tick, which
    /// is the one that a freeze holds.
    Burst {
        radius: f32,
    },
    /// A line that is drawn in from this place to the particle's.
    Tracer {
        from: Vec2,
    },
}

pub struct Particle {
    pub shape: Shape,
    pub position: Vec2,
    pub velocity: Vec2,
    pub color: Color,
    /// In ticks. It waits, unseen, while this is below 0.
    pub age: f32,
    /// The age at which it is gone.
    pub life: f32,
}

impl Particle {
    pub fn tick(&mut self) {
        self.age += 1.0;
        if self.age <= 0.0 {
            return;
        }
        self.velocity = match self.shape {
            Shape::Shard { .. } => self.velocity * SHARD_DRAG + vec2(0.0, SHARD_FALL),
            _ => self.velocity * SPARK_DRAG,
        };
        self.position += self.velocity;
    }

    pub fn draw(&self, canvas: &mut Canvas, calm: bool) {
        if self.age < 0.0 {
            return;
        }
        let ticks_behind = (1.0 - canvas.tick_fraction()).min(self.age);
        let place = self.position - self.velocity * ticks_behind;
        let age = self.age - ticks_behind;
        let spent = age / self.life;
        let color = self.color.fade(1.0 - spent * spent);
        match self.shape {
            Shape::Spark => {
                let glow = if canvas.is_slow() { 0.0 } else { 3.0 };
                let pen = Paint::stroke(color.fade(0.8), 1.3).glow(glow);
                canvas.line(place, place - self.velocity * 1.8, pen);
            }
            Shape::Shard { size, angle, spin } => {
                draw_shard(canvas, place, size, angle + spin * age, color);
            }
            Shape::Wave { from, to } => {
                let radius = from + (to - from) * spent * (2.0 - spent);
                let width = (1.0 + from.max(to) / 40.0).min(3.5) * (1.0 - spent);
                draw_wave(canvas, place, radius, width, color.fade(0.75));
            }
            Shape::Burst { radius } => {
                draw_burst(canvas, place, radius * (1.0 - spent), color, calm)
            }
            Shape::Tracer { from } => {
                let opacity = if calm { 0.2 } else { 0.45 };
                let pen = Paint::stroke(color.fade(opacity), 1.6 * (1.0 - spent));
                canvas.line(from.lerp(place, spent * spent), place, pen);
            }
        }
    }
}

/// A triangle that narrows and widens as it turns, as if it turned over too.
fn draw_shard(canvas: &mut Canvas, place: Vec2, size: f32, angle: f32, color: Color) {
    let along = Vec2::from_angle(angle) * size;
    let across = along.perp() * 0.7 * math::cos(angle * 1.7);
    let nose = place + along;
    let tail = place - along * 0.7;
    let pen = Stroke::new(color.fade(0.85), 1.0);
    pen.bar(canvas, nose, tail);
    pen.bar(canvas, tail, place + across);
    pen.bar(canvas, place + across, nose);
}

fn draw_wave(canvas: &mut Canvas, place: Vec2, radius: f32, width: f32, color: Color) {
    if canvas.is_slow() && radius > LARGEST_WHOLE_CIRCLE {
        Stroke::new(color, width).arc(canvas, place, radius, 0.0..1.0);
    } else {
        let pen = Paint::stroke(color, width).glow(halo(canvas, 3.0 * width));
        canvas.circle(place, radius, pen);
    }
}

/// When all is calm it has only its rays, and no flash between them.
fn draw_burst(canvas: &mut Canvas, place: Vec2, radius: f32, color: Color, calm: bool) {
    for ray in 0..BURST_RAYS {
        let direction = clock_hand(f32::from(ray) / f32::from(BURST_RAYS));
        let reach = if ray % 2 == 0 { 2.3 } else { 1.4 };
        let pen = Paint::stroke(color.fade(0.7), 1.0 + radius / 25.0);
        let foot = place + direction * radius * 0.6;
        canvas.line(foot, place + direction * radius * reach, pen);
    }
    if !calm {
        let heart = color.mix(Color::WHITE, 0.6).fade(0.8);
        canvas.circle(
            place,
            radius * 0.7,
            Paint::fill(heart).glow(halo(canvas, radius)),
        );
    }
}

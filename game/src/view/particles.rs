//! Sparks, shock waves and rising words.

use super::frame::halo;
use super::text::{Grouped, text};
use std::f32::consts::TAU;
use tierce::prelude::*;

/// Past this many particles, no more sparks or motes are added.
const MOST: usize = 3000;
/// Room for the waves and words that are added even then.
const SPARE: usize = 200;
/// What a software renderer draws of them.
const MOST_WHEN_SLOW: usize = 400;
/// The share of its speed that a particle keeps in a tick.
const DRAG: f32 = 0.93;
/// A mote drifts for this many ticks before it heads for the ship.
const MOTE_DRIFT_TICKS: f32 = 10.0;
/// Words start in here, so that they stay inside the field.
const WORDS_AREA: Rect = Rect::new(60.0, 50.0, 240.0, 400.0);

#[derive(Clone, Copy)]
pub enum Words {
    ExtraShip,
    TimeUp,
    Bonus(i64),
}

#[derive(Clone, Copy)]
enum Shape {
    Spark,
    /// A spark that flies to the ship.
    Mote,
    Wave {
        last_radius: f32,
    },
    Words(Words),
}

struct Particle {
    shape: Shape,
    position: Vec2,
    velocity: Vec2,
    color: Color,
    /// In ticks.
    age: f32,
    /// The age at which it is gone.
    life: f32,
}

pub struct Particles {
    all: Vec<Particle>,
    /// The view's own: the simulation's generator is out of its reach.
    rng: Rng,
}

impl Particles {
    pub fn new() -> Self {
        Self {
            all: Vec::with_capacity(MOST + SPARE),
            rng: Rng::new(0),
        }
    }

    /// Starts afresh, so that the same ticks give the same picture.
    pub fn clear(&mut self) {
        self.all.clear();
        self.rng = Rng::new(0);
    }

    pub fn sparks(&mut self, place: Vec2, count: u32, top_speed: f32, color: Color) {
        for _ in 0..count {
            let speed = top_speed * self.rng.between(0.3, 1.0);
            let life = self.rng.between(10.0, 16.0 + top_speed * 5.0);
            self.add(Shape::Spark, place, speed, color, life);
        }
    }

    pub fn mote(&mut self, place: Vec2, color: Color) {
        self.add(Shape::Mote, place, 2.0, color, 36.0);
    }

    pub fn wave(&mut self, place: Vec2, last_radius: f32, color: Color) {
        let life = 14.0 + last_radius / 6.0;
        self.add(Shape::Wave { last_radius }, place, 0.0, color, life);
    }

    pub fn words(&mut self, place: Vec2, words: Words, color: Color) {
        let place = place.clamp(WORDS_AREA.min, WORDS_AREA.max);
        self.add(Shape::Words(words), place, 0.0, color, 90.0);
    }

    fn add(&mut self, shape: Shape, position: Vec2, speed: f32, color: Color, life: f32) {
        let direction = Vec2::from_angle(self.rng.between(0.0, TAU));
        if shape.is_small() && self.all.len() >= MOST {
            return;
        }
        self.all.push(Particle {
            shape,
            position,
            velocity: direction * speed,
            color,
            age: 0.0,
            life,
        });
    }

    pub fn tick(&mut self, ship: Vec2) {
        self.all.retain_mut(|particle| {
            particle.tick(ship);
            particle.age < particle.life
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.with_blend(Blend::Add, |canvas| {
            for (index, particle) in self.all.iter().enumerate() {
                let is_too_many = canvas.is_slow() && index > MOST_WHEN_SLOW;
                if !is_too_many || !particle.shape.is_small() {
                    particle.draw(canvas);
                }
            }
        });
    }
}

impl Shape {
    /// Whether nobody would miss one.
    fn is_small(self) -> bool {
        matches!(self, Self::Spark | Self::Mote)
    }
}

impl Particle {
    fn tick(&mut self, ship: Vec2) {
        self.velocity = match self.shape {
            Shape::Mote if self.age > MOTE_DRIFT_TICKS => {
                (ship - self.position) / (self.life - self.age)
            }
            Shape::Words(_) => vec2(0.0, -0.25),
            _ => self.velocity * DRAG,
        };
        self.position += self.velocity;
        self.age += 1.0;
    }

    fn draw(&self, canvas: &mut Canvas) {
        let ticks_behind = 1.0 - canvas.tick_fraction();
        let place = self.position - self.velocity * ticks_behind;
        let spent = ((self.age - ticks_behind) / self.life).max(0.0);
        let color = self.color.fade(1.0 - spent * spent);
        match self.shape {
            Shape::Spark | Shape::Mote => {
                let glow = if canvas.is_slow() { 0.0 } else { 3.0 };
                let pen = Paint::stroke(color.fade(0.8), 1.3).glow(glow);
                canvas.line(place, place - self.velocity * 1.8, pen);
            }
            Shape::Wave { last_radius } => {
                let width = 3.0 * (1.0 - spent);
                let pen = Paint::stroke(color.fade(0.7), width).glow(halo(canvas, 10.0));
                canvas.circle(place, last_radius * spent * (2.0 - spent), pen);
            }
            Shape::Words(words) => {
                let words = match words {
                    Words::ExtraShip => text!("EXTRA SHIP"),
                    Words::TimeUp => text!("TIME UP"),
                    Words::Bonus(points) => text!("+{}", Grouped(points)),
                };
                let style = TextStyle::new(12.0).color(color).align(Align::Center);
                canvas.text(&words, place, style);
            }
        }
    }
}

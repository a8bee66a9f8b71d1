//! Sparks, shock waves and rising words.

use super::art::glow;
use tierce::prelude::*;

const MOST: usize = 3000;
/// What a software renderer draws of them.
const MOST_WHEN_SLOW: usize = 400;
const DRAG: f32 = 0.93;

enum Shape {
    Spark,
    /// Flies to the ship.
    Mote,
    /// With its last radius.
    Wave(f32),
    Words(String),
}

struct Particle {
    shape: Shape,
    position: Vec2,
    velocity: Vec2,
    color: Color,
    age: f32,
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
            all: Vec::new(),
            rng: Rng::new(0),
        }
    }

    fn add(&mut self, shape: Shape, position: Vec2, speed: f32, color: Color, life: f32) {
        let velocity = Vec2::from_angle(self.rng.between(0.0, std::f32::consts::TAU)) * speed;
        if self.all.len() < MOST || matches!(shape, Shape::Wave(_) | Shape::Words(_)) {
            self.all.push(Particle {
                shape,
                position,
                velocity,
                color,
                age: 0.0,
                life,
            });
        }
    }

    pub fn sparks(&mut self, place: Vec2, count: u32, speed: f32, color: Color) {
        for _ in 0..count {
            let (speed, life) = (
                speed * self.rng.between(0.3, 1.0),
                self.rng.between(10.0, 16.0 + speed * 5.0),
            );
            self.add(Shape::Spark, place, speed, color, life);
        }
    }

    pub fn mote(&mut self, place: Vec2, color: Color) {
        self.add(Shape::Mote, place, 2.0, color, 36.0);
    }

    pub fn wave(&mut self, place: Vec2, radius: f32, color: Color) {
        self.add(Shape::Wave(radius), place, 0.0, color, 14.0 + radius / 6.0);
    }

    pub fn words(&mut self, place: Vec2, words: impl Into<String>, color: Color) {
        self.add(
            Shape::Words(words.into()),
            place.clamp(vec2(60.0, 50.0), vec2(300.0, 450.0)),
            0.0,
            color,
            90.0,
        );
    }

    pub fn tick(&mut self, ship: Vec2) {
        self.all.retain_mut(|particle| {
            particle.velocity = match particle.shape {
                Shape::Mote if particle.age > 10.0 => {
                    (ship - particle.position) / (particle.life - particle.age)
                }
                Shape::Words(_) => vec2(0.0, -0.25),
                _ => particle.velocity * DRAG,
            };
            particle.position += particle.velocity;
            particle.age += 1.0;
            particle.age < particle.life
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (behind, slow) = (1.0 - canvas.tick_fraction(), canvas.is_slow());
        canvas.with_blend(Blend::Add, |canvas| {
            for (index, particle) in self.all.iter().enumerate() {
                let (place, gone) = (
                    particle.position - particle.velocity * behind,
                    ((particle.age - behind) / particle.life).max(0.0),
                );
                let color = particle.color.fade(1.0 - gone * gone);
                match &particle.shape {
                    Shape::Spark | Shape::Mote if slow && index > MOST_WHEN_SLOW => {}
                    Shape::Spark | Shape::Mote => {
                        let pen =
                            Paint::stroke(color.fade(0.8), 1.3).glow(if slow { 0.0 } else { 3.0 });
                        canvas.line(place, place - particle.velocity * 1.8, pen);
                    }
                    Shape::Wave(radius) => {
                        let pen = Paint::stroke(color.fade(0.7), 3.0 * (1.0 - gone))
                            .glow(glow(canvas, 10.0));
                        canvas.circle(place, radius * gone * (2.0 - gone), pen);
                    }
                    Shape::Words(words) => canvas.text(
                        words,
                        place,
                        TextStyle::new(12.0).color(color).align(Align::Center),
                    ),
                }
            }
        });
    }
}

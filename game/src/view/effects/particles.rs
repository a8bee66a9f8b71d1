//! All of the particles, and the ways to make them.

use super::particle::{Particle, Shape};
use std::f32::consts::TAU;
use tierce::prelude::*;

/// There are never more particles than this, so their list never grows.
const MOST: usize = 2000;
/// No spark is added past this many, which leaves room for what says more.
const MOST_WITH_SPARKS: usize = 1600;
/// No glint is added past this many, so that a swept field leaves room for the explosion.
const MOST_WITH_GLINTS: usize = 700;
/// How many of the newest sparks a software renderer draws.
const SPARKS_WHEN_SLOW: usize = 350;
/// A spark that is drawn in lives for this many ticks, in which it flies so many times its first speed.
const INTAKE_TICKS: f32 = 14.0;
const INTAKE_REACH: f32 = 8.5;

pub struct Particles {
    all: Vec<Particle>,
    /// The view's own: the simulation's generator is out of its reach.
    rng: Rng,
}

impl Particles {
    pub fn new() -> Self {
        Self {
            all: Vec::with_capacity(MOST),
            rng: Rng::new(0),
        }
    }

    /// Starts afresh, so that the same ticks give the same picture.
    pub fn clear(&mut self) {
        self.all.clear();
        self.rng = Rng::new(0);
    }

    /// Sparks that fly every way.
    pub fn sparks(&mut self, place: Vec2, count: u32, top_speed: f32, color: Color) {
        for _ in 0..count {
            let velocity = self.any_direction() * top_speed * self.rng.between(0.3, 1.0);
            let life = self.rng.between(10.0, 16.0 + top_speed * 5.0);
            self.add(Shape::Spark, place, velocity, color, life);
        }
    }

    /// One short spark that glances off to the left or the right, and back.
    pub fn ricochet(&mut self, place: Vec2, color: Color) {
        let aside = self.any_direction().x.signum() * self.rng.between(2.0, 4.0);
        let velocity = vec2(aside, self.rng.between(0.8, 2.5));
        self.add(Shape::Spark, place, velocity, color, 12.0);
    }

    /// What is left of a bullet that is swept away.
    pub fn glint(&mut self, place: Vec2, color: Color) {
        if self.all.len() < MOST_WITH_GLINTS {
            let life = self.rng.between(16.0, 34.0);
            self.add(Shape::Spark, place, vec2(0.0, -1.6), color, life);
        }
    }

    /// A spark that is drawn in from one place to another.
    pub fn intake(&mut self, from: Vec2, to: Vec2, color: Color) {
        self.add(
            Shape::Spark,
            from,
            (to - from) / INTAKE_REACH,
            color,
            INTAKE_TICKS,
        );
    }

    /// The pieces of something of this radius. They start where it was, so a freeze shows it cracked.
    pub fn shards(&mut self, place: Vec2, radius: f32, count: u32, color: Color) {
        for _ in 0..count {
            let outwards = self.any_direction() * self.rng.between(0.35, 1.0);
            let shape = Shape::Shard {
                size: self.rng.between(2.0, 3.0 + radius.sqrt()),
                angle: self.rng.between(0.0, TAU),
                spin: self.rng.between(-0.25, 0.25),
            };
            let velocity = outwards * (2.0 + radius / 12.0);
            let life = self.rng.between(28.0, 44.0 + radius);
            self.add(shape, place + outwards * radius, velocity, color, life);
        }
    }

    /// A circle that grows, or shrinks, from one radius to another.
    pub fn wave(&mut self, place: Vec2, from: f32, to: f32, color: Color) {
        let life = 12.0 + (to - from).abs() / 6.0;
        self.add(Shape::Wave { from, to }, place, Vec2::ZERO, color, life);
    }

    pub fn burst(&mut self, place: Vec2, radius: f32, color: Color) {
        let life = 6.0 + radius / 4.0;
        self.add(Shape::Burst { radius }, place, Vec2::ZERO, color, life);
    }

    pub fn tracer(&mut self, from: Vec2, to: Vec2, color: Color) {
        self.add(Shape::Tracer { from }, to, Vec2::ZERO, color, 16.0);
    }

    /// What `make` adds appears only after this many ticks.
    pub fn after(&mut self, ticks: u8, make: impl FnOnce(&mut Self)) {
        let first = self.all.len();
        make(self);
        for particle in &mut self.all[first..] {
            particle.age -= f32::from(ticks);
        }
    }

    pub fn any_direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.rng.between(0.0, TAU))
    }

    fn add(&mut self, shape: Shape, position: Vec2, velocity: Vec2, color: Color, life: f32) {
        let most = match shape {
            Shape::Spark => MOST_WITH_SPARKS,
            _ => MOST,
        };
        if self.all.len() >= most {
            return;
        }
        self.all.push(Particle {
            shape,
            position,
            velocity,
            color,
            age: 0.0,
            life,
        });
    }

    pub fn tick(&mut self) {
        self.all.retain_mut(|particle| {
            particle.tick();
            particle.age < particle.life
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, calm: bool) {
        let mut sparks_left = if canvas.is_slow() {
            SPARKS_WHEN_SLOW
        } else {
            MOST
        };
        canvas.with_blend(Blend::Add, |canvas| {
            for particle in self.all.iter().rev() {
                if matches!(particle.shape, Shape::Spark) {
                    if sparks_left == 0 {
                        continue;
                    }
                    sparks_left -= 1;
                }
                particle.draw(canvas, calm);
            }
        });
    }

    #[cfg(test)]
    pub fn places(&self) -> Vec<Vec2> {
        self.all.iter().map(|particle| particle.position).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_particles_neither_grows_the_list_nor_crowds_out_an_explosion() {
        let mut particles = Particles::new();
        let capacity = particles.all.capacity();
        for _ in 0..4000 {
            particles.glint(Vec2::ZERO, Color::WHITE);
        }
        let glints = particles.all.len();
        particles.sparks(Vec2::ZERO, 200, 5.0, Color::WHITE);
        assert_eq!(particles.all.len(), glints + 200);

        particles.shards(Vec2::ZERO, 10.0, 4000, Color::WHITE);
        assert_eq!(particles.all.capacity(), capacity);
    }
}

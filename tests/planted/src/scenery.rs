//! Decoration that several games keep in their state.

use serde::{Deserialize, Serialize};
use tierce_core::math::{Vec2, vec2};
use tierce_core::sim::Rng;

/// Keeps the list short and a tick quick.
const MAX_PARTICLES: usize = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Particle {
    position: Vec2,
    velocity: Vec2,
    life: u8,
}

/// Sparks, dust or smoke.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Particles(Vec<Particle>);

impl Particles {
    pub fn emit(&mut self, position: Vec2, count: usize, rng: &mut Rng) {
        let room = MAX_PARTICLES - self.0.len();
        for _ in 0..count.min(room) {
            self.0.push(Particle {
                position,
                velocity: vec2(rng.between(-1.0, 1.0), rng.between(-1.5, 0.5)),
                life: rng.int(10, 30) as u8,
            });
        }
    }

    pub fn update(&mut self) {
        for particle in &mut self.0 {
            particle.position += particle.velocity;
            particle.life -= 1;
        }
        self.0.retain(|particle| particle.life > 0);
    }
}

/// A cloud that drifts to the right, and comes back on the left at a new height.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cloud {
    x: f32,
    y: f32,
    speed: f32,
}

impl Cloud {
    pub fn new(sky_width: f32, rng: &mut Rng) -> Self {
        Self {
            x: rng.between(0.0, sky_width),
            y: rng.between(0.0, 60.0),
            speed: rng.between(0.1, 0.6),
        }
    }

    pub fn drift(&mut self, sky_width: f32, rng: &mut Rng) {
        self.x += self.speed;
        if self.x > sky_width {
            *self = Self::new(0.0, rng);
        }
    }
}

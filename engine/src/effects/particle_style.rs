//! How a kind of particle moves and looks over its life.

use super::timeline::LONGEST_EFFECT_TICKS;
use super::tween::Mix;
use crate::graphics::{Blend, Canvas, Color, Sprite, Texture};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;
use std::ops::Range;
use tierce_core::math::Rect;
use tierce_core::sim::Rng;

/// Less drag than this counts as none, since its formula divides by it.
const LEAST_DRAG: f32 = 1e-4;
/// Its formula takes the logarithm of what is left of the speed, which must not be zero.
const MOST_DRAG: f32 = 0.999;

#[derive(Clone, Debug)]
enum Figure {
    Circle,
    Square,
    /// A texture, or a region of it.
    Sprite(Texture, Option<Rect>),
}

/// What was chosen for one particle at its birth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Particle {
    position: Vec2,
    velocity: Vec2,
    /// In ticks.
    life: f32,
    /// In radians a tick.
    spin: f32,
}

/// How a kind of particle moves and looks. Times are in ticks, and each particle takes a random
/// value from each range. A range with equal ends, such as `2.0..2.0`, gives that value.
///
/// ```
/// use tierce::effects::{ParticleStyle, Particles};
/// use tierce::prelude::*;
///
/// let style = ParticleStyle::new()
///     .speed(1.0..4.0)
///     .life(20..40)
///     .gravity(vec2(0.0, 0.1))
///     .sizes([5.0, 1.0])
///     .colors([Color::WHITE, Color::hex(0xff8020)]);
/// let sparks = Particles::new(style);
/// ```
#[derive(Clone, Debug)]
pub struct ParticleStyle {
    speed: Range<f32>,
    angle: Range<f32>,
    life: Range<u32>,
    spin: Range<f32>,
    area: Vec2,
    gravity: Vec2,
    /// The speed is multiplied by e to the minus this in each tick.
    decay: f32,
    sizes: Vec<f32>,
    colors: Vec<Color>,
    figure: Figure,
    pub(super) blend: Option<Blend>,
}

impl ParticleStyle {
    /// White dots that fly in all directions, and fade in about half a second.
    pub fn new() -> Self {
        Self {
            speed: 0.5..2.0,
            angle: 0.0..TAU,
            life: 20..40,
            spin: 0.0..0.0,
            area: Vec2::ZERO,
            gravity: Vec2::ZERO,
            decay: 0.0,
            sizes: vec![4.0],
            colors: vec![Color::WHITE, Color::WHITE.fade(0.0)],
            figure: Figure::Circle,
            blend: None,
        }
    }

    /// The speed at birth, in units a tick.
    #[must_use]
    pub fn speed(self, speed: Range<f32>) -> Self {
        Self { speed, ..self }
    }

    /// The direction at birth, in radians clockwise from the right.
    #[must_use]
    pub fn angle(self, angle: Range<f32>) -> Self {
        Self { angle, ..self }
    }

    /// How many ticks a particle lives, from 1 to 3600.
    #[must_use]
    pub fn life(mut self, ticks: Range<u32>) -> Self {
        let start = ticks.start.clamp(1, LONGEST_EFFECT_TICKS);
        self.life = start..ticks.end.clamp(start, LONGEST_EFFECT_TICKS);
        self
    }

    /// How fast a square or a sprite turns clockwise, in radians a tick.
    #[must_use]
    pub fn spin(self, spin: Range<f32>) -> Self {
        Self { spin, ..self }
    }

    /// Particles are born anywhere in a box of this size, instead of at its centre.
    #[must_use]
    pub fn area(self, area: Vec2) -> Self {
        Self { area, ..self }
    }

    /// What is added to the velocity over each tick.
    #[must_use]
    pub fn gravity(self, gravity: Vec2) -> Self {
        Self { gravity, ..self }
    }

    /// The share of its speed that a particle loses over each tick, from 0 to 1.
    #[must_use]
    pub fn drag(mut self, share: f32) -> Self {
        self.decay = -(1.0 - share.clamp(0.0, MOST_DRAG)).ln();
        self
    }

    /// The widths that a particle goes through, evenly spread over its life.
    #[must_use]
    pub fn sizes(mut self, sizes: impl Into<Vec<f32>>) -> Self {
        self.sizes = sizes.into();
        self
    }

    /// The colours that a particle goes through, evenly spread over its life. They tint a sprite.
    #[must_use]
    pub fn colors(mut self, colors: impl Into<Vec<Color>>) -> Self {
        self.colors = colors.into();
        self
    }

    /// Draws squares instead of circles.
    #[must_use]
    pub fn squares(mut self) -> Self {
        self.figure = Figure::Square;
        self
    }

    /// Draws a texture instead of circles. It keeps its proportions.
    #[must_use]
    pub fn texture(mut self, texture: &Texture) -> Self {
        self.figure = Figure::Sprite(texture.clone(), None);
        self
    }

    /// Draws a [region](Sprite::region) of a texture instead of circles.
    #[must_use]
    pub fn texture_region(mut self, texture: &Texture, region: Rect) -> Self {
        self.figure = Figure::Sprite(texture.clone(), Some(region));
        self
    }

    /// Draws with this blending, such as [`Blend::Add`] for fire, whatever the canvas's is.
    #[must_use]
    pub fn blend(mut self, blend: Blend) -> Self {
        self.blend = Some(blend);
        self
    }

    pub(super) fn longest_life(&self) -> u32 {
        self.life.end
    }

    /// A number that differs between most styles, so that two do not fly in the same directions.
    pub(super) fn salt(&self) -> u32 {
        let color = self.colors.first().copied().unwrap_or_default();
        u32::from_le_bytes(color.to_bytes()) ^ self.speed.end.to_bits() ^ self.life.end
    }

    /// A particle born around this position, whose direction is turned by `turn`.
    pub(super) fn new_particle(&self, position: Vec2, turn: f32, rng: &mut Rng) -> Particle {
        let place = vec2(rng.unit(), rng.unit()) - 0.5;
        let angle = rng.between(self.angle.start, self.angle.end) + turn;
        let speed = rng.between(self.speed.start, self.speed.end);
        Particle {
            position: position + place * self.area,
            velocity: Vec2::from_angle(angle) * speed,
            life: rng.between(self.life.start as f32, self.life.end as f32),
            spin: rng.between(self.spin.start, self.spin.end),
        }
    }

    /// Where a particle is at this age: the exact solution for steady gravity and drag.
    fn position(&self, particle: &Particle, age: f32) -> Vec2 {
        if self.decay < LEAST_DRAG {
            return particle.position + (particle.velocity + self.gravity * age / 2.0) * age;
        }
        let coasted = -(-self.decay * age).exp_m1() / self.decay;
        let fallen = (age - coasted) / self.decay;
        particle.position + particle.velocity * coasted + self.gravity * fallen
    }

    /// Draws a particle at this age, unless its life is over.
    pub(super) fn draw(&self, particle: &Particle, age: f32, canvas: &mut Canvas) {
        if age >= particle.life {
            return;
        }
        let share = age / particle.life;
        let size = along(&self.sizes, share);
        let color = along(&self.colors, share);
        let center = self.position(particle, age);
        let rotation = particle.spin * age;
        match &self.figure {
            Figure::Circle => canvas.circle(center, size / 2.0, color),
            Figure::Square => {
                let square = Rect::around(center, Vec2::splat(size));
                canvas.rounded_rect(square, 0.0, rotation, color);
            }
            Figure::Sprite(texture, region) => {
                let region = region.unwrap_or_else(|| Rect {
                    min: Vec2::ZERO,
                    max: texture.size(),
                });
                let sprite = Sprite::centered(center)
                    .region(region)
                    .scale(size / region.size().x)
                    .rotation(rotation)
                    .tint(color);
                canvas.sprite(texture, sprite);
            }
        }
    }
}

impl Default for ParticleStyle {
    fn default() -> Self {
        Self::new()
    }
}

/// The value this share of the way through evenly spread values. With none, nothing is visible.
fn along<T: Mix + Default>(values: &[T], share: f32) -> T {
    let Some(&last) = values.last() else {
        return T::default();
    };
    let place = share * (values.len() - 1) as f32;
    let index = place as usize;
    match values.get(index + 1) {
        Some(&next) => values[index].mix(next, place.fract()),
        None => last,
    }
}

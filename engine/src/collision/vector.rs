//! Vectors of `f64`, in which all the geometry is done.
//!
//! A game's numbers are `f32`. Working in twice the precision leaves one rounding that matters,
//! when a result is handed back, and [`tolerance`] allows for that one.

use std::ops::{Add, AddAssign, Mul, Neg, Sub};
use tierce_core::math::{Vec2, vec2};

/// No coordinate is larger. Beyond 2²⁴ an `f32` cannot even hold every whole number.
pub(super) const WORLD_LIMIT: f32 = 16_777_216.0;

/// A length or a rate below this is only rounding in `f64`.
pub(super) const NOISE: f64 = 1e-9;

/// How deep two shapes may overlap and still only touch, where coordinates are as large as
/// `magnitude`. It is at least eight times what rounding a coordinate to `f32` can add.
pub(super) fn tolerance(magnitude: f64) -> f64 {
    max(magnitude, 2048.0) / 2_097_152.0
}

pub(super) fn min(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

pub(super) fn max(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// Within ±`limit`, with 0 for NaN.
pub(super) fn limited(value: f64, limit: f32) -> f64 {
    if value.is_nan() {
        return 0.0;
    }
    min(max(value, f64::from(-limit)), f64::from(limit))
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Vector {
    pub x: f64,
    pub y: f64,
}

impl Vector {
    pub const ZERO: Self = Self::new(0.0, 0.0);
    pub const UP: Self = Self::new(0.0, -1.0);
    pub const DOWN: Self = Self::new(0.0, 1.0);
    pub const LEFT: Self = Self::new(-1.0, 0.0);
    pub const RIGHT: Self = Self::new(1.0, 0.0);

    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// A game's point, brought within the world.
    pub fn position(point: Vec2) -> Self {
        Self::from(point).limited(WORLD_LIMIT)
    }

    /// A game's motion, no longer than the world is wide. It keeps its direction.
    pub fn motion(motion: Vec2) -> Self {
        let finite = Self::from(motion).limited(f32::MAX);
        let longest = 2.0 * f64::from(WORLD_LIMIT);
        if finite.magnitude() > longest {
            return finite * (longest / finite.magnitude());
        }
        finite
    }

    pub fn limited(self, limit: f32) -> Self {
        Self::new(limited(self.x, limit), limited(self.y, limit))
    }

    pub fn to_vec2(self) -> Vec2 {
        vec2(self.x as f32, self.y as f32)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The size of the larger coordinate.
    pub fn magnitude(self) -> f64 {
        max(self.x.abs(), self.y.abs())
    }

    /// Of length 1, unless it is too short to have a direction.
    pub fn direction(self) -> Option<Self> {
        let length = self.length();
        if length < NOISE {
            return None;
        }
        Some(Self::new(self.x / length, self.y / length))
    }

    /// With x and y exchanged.
    pub fn swapped(self) -> Self {
        Self::new(self.y, self.x)
    }

    /// Without any part that goes into a surface with this normal.
    pub fn along_surface(self, normal: Self) -> Self {
        self - normal * min(self.dot(normal), 0.0)
    }
}

impl From<Vec2> for Vector {
    fn from(vector: Vec2) -> Self {
        Self::new(vector.x.into(), vector.y.into())
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vector {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        // Subtracting gives 0 where negating would give -0.
        Self::ZERO - self
    }
}

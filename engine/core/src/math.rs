//! Maths that gives the same bits on every CPU.
//!
//! `+ - * /`, `sqrt`, `abs`, `floor` and `round` are exact everywhere and need no replacement.
//! The standard library's `sin`, `atan2`, `powf` and the like call the platform's C library and
//! differ, so use these. Its `min`, `max` and `clamp` for floats may return either zero when given
//! both 0 and -0, and the two are hashed differently, so those are replaced as well.
//!
//! [`Vec2`]'s own methods are safe, apart from `rotate_towards`, which calls that `clamp`. Angles
//! are in radians; with y pointing down the screen, positive angles turn clockwise.

pub use glam::{IVec2, Vec2, ivec2, vec2};
use serde::{Deserialize, Serialize};

/// The sine.
pub fn sin(radians: f32) -> f32 {
    libm::sinf(radians)
}

/// The cosine.
pub fn cos(radians: f32) -> f32 {
    libm::cosf(radians)
}

/// The tangent.
pub fn tan(radians: f32) -> f32 {
    libm::tanf(radians)
}

/// The angle of the vector `(x, y)`, from -π to π.
pub fn atan2(y: f32, x: f32) -> f32 {
    libm::atan2f(y, x)
}

/// `base` to the power `exponent`.
pub fn pow(base: f32, exponent: f32) -> f32 {
    libm::powf(base, exponent)
}

/// e to the power `x`.
pub fn exp(x: f32) -> f32 {
    libm::expf(x)
}

/// The natural logarithm.
pub fn ln(x: f32) -> f32 {
    libm::logf(x)
}

/// The smaller number. Of two equal ones, such as 0 and -0, it is `b`. A NaN loses to any number.
#[inline]
pub fn min(a: f32, b: f32) -> f32 {
    if a < b || b.is_nan() { a } else { b }
}

/// The larger number. Of two equal ones, such as 0 and -0, it is `b`. A NaN loses to any number.
#[inline]
pub fn max(a: f32, b: f32) -> f32 {
    if a > b || b.is_nan() { a } else { b }
}

/// `low` if `value` is below it, or else `high` if `value` is above that, or else `value` itself.
#[inline]
pub fn clamp(value: f32, low: f32, high: f32) -> f32 {
    let at_most_high = if value > high { high } else { value };
    if value < low { low } else { at_most_high }
}

/// A rectangle with sides along the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// From the top left corner and the size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            min: vec2(x, y),
            max: vec2(x + width, y + height),
        }
    }

    /// From the centre and the size.
    #[inline]
    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self {
            min: center - size / 2.0,
            max: center + size / 2.0,
        }
    }

    /// The width and the height.
    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The centre.
    #[inline]
    pub fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// Larger by `margin` on every side; smaller if it is negative.
    #[must_use]
    #[inline]
    pub fn grown(self, margin: f32) -> Self {
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    /// Whether the point is inside or on the edge.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// Whether the two share any area. Touching edges do not.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }
}

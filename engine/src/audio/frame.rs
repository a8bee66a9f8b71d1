//! One moment of stereo sound, and the rate at which the mixer produces them.

use std::ops::{Add, AddAssign, Mul, Sub};

/// Frames a second in the mixer's output.
pub(super) const OUTPUT_RATE: u32 = 48_000;

/// How long this many frames of output last, in seconds.
pub(super) fn output_seconds(frames: usize) -> f64 {
    frames as f64 / f64::from(OUTPUT_RATE)
}

/// A left sample and a right sample.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Frame {
    pub left: f32,
    pub right: f32,
}

impl Frame {
    pub const SILENT: Self = Self::new(0.0, 0.0);

    pub const fn new(left: f32, right: f32) -> Self {
        Self { left, right }
    }

    /// Both samples, cut off at the loudest that a device can play.
    pub fn clipped(self) -> [f32; 2] {
        [self.left.clamp(-1.0, 1.0), self.right.clamp(-1.0, 1.0)]
    }
}

impl Add for Frame {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.left + other.left, self.right + other.right)
    }
}

impl AddAssign for Frame {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Frame {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.left - other.left, self.right - other.right)
    }
}

impl Mul<f32> for Frame {
    type Output = Self;

    #[inline]
    fn mul(self, gain: f32) -> Self {
        Self::new(self.left * gain, self.right * gain)
    }
}

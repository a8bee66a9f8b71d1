//! How things in a scene move.

use std::ops::Deref;
use tierce::prelude::*;

/// Where something was a tick ago, and where it is now.
#[derive(Clone, Copy, Default)]
pub struct Motion {
    pub previous: Vec2,
    pub position: Vec2,
}

impl Motion {
    pub fn new(previous: Vec2, position: Vec2) -> Self {
        Self { previous, position }
    }

    /// Where to draw it, this far from the last tick but one to the last.
    pub fn at(self, tick_fraction: f32) -> Vec2 {
        self.previous.lerp(self.position, tick_fraction)
    }

    pub fn velocity(self) -> Vec2 {
        self.position - self.previous
    }
}

/// Points along a way, in the order in which they are flown.
#[derive(Clone, Copy)]
pub struct Path {
    points: [Vec2; Self::MOST_POINTS],
    count: usize,
}

impl Path {
    const MOST_POINTS: usize = 64;

    /// Points past the most that it holds are left out.
    pub(super) fn push(&mut self, point: Vec2) {
        if let Some(slot) = self.points.get_mut(self.count) {
            *slot = point;
            self.count += 1;
        }
    }
}

impl Default for Path {
    fn default() -> Self {
        Self {
            points: [Vec2::ZERO; Self::MOST_POINTS],
            count: 0,
        }
    }
}

impl Deref for Path {
    type Target = [Vec2];

    fn deref(&self) -> &[Vec2] {
        &self.points[..self.count]
    }
}

//! The time that foes are animated by.

use crate::scene::Motion;
use std::f32::consts::TAU;
use tierce::prelude::*;

#[derive(Clone, Copy)]
pub struct Clock {
    pub ticks: f32,
    /// How far the frame is from the last tick but one to the last.
    pub tick_fraction: f32,
    /// Whether nothing pulses, and strikes flash more softly.
    pub calm: bool,
}

impl Clock {
    /// Where something is in this frame.
    pub fn place(self, motion: Motion) -> Vec2 {
        motion.at(self.tick_fraction)
    }

    /// The same clock, this many ticks behind.
    pub fn delayed(mut self, ticks: f32) -> Self {
        self.ticks -= ticks;
        self
    }

    /// Rises from 0 to 1 in `period` ticks, again and again.
    pub fn cycle(self, period: f32) -> f32 {
        (self.ticks / period).rem_euclid(1.0)
    }

    /// An angle that goes once round in `period` ticks.
    pub fn spin(self, period: f32) -> f32 {
        TAU * self.cycle(period)
    }

    /// Goes from -1 to 1 and back in `period` ticks.
    pub fn sway(self, period: f32) -> f32 {
        math::sin(self.spin(period))
    }

    /// As [`sway`](Self::sway), for what throbs or flickers. It stays at 0 while calm.
    pub fn pulse(self, period: f32) -> f32 {
        if self.calm { 0.0 } else { self.sway(period) }
    }

    /// How much of a strike's flash is shown.
    pub fn soften(self, flash: f32) -> f32 {
        if self.calm { flash * 0.3 } else { flash }
    }
}

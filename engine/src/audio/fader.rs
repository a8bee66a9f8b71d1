//! Volumes, and gradual changes of them.
//!
//! A *gain* is the number by which samples are multiplied. The ear hears equal ratios of gain as
//! equal steps, so a fade moves evenly through decibels, which are the gain's logarithm.

use super::frame::{Frame, output_seconds};
use super::playing::clamp_or_low;
use std::f32::consts::LN_10;
use tierce_core::math;

/// About 12 decibels of boost.
const MAX_GAIN: f32 = 4.0;
const DECIBELS_PER_TENFOLD_GAIN: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Decibels(pub f32);

impl Decibels {
    /// A logarithm never reaches a gain of zero, so a thousandth of the full gain stands for it.
    pub const SILENCE: Self = Self(-60.0);
    /// Leaves samples as they are.
    pub const UNCHANGED: Self = Self(0.0);

    /// A gain that is out of range is brought into it.
    pub fn from_gain(gain: f32) -> Self {
        let gain = clamp_or_low(gain, 0.0, MAX_GAIN);
        let decibels = DECIBELS_PER_TENFOLD_GAIN * (math::ln(gain) / LN_10);
        Self(decibels.max(Self::SILENCE.0))
    }

    pub fn gain(self) -> f32 {
        if self <= Self::SILENCE {
            return 0.0;
        }
        math::pow(10.0, self.0 / DECIBELS_PER_TENFOLD_GAIN)
    }

    /// The level that is `share` of the way from this one to `goal`.
    fn towards(self, goal: Self, share: f64) -> Self {
        Self(self.0 + (goal.0 - self.0) * share as f32)
    }
}

/// A request to move a volume to `goal`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fade {
    pub goal: Decibels,
    pub seconds: f64,
}

/// A volume that can fade.
#[derive(Debug)]
pub(super) struct Fader {
    level: Decibels,
    /// The level at which the last fade began.
    start: Decibels,
    fade: Fade,
    /// Seconds since the last fade began.
    elapsed: f64,
}

impl Fader {
    pub fn new(level: Decibels) -> Self {
        Self {
            level,
            start: level,
            fade: Fade {
                goal: level,
                seconds: 0.0,
            },
            elapsed: 0.0,
        }
    }

    /// Starts a fade from the present level, in place of any that is under way.
    pub fn start(&mut self, fade: Fade) {
        self.start = self.level;
        self.fade = fade;
        self.elapsed = 0.0;
    }

    pub fn has_arrived(&self) -> bool {
        self.elapsed >= self.fade.seconds
    }

    /// Scales the next block of frames. Even a sudden change is spread over one block, so that it
    /// does not click.
    pub fn apply(&mut self, block: &mut [Frame]) {
        let before = self.level;
        self.advance(output_seconds(block.len()));

        if self.level == before {
            let gain = self.level.gain();
            for frame in block {
                *frame = *frame * gain;
            }
            return;
        }
        let length = block.len() as f64;
        for (index, frame) in block.iter_mut().enumerate() {
            let share = (index + 1) as f64 / length;
            *frame = *frame * before.towards(self.level, share).gain();
        }
    }

    fn advance(&mut self, seconds: f64) {
        self.elapsed += seconds;
        self.level = if self.has_arrived() {
            self.fade.goal
        } else {
            let share = self.elapsed / self.fade.seconds;
            self.start.towards(self.fade.goal, share)
        };
    }
}

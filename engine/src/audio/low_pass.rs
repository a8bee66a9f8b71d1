//! The filter that resampling uses: a sinc curve under a Kaiser window.
//!
//! It is measured in frames of the *lower* of the two rates, so one table serves every pair. It keeps
//! what is below 0.36 of that rate, and takes 75 dB off all that is above half of it.

use std::f32::consts::PI;
use std::sync::LazyLock;

/// How many frames the filter spans. The cost grows with it, and so does the band that is kept.
pub(super) const TAPS: usize = 32;
/// The filter's peak lies between this tap and the next.
pub(super) const MIDDLE_TAP: usize = TAPS / 2 - 1;

/// The table has a row for this many places between two frames. Reading between rows along a straight
/// line then errs by less than the filter lets through.
const PHASES: usize = 128;
/// As a share of the rate: where half the amplitude is left. The slope from there ends just at 0.5.
const CUTOFF: f32 = 0.422;
/// The window's shape, which trades the steepness of the slope for the rejection beyond it.
const KAISER_BETA: f32 = 7.6;
/// Enough for the precision of an `f32` at `KAISER_BETA`.
const BESSEL_TERMS: u16 = 16;

pub(super) type Weights = [f32; TAPS];

pub(super) struct LowPass {
    rows: [Weights; PHASES + 1],
}

impl LowPass {
    /// The first call computes the table, so it must come from the game's thread.
    pub fn shared() -> &'static Self {
        static TABLE: LazyLock<LowPass> = LazyLock::new(|| LowPass {
            rows: std::array::from_fn(|row| exact_weights(row as f32 / PHASES as f32)),
        });
        &TABLE
    }

    /// The weights of a run of frames, for a moment that is `phase` of a frame past the middle tap.
    #[inline]
    pub fn weights(&self, phase: f32) -> Weights {
        let place = phase * PHASES as f32;
        let row = (place as i32 as usize).min(PHASES - 1);
        let share = place - row as f32;
        let mut weights = self.rows[row];
        for (weight, next) in weights.iter_mut().zip(&self.rows[row + 1]) {
            *weight += (next - *weight) * share;
        }
        weights
    }
}

/// They add up to 1, so that a steady level stays as it is.
fn exact_weights(phase: f32) -> Weights {
    let weights: Weights = std::array::from_fn(|tap| curve(tap as f32 - MIDDLE_TAP as f32 - phase));
    let sum: f32 = weights.iter().sum();
    weights.map(|weight| weight / sum)
}

/// The filter's height this many frames from its peak, in no particular unit.
fn curve(frames: f32) -> f32 {
    let angle = 2.0 * PI * CUTOFF * frames;
    let sinc = if angle == 0.0 {
        1.0
    } else {
        libm::sinf(angle) / angle
    };
    let towards_edge = frames / (TAPS / 2) as f32;
    sinc * bessel(KAISER_BETA * (1.0 - towards_edge * towards_edge).sqrt())
}

/// The modified Bessel function I₀, by its power series.
fn bessel(x: f32) -> f32 {
    let mut sum = 1.0;
    let mut root_of_term = 1.0;
    for index in 1..BESSEL_TERMS {
        root_of_term *= x / 2.0 / f32::from(index);
        sum += root_of_term * root_of_term;
    }
    sum
}

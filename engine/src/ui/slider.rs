//! The arithmetic of a slider, for any kind of number.

use std::fmt::{self, Display};

/// An `f32` has about seven digits, so a step is taken to have at most this many decimals.
const MOST_DECIMALS: i32 = 6;
/// How far, as a share of itself, a number may be from what was written for it in an `f32`.
const ROUNDING: f64 = 1e-6;

/// A number that a [slider](crate::ui::Menu::slider) can change.
pub trait Number: Copy + PartialEq {
    /// The nearest `f64`.
    fn to_f64(self) -> f64;

    /// The nearest number of this type.
    fn from_f64(value: f64) -> Self;
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Number for $number {
            fn to_f64(self) -> f64 {
                self as f64
            }

            fn from_f64(value: f64) -> Self {
                value as Self
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, f32, f64);

/// The values at which a slider stops. Stop 0 is the lowest, and stop `steps` the highest.
pub(super) struct Scale {
    lowest: f64,
    highest: f64,
    step: f64,
    /// It is 0 if the range or the step makes no sense.
    pub steps: u32,
    decimals: i32,
}

impl Scale {
    pub fn new(lowest: f64, highest: f64, step: f64) -> Self {
        let exact_steps = (highest - lowest) / step;
        let mut steps = 0;
        if step > 0.0 && exact_steps.is_finite() {
            steps = (exact_steps * (1.0 - ROUNDING)).ceil() as u32;
        }
        Self {
            lowest,
            highest,
            step,
            steps,
            decimals: decimals(lowest).max(decimals(highest)).max(decimals(step)),
        }
    }

    pub fn nearest_stop(&self, value: f64) -> u32 {
        if value >= self.highest {
            return self.steps;
        }
        let stop = ((value - self.lowest) / self.step).round() as u32;
        stop.min(self.steps)
    }

    /// It is rounded, so that nine steps of 0.1 are 0.9.
    pub fn value_at(&self, stop: u32) -> f64 {
        if stop >= self.steps {
            return self.highest;
        }
        let exact = self.lowest + f64::from(stop) * self.step;
        let factor = 10f64.powi(self.decimals);
        // Adding zero turns -0 into 0.
        (exact * factor).round() / factor + 0.0
    }

    /// A value with as many decimals as the stops have.
    pub fn text(&self, value: f64) -> impl Display {
        let decimals = self.decimals as usize;
        fmt::from_fn(move |f| write!(f, "{value:.decimals$}"))
    }
}

fn decimals(number: f64) -> i32 {
    for decimals in 0..MOST_DECIMALS {
        let shifted = number.abs() * 10f64.powi(decimals);
        if (shifted - shifted.round()).abs() <= shifted * ROUNDING {
            return decimals;
        }
    }
    MOST_DECIMALS
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stops(lowest: f32, highest: f32, step: f32) -> Vec<f32> {
        let scale = Scale::new(lowest.into(), highest.into(), step.into());
        let stops = (0..=scale.steps).map(|stop| scale.value_at(stop) as f32);
        stops.collect()
    }

    #[test]
    fn stops_are_round_numbers_and_the_last_is_the_highest() {
        let tenths = [0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0];
        assert_eq!(stops(0.0, 1.0, 0.1), tenths);
        assert_eq!(stops(0.0, 2.1, 0.7), [0.0, 0.7, 1.4, 2.1]);
        assert_eq!(stops(-5.0, 5.0, 4.0), [-5.0, -1.0, 3.0, 5.0]);
    }

    #[test]
    fn a_senseless_range_or_step_has_no_steps() {
        for (lowest, highest, step) in [
            (0.0, 1.0, 0.0),
            (1.0, 0.0, 1.0),
            (1.0, 0.0, -1.0),
            (0.0, f64::INFINITY, 1.0),
            (0.0, 1.0, f64::NAN),
        ] {
            assert_eq!(Scale::new(lowest, highest, step).steps, 0);
        }
    }
}

//! Tick rates as exact ratios.

use crate::{Error, Result};
use std::{fmt, str::FromStr, time::Duration};

/// How many ticks make a second, as an exact ratio from 1/3600 to 100,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TickRate {
    ticks: u32,
    seconds: u32,
}

impl TickRate {
    /// Sixty ticks a second.
    pub const SIXTY: Self = Self::of(60, 1);

    /// `ticks` in every `seconds`, for constants: `TickRate::of(60000, 1001)`.
    ///
    /// # Panics
    /// If the rate is out of range, which in a constant is a compile error. [`new`](Self::new)
    /// returns an error instead.
    pub const fn of(ticks: u32, seconds: u32) -> Self {
        Self::checked(ticks, seconds).expect("a tick rate must be from 1/3600 to 100000 a second")
    }

    /// `ticks` in every `seconds`.
    ///
    /// # Errors
    /// If either is zero or the rate is out of range.
    pub fn new(ticks: u32, seconds: u32) -> Result<Self> {
        Self::checked(ticks, seconds).ok_or_else(|| out_of_range(format_args!("{ticks}/{seconds}")))
    }

    /// A rate in hertz, kept to four decimal places.
    ///
    /// # Errors
    /// If it is zero, negative, not finite or out of range.
    pub fn from_hz(hz: f64) -> Result<Self> {
        const SCALE: u32 = 10_000;
        // The cast saturates and takes NaN to zero, so every bad value is out of range.
        Self::checked((hz * f64::from(SCALE)).round() as u32, SCALE).ok_or_else(|| out_of_range(hz))
    }

    const fn checked(ticks: u32, seconds: u32) -> Option<Self> {
        let (t, s) = (ticks as u64, seconds as u64);
        if t == 0 || t > 100_000 * s || s > 3600 * t {
            return None;
        }
        let (mut a, mut b) = (ticks, seconds);
        while b != 0 {
            (a, b) = (b, a % b);
        }
        Some(Self {
            ticks: ticks / a,
            seconds: seconds / a,
        })
    }

    /// Ticks a second.
    pub fn hz(self) -> f64 {
        f64::from(self.ticks) / f64::from(self.seconds)
    }

    /// The ratio in lowest terms: ticks, then seconds.
    pub fn ratio(self) -> (u32, u32) {
        (self.ticks, self.seconds)
    }

    /// How long this many ticks take.
    pub fn duration(self, ticks: u64) -> Duration {
        let nanos =
            u128::from(ticks) * u128::from(self.seconds) * 1_000_000_000 / u128::from(self.ticks);
        Duration::from_nanos(u64::try_from(nanos).unwrap_or(u64::MAX))
    }
}

fn out_of_range(rate: impl fmt::Display) -> Error {
    Error::invalid(format_args!(
        "{rate} is not a tick rate; give one from 1/3600 to 100000 a second"
    ))
}

impl Default for TickRate {
    fn default() -> Self {
        Self::SIXTY
    }
}

impl fmt::Display for TickRate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.seconds {
            1 => write!(f, "{}", self.ticks),
            seconds => write!(f, "{}/{seconds}", self.ticks),
        }
    }
}

/// Reads `60`, `59.94` or `60000/1001`.
impl FromStr for TickRate {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once('/') {
            Some((ticks, seconds)) => match (ticks.trim().parse(), seconds.trim().parse()) {
                (Ok(ticks), Ok(seconds)) => Self::new(ticks, seconds),
                _ => Err(out_of_range(text)),
            },
            None => Self::from_hz(text.trim().parse().map_err(|_| out_of_range(text))?),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratios_are_exact() {
        let ntsc: TickRate = "60000/1001".parse().unwrap();
        assert_eq!(ntsc.duration(60_000), Duration::from_secs(1001));
        assert_eq!("60.0".parse::<TickRate>().unwrap(), TickRate::SIXTY);
        assert_eq!(TickRate::from_hz(62.5).unwrap().ratio(), (125, 2));
    }

    #[test]
    fn zero_negative_and_non_finite_rates_are_errors() {
        for text in [
            "0", "-60", "nan", "inf", "60/0", "0/1", "-1/2", "fast", "", "1e9",
        ] {
            assert!(text.parse::<TickRate>().is_err(), "{text}");
        }
    }
}

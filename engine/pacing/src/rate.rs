//! Tick rates as exact ratios, so that a rate such as 60000/1001 never drifts by rounding.

use crate::error::{Error, Result};
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

const MAX_TICKS_A_SECOND: u64 = 100_000;
const MAX_SECONDS_A_TICK: u64 = 3600;
const NANOSECONDS_A_SECOND: u128 = 1_000_000_000;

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
        const SECONDS: u32 = 10_000;
        // The cast saturates and takes NaN to zero, so every bad value is out of range.
        let ticks = (hz * f64::from(SECONDS)).round() as u32;
        Self::checked(ticks, SECONDS).ok_or_else(|| out_of_range(hz))
    }

    const fn checked(ticks: u32, seconds: u32) -> Option<Self> {
        let too_fast = ticks as u64 > MAX_TICKS_A_SECOND * seconds as u64;
        let too_slow = seconds as u64 > MAX_SECONDS_A_TICK * ticks as u64;
        if ticks == 0 || too_fast || too_slow {
            return None;
        }
        let divisor = greatest_common_divisor(ticks, seconds);
        Some(Self {
            ticks: ticks / divisor,
            seconds: seconds / divisor,
        })
    }

    /// Ticks a second.
    #[inline]
    pub fn hz(self) -> f64 {
        f64::from(self.ticks) / f64::from(self.seconds)
    }

    /// The length of one tick.
    #[inline]
    pub(crate) fn tick_seconds(self) -> f64 {
        self.hz().recip()
    }

    /// The ratio in lowest terms: ticks, then seconds.
    pub fn ratio(self) -> (u32, u32) {
        (self.ticks, self.seconds)
    }

    /// How long this many ticks take.
    pub fn duration(self, ticks: u64) -> Duration {
        // Dividing last keeps the result exact to the nanosecond.
        let numerator = u128::from(ticks) * u128::from(self.seconds) * NANOSECONDS_A_SECOND;
        let nanoseconds = numerator / u128::from(self.ticks);
        Duration::from_nanos(u64::try_from(nanoseconds).unwrap_or(u64::MAX))
    }
}

const fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 {
        a
    } else {
        greatest_common_divisor(b, a % b)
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
        let Some((ticks, seconds)) = text.split_once('/') else {
            let hz = text.trim().parse().map_err(|_| out_of_range(text))?;
            return Self::from_hz(hz);
        };
        let ticks = ticks.trim().parse().map_err(|_| out_of_range(text))?;
        let seconds = seconds.trim().parse().map_err(|_| out_of_range(text))?;
        Self::new(ticks, seconds)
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

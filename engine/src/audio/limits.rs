//! What a recording must keep within.

use std::ops::RangeInclusive;
use tierce_core::{Error, Result};

/// The most frames that are held decoded: 128 MiB of samples, which is over five minutes.
pub(super) const MAX_DECODED_FRAMES: usize = 16 << 20;

/// Wider than the rates of any real recording, in hertz.
const SAMPLE_RATES: RangeInclusive<u32> = 1000..=384_000;

pub(super) fn check_sample_rate(sample_rate: u32) -> Result<()> {
    if SAMPLE_RATES.contains(&sample_rate) {
        return Ok(());
    }
    Err(Error::invalid(format_args!(
        "its sample rate is {sample_rate} Hz; it must be from {} to {}",
        SAMPLE_RATES.start(),
        SAMPLE_RATES.end()
    )))
}

pub(super) fn check_channels(channels: usize) -> Result<()> {
    if matches!(channels, 1 | 2) {
        return Ok(());
    }
    Err(Error::invalid(format_args!(
        "it has {channels} channels; only mono and stereo sound can be played"
    )))
}

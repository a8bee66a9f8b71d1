//! Measures how much slower than its tick rate a run has been played.

use std::time::Duration;
use tierce_core::TickRate;

#[derive(Default)]
pub(crate) struct SlowdownMeter {
    /// Real time spent playing.
    time: Duration,
    /// The ticks that ran in that time.
    ticks: u64,
}

impl SlowdownMeter {
    /// One that has seen so many ticks played with this share of slowdown.
    pub fn after(ticks: u32, share: f64, rate: TickRate) -> Self {
        let seconds = f64::from(ticks) / rate.hz() / (1.0 - share);
        Self {
            time: Duration::try_from_secs_f64(seconds).unwrap_or_default(),
            ticks: ticks.into(),
        }
    }

    pub fn record(&mut self, time: Duration, ticks: u32) {
        self.time += time;
        self.ticks += u64::from(ticks);
    }

    /// From 0, for full speed or more, to 1.
    pub fn share(&self, rate: TickRate) -> f64 {
        if self.time.is_zero() {
            return 0.0;
        }
        let game_seconds = self.ticks as f64 / rate.hz();
        let speed = game_seconds / self.time.as_secs_f64();
        (1.0 - speed).max(0.0)
    }
}

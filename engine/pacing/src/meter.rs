//! Figures for a person to read: how a frame's time was spent, and rates over recent frames.
//!
//! No decision of the pacer's depends on a [`Meter`].

use crate::rate::TickRate;
use std::collections::VecDeque;
use std::time::Duration;

/// A window of up to this many frames has its memory from the start, so recording never allocates.
const MAX_RESERVED_FRAMES: usize = 4096;

/// How one frame's time was spent.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct FrameTiming {
    /// When its work began, by the pacer's clock.
    pub start: Duration,
    /// The time since the frame before it was shown. Zero for the first.
    pub interval: Duration,
    /// Time that the pacer waited.
    pub waited: Duration,
    /// Time spent on input, ticks and drawing.
    pub work: Duration,
    /// Time that the driver took: inside the swap, and waiting for a buffer or for the GPU.
    pub swap: Duration,
    /// Ticks run.
    pub ticks: u32,
    /// The speed that the game asked for.
    pub speed: f64,
}

/// A rate meter over the last so many frames.
#[derive(Clone, Debug)]
pub struct Meter {
    rate: TickRate,
    window: usize,
    frames: VecDeque<RecordedFrame>,
}

#[derive(Clone, Copy, Debug)]
struct RecordedFrame {
    interval: Duration,
    ticks: u32,
}

impl Meter {
    /// A meter that remembers `window` frames of a game meant to run at `rate`.
    pub fn new(rate: TickRate, window: usize) -> Self {
        let window = window.max(1);
        Self {
            rate,
            window,
            frames: VecDeque::with_capacity(window.min(MAX_RESERVED_FRAMES)),
        }
    }

    /// Adds a frame: the time since the last one, and the ticks that it ran. A frame with no
    /// interval, as the first is, is left out.
    pub fn record(&mut self, interval: Duration, ticks: u32) {
        if interval.is_zero() {
            return;
        }
        if self.frames.len() == self.window {
            self.frames.pop_front();
        }
        self.frames.push_back(RecordedFrame { interval, ticks });
    }

    /// The intervals between frames, oldest first.
    pub fn intervals(&self) -> impl ExactSizeIterator<Item = Duration> {
        self.frames.iter().map(|frame| frame.interval)
    }

    fn per_second(&self, count: f64) -> f64 {
        if self.frames.is_empty() {
            return 0.0;
        }
        let total: Duration = self.intervals().sum();
        count / total.as_secs_f64()
    }

    /// Frames a second; zero before any.
    pub fn frame_hz(&self) -> f64 {
        self.per_second(self.frames.len() as f64)
    }

    /// Ticks a second; zero before any.
    pub fn tick_hz(&self) -> f64 {
        let ticks = self.frames.iter().map(|frame| f64::from(frame.ticks));
        self.per_second(ticks.sum())
    }

    /// The interval that `percent` of frames stay within: 50 is the median and 100 the longest.
    pub fn percentile(&self, percent: f64) -> Duration {
        if self.frames.is_empty() {
            return Duration::ZERO;
        }
        let mut sorted: Vec<_> = self.intervals().collect();
        sorted.sort_unstable();
        let share = percent.clamp(0.0, 100.0) / 100.0;
        let frames_within = (share * sorted.len() as f64).ceil() as usize;
        sorted[frames_within.saturating_sub(1)]
    }

    /// Ticks that ran without a frame of their own.
    pub fn skipped_frames(&self) -> u64 {
        self.frames
            .iter()
            .map(|frame| u64::from(frame.ticks.saturating_sub(1)))
            .sum()
    }

    /// By what share the game ran slower than its rate, from 0 to 1.
    pub fn slowdown(&self) -> f64 {
        if self.frames.is_empty() {
            return 0.0;
        }
        (1.0 - self.tick_hz() / self.rate.hz()).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_zero_before_any_frame() {
        let meter = Meter::new(TickRate::SIXTY, 4);
        assert_eq!(meter.frame_hz(), 0.0);
        assert_eq!(meter.slowdown(), 0.0);
        assert_eq!(meter.percentile(50.0), Duration::ZERO);
    }

    #[test]
    fn figures_cover_the_window_only() {
        let mut meter = Meter::new(TickRate::of(100, 1), 4);
        for (milliseconds, ticks) in [(900, 5), (10, 1), (10, 1), (20, 2), (60, 1)] {
            meter.record(Duration::from_millis(milliseconds), ticks);
        }
        assert_eq!(meter.frame_hz(), 40.0);
        assert_eq!(meter.tick_hz(), 50.0);
        assert_eq!(meter.slowdown(), 0.5);
        assert_eq!(meter.skipped_frames(), 1);
        assert_eq!(meter.percentile(50.0).as_millis(), 10);
        assert_eq!(meter.percentile(75.0).as_millis(), 20);
        assert_eq!(meter.percentile(100.0).as_millis(), 60);
    }
}

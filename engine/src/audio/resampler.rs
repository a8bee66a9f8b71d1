//! Turns frames at a recording's rate, and at any pitch, into frames at the mixer's rate.
//!
//! Only what lies below half of both rates can be kept. Anything else would *alias*: come out as a
//! tone of another pitch. So the frames pass through a [`LowPass`] filter, which spans a *window* of
//! frames at the lower rate:
//!
//! - Going up in rate, the window holds recorded frames, and an output frame is their weighted sum.
//! - Going down, it holds output frames, and each recorded frame is spread over them.
//!
//! Either way the window has one size, nothing is allocated, and nothing is delayed: output frame 0
//! is the moment of recorded frame 0. Time is counted in whole numbers, so it never drifts.

use super::frame::{Frame, OUTPUT_RATE};
use super::low_pass::{LowPass, MIDDLE_TAP, TAPS, Weights};
use super::source::Source;
use super::stream::{IfLate, Next};
use std::cmp::Ordering;

/// Rates are rounded to one over this many hertz, which no ear can tell.
const RATE_PRECISION: f64 = 256.0;
/// Sums are kept in this many parts, which lets the compiler add them side by side.
const LANES: usize = 4;

pub(super) struct Resampler {
    source: Source,
    filter: &'static LowPass,
    /// How long a recorded frame lasts, in a unit in which both periods are whole.
    input_period: i64,
    output_period: i64,
    /// How far the next frame of the higher rate lies past the window's middle tap, in that unit.
    offset: i64,
    window: Window,
    frames_read: u64,
    frames_made: u64,
    /// How many frames of output there are in all, once the source has ended.
    length: Option<u64>,
}

impl Resampler {
    /// `frames_a_second` is the recording's sample rate times the pitch.
    pub fn new(source: Source, frames_a_second: f64) -> Self {
        Self::between(source, frames_a_second, OUTPUT_RATE)
    }

    pub fn between(source: Source, input_rate: f64, output_rate: u32) -> Self {
        // Each period is the other's rate.
        let input_period = (f64::from(output_rate) * RATE_PRECISION) as i64;
        let output_period = (input_rate * RATE_PRECISION).round() as i64;
        // Going up, recorded frame 0 has yet to slide to the middle tap. Going down, output frame 0
        // is the oldest in the window, and so that far before the middle.
        let offset = if input_period > output_period {
            (TAPS - MIDDLE_TAP) as i64 * input_period
        } else {
            -(MIDDLE_TAP as i64) * output_period
        };
        Self {
            source,
            filter: LowPass::shared(),
            input_period,
            output_period,
            offset,
            window: Window::SILENT,
            frames_read: 0,
            frames_made: 0,
            length: None,
        }
    }

    /// Whether the output has lasted as long as the source did.
    pub fn is_finished(&self) -> bool {
        self.length.is_some_and(|length| self.frames_made >= length)
    }

    /// Overwrites `block`. If the source is late, the rest of the block is silent, and the next
    /// block carries on from where this one stopped.
    pub fn fill(&mut self, block: &mut [Frame], if_late: IfLate) {
        for index in 0..block.len() {
            let next = match self.output_period.cmp(&self.input_period) {
                Ordering::Equal => self.read(if_late),
                Ordering::Less => self.gather(if_late),
                Ordering::Greater => self.spread(if_late),
            };
            match next {
                Some(frame) if !self.is_finished() => block[index] = frame,
                _ => return block[index..].fill(Frame::SILENT),
            }
            self.frames_made += 1;
        }
    }

    /// The next recorded frame, or silence after the last. `None` if the source is late.
    #[inline]
    fn read(&mut self, if_late: IfLate) -> Option<Frame> {
        match self.source.next(if_late) {
            Next::Frame(frame) => {
                self.frames_read += 1;
                Some(frame)
            }
            Next::Late => None,
            Next::End => {
                let duration = self.frames_read * self.input_period.cast_unsigned();
                self.length = Some(duration.div_ceil(self.output_period.cast_unsigned()));
                Some(Frame::SILENT)
            }
        }
    }

    /// The next output frame, when the rate goes up.
    #[inline]
    fn gather(&mut self, if_late: IfLate) -> Option<Frame> {
        while self.offset >= self.input_period {
            let newest = self.read(if_late)?;
            self.window.slide(newest);
            self.offset -= self.input_period;
        }
        let phase = self.offset as f32 / self.input_period as f32;
        self.offset += self.output_period;
        Some(self.window.weighted_sum(&self.filter.weights(phase)))
    }

    /// The next output frame, when the rate goes down.
    #[inline]
    fn spread(&mut self, if_late: IfLate) -> Option<Frame> {
        // Several recorded frames add to each output frame, so each counts for less.
        let gain = self.input_period as f32 / self.output_period as f32;
        while self.offset < self.output_period {
            let frame = self.read(if_late)? * gain;
            // At the start, the filter also reaches moments before the first output frame.
            let early_frames = if self.offset < 0 {
                -self.offset.div_euclid(self.output_period)
            } else {
                0
            };
            let past_tap = self.offset + early_frames * self.output_period;
            let weights = self
                .filter
                .weights(past_tap as f32 / self.output_period as f32);
            if early_frames == 0 {
                self.window.add(frame, &weights);
            } else {
                self.window.add(frame, &weights[early_frames as usize..]);
            }
            self.offset += self.input_period;
        }
        self.offset -= self.output_period;
        Some(self.window.slide(Frame::SILENT))
    }
}

/// `TAPS` frames in a row. They slide along a longer buffer, so that they seldom need moving.
struct Window {
    left: [f32; 2 * TAPS],
    right: [f32; 2 * TAPS],
    /// Where the oldest is. It is less than `TAPS`.
    start: usize,
}

impl Window {
    const SILENT: Self = Self {
        left: [0.0; 2 * TAPS],
        right: [0.0; 2 * TAPS],
        start: 0,
    };

    /// Takes in a frame at one end, and returns the one that leaves at the other.
    #[inline]
    fn slide(&mut self, newest: Frame) -> Frame {
        let oldest = Frame::new(self.left[self.start], self.right[self.start]);
        self.left[self.start + TAPS] = newest.left;
        self.right[self.start + TAPS] = newest.right;
        self.start += 1;
        if self.start == TAPS {
            self.left.copy_within(TAPS.., 0);
            self.right.copy_within(TAPS.., 0);
            self.start = 0;
        }
        oldest
    }

    #[inline]
    fn weighted_sum(&self, weights: &Weights) -> Frame {
        let taps = self.start..self.start + TAPS;
        let left = dot(&self.left[taps.clone()], weights);
        Frame::new(left, dot(&self.right[taps], weights))
    }

    /// Adds `frame` to the oldest frames, once for each weight.
    #[inline]
    fn add(&mut self, frame: Frame, weights: &[f32]) {
        let left = &mut self.left[self.start..][..weights.len()];
        let right = &mut self.right[self.start..][..weights.len()];
        for tap in 0..weights.len() {
            left[tap] += frame.left * weights[tap];
            right[tap] += frame.right * weights[tap];
        }
    }
}

#[inline]
fn dot(samples: &[f32], weights: &Weights) -> f32 {
    let mut sums = [0.0; LANES];
    let (samples, _) = samples.as_chunks::<LANES>();
    let (weights, _) = weights.as_chunks::<LANES>();
    for (samples, weights) in samples.iter().zip(weights) {
        for lane in 0..LANES {
            sums[lane] += samples[lane] * weights[lane];
        }
    }
    sums.iter().sum()
}

//! Turns frames at a recording's rate, and at any pitch, into frames at the mixer's rate.
//!
//! An output frame usually falls between two recorded ones. It is read off a Catmull-Rom spline,
//! which is a cubic curve through those two that also heeds their outer neighbours.

use super::frame::{Frame, OUTPUT_RATE};
use super::source::Source;
use super::stream::{IfLate, Next};

/// The recorded frames that shape one stretch of the curve.
const WINDOW_LENGTH: usize = 4;

pub(super) struct Resampler {
    source: Source,
    /// Recorded frames to one output frame.
    step: f64,
    /// The latest recorded frames, oldest first.
    window: [Frame; WINDOW_LENGTH],
    /// How far past the window's second frame the next output frame lies, in recorded frames.
    offset: f64,
    /// Silent frames that have entered the window since the source ended.
    frames_past_end: usize,
}

impl Resampler {
    /// `frames_a_second` is the recording's sample rate times the pitch.
    pub fn new(source: Source, frames_a_second: f64) -> Self {
        Self {
            source,
            step: frames_a_second / f64::from(OUTPUT_RATE),
            window: [Frame::SILENT; WINDOW_LENGTH],
            // This many reads bring the first recorded frame to the window's second place.
            offset: (WINDOW_LENGTH - 1) as f64,
            frames_past_end: 0,
        }
    }

    /// Whether the source has ended and its last frame has left the window.
    pub fn is_finished(&self) -> bool {
        self.frames_past_end >= WINDOW_LENGTH
    }

    /// Overwrites `block`. If the source is late, the rest of the block is silent, and the next
    /// block carries on from where this one stopped.
    pub fn fill(&mut self, block: &mut [Frame], if_late: IfLate) {
        for index in 0..block.len() {
            let Some(frame) = self.next_output(if_late) else {
                block[index..].fill(Frame::SILENT);
                return;
            };
            block[index] = frame;
        }
    }

    #[inline]
    fn next_output(&mut self, if_late: IfLate) -> Option<Frame> {
        while self.offset >= 1.0 {
            let newest = match self.source.next(if_late) {
                Next::Frame(frame) => frame,
                Next::Late => return None,
                Next::End => {
                    self.frames_past_end += 1;
                    Frame::SILENT
                }
            };
            let [_, second, third, fourth] = self.window;
            self.window = [second, third, fourth, newest];
            self.offset -= 1.0;
        }
        let frame = catmull_rom(self.window, self.offset as f32);
        self.offset += self.step;
        Some(frame)
    }
}

/// The curve at `t` of the way from the second frame to the third.
#[inline]
fn catmull_rom(window: [Frame; WINDOW_LENGTH], t: f32) -> Frame {
    let [before, start, end, after] = window;
    let start_slope = (end - before) * 0.5;
    let end_slope = (after - start) * 0.5;
    let rise = end - start;
    // The one cubic that has these two ends and these two slopes.
    let squared = rise * 3.0 - start_slope * 2.0 - end_slope;
    let cubed = start_slope + end_slope - rise * 2.0;
    start + (start_slope + (squared + cubed * t) * t) * t
}

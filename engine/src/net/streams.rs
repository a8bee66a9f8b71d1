//! Each player's inputs, frame by frame and without a gap, as far as they are known here.

use super::batches::{pack, unpack};
use super::frame_input::FrameInput;
use super::wire::Batch;
use std::collections::VecDeque;

/// The longest that a player can have their own input wait, in ticks.
pub const MAX_DELAY: u32 = 30;

/// A peer has sent what no build of the engine sends.
#[derive(Debug)]
pub struct Violation;

#[derive(Default)]
pub struct Stream {
    /// The inputs before this frame are no longer needed.
    first_frame: u32,
    inputs: VecDeque<FrameInput>,
}

impl Stream {
    /// The first frame whose input is not known.
    pub fn end(&self) -> u32 {
        self.first_frame + self.inputs.len() as u32
    }

    /// The frame must be known, and not forgotten.
    pub fn at(&self, frame: u32) -> FrameInput {
        self.inputs[(frame - self.first_frame) as usize]
    }

    pub fn push(&mut self, input: FrameInput) {
        self.inputs.push_back(input);
    }

    pub fn forget_before(&mut self, frame: u32) {
        while self.first_frame < frame && self.inputs.pop_front().is_some() {
            self.first_frame += 1;
        }
    }

    /// The inputs from this frame on, as many as fit so many bytes.
    pub fn batch(&self, first_frame: u32, most_bytes: usize) -> Batch {
        let inputs = (first_frame..self.end()).map(|frame| self.at(frame));
        pack(first_frame, inputs, most_bytes)
    }

    /// Adds what is new in a batch, up to the frame before `limit`. The rest will be sent again.
    pub fn extend(&mut self, batch: &Batch, limit: u32) -> Result<(), Violation> {
        // A batch starts with a frame that we have asked for.
        if batch.first_frame > self.end() {
            return Err(Violation);
        }
        let inputs = unpack(batch).ok_or(Violation)?;
        for (frame, input) in (batch.first_frame..limit).zip(inputs) {
            if frame == self.end() {
                self.push(input);
            }
        }
        Ok(())
    }
}

//! Each player's inputs, frame by frame and without a gap, as far as they are known here.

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
        let mut changes = Vec::new();
        let mut bytes = 0;
        let mut before = FrameInput::default();
        for frame in first_frame..self.end() {
            let input = self.at(frame);
            let changed = changed_bytes(before, input);
            // A byte says how many there are.
            bytes += 1 + size_of_val(changed.as_slice());
            if bytes > most_bytes {
                break;
            }
            changes.push(changed);
            before = input;
        }
        Batch {
            first_frame,
            changes,
        }
    }

    /// Adds what is new in a batch, up to the frame before `limit`. The rest will be sent again.
    pub fn extend(&mut self, batch: &Batch, limit: u32) -> Result<(), Violation> {
        // A batch starts with a frame that we have asked for.
        if batch.first_frame > self.end() {
            return Err(Violation);
        }
        let mut input = FrameInput::default();
        for (frame, changes) in (batch.first_frame..limit).zip(&batch.changes) {
            for &[place, value] in changes {
                *input.byte_mut(place.into()).ok_or(Violation)? = value;
            }
            if frame == self.end() {
                self.push(input);
            }
        }
        Ok(())
    }
}

fn changed_bytes(before: FrameInput, after: FrameInput) -> Vec<[u8; 2]> {
    let mut changed = Vec::new();
    if before == after {
        return changed;
    }
    for (place, (old, new)) in before.bytes().zip(after.bytes()).enumerate() {
        if old != new {
            changed.push([place as u8, new]);
        }
    }
    changed
}

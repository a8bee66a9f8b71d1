//! Sends the quads or the poses that a frame made to the GPU, and draws them.

use super::program::Program;
use super::records::{RecordFormat, RecordTexture};
use std::ops::Range;
use tierce_core::Result;

/// Uploads take turns among this many textures. Writing to one that the GPU has yet to read makes
/// some drivers wait, and a driver seldom falls more than two frames behind.
const TEXTURES: usize = 3;
/// Room for a busy frame, so that few games ever need a larger texture.
const LEAST_CAPACITY: usize = 1 << 14;
/// A frame with more records goes in pieces, which keeps a texture of quads to 8 MiB.
const MOST_CAPACITY: usize = 1 << 18;

pub(super) struct Stream {
    format: RecordFormat,
    /// Each is made when it is first needed.
    textures: [Option<RecordTexture>; TEXTURES],
    /// Which of them was written last.
    current: usize,
    /// Which of the frame's records that one holds.
    uploaded: Range<usize>,
}

impl Stream {
    pub fn new(format: RecordFormat) -> Self {
        Self {
            format,
            textures: Default::default(),
            current: 0,
            uploaded: 0..0,
        }
    }

    pub fn begin_frame(&mut self) {
        self.uploaded = 0..0;
    }

    /// Draws part of the frame's records with the program that is in use. Most frames are uploaded
    /// whole by their first batch.
    pub fn draw(&mut self, records: &[u8], batch: Range<usize>, program: &Program) -> Result<()> {
        let mut next = batch.start;
        while next < batch.end {
            if !self.uploaded.contains(&next) {
                self.upload(records, next)?;
            }
            let first = next - self.uploaded.start;
            let count = batch.end.min(self.uploaded.end) - next;
            if let Some(texture) = &self.textures[self.current] {
                texture.bind();
                program.draw(first..first + count);
            }
            next += count;
        }
        Ok(())
    }

    /// Writes as many records as fit, from the index `first` on, to the next texture.
    fn upload(&mut self, records: &[u8], first: usize) -> Result<()> {
        let bytes = self.format.bytes();
        let count = (records.len() / bytes - first).min(MOST_CAPACITY);
        let next = (self.current + 1) % TEXTURES;
        let texture = match &mut self.textures[next] {
            Some(texture) if texture.capacity() >= count => texture,
            too_small => {
                let capacity = count.next_power_of_two().max(LEAST_CAPACITY);
                too_small.insert(RecordTexture::new(self.format, capacity)?)
            }
        };
        texture.write(0, &records[first * bytes..][..count * bytes]);
        self.current = next;
        self.uploaded = first..first + count;
        Ok(())
    }
}

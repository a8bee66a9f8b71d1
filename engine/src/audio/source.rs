//! Where a track's frames come from, at the rate at which they were recorded.

use super::frame::Frame;
use super::stream::{IfLate, Next, StreamReader};
use super::synth::SynthReader;
use std::ops::Range;
use std::sync::Arc;

pub(super) enum Source {
    Memory(MemoryReader),
    Stream(StreamReader),
    Synth(Box<SynthReader>),
}

impl Source {
    /// Reads `frames` from their start, and then repeats those in `repeat`, if there are any.
    pub fn memory(frames: Arc<[Frame]>, repeat: Option<Range<u64>>) -> Self {
        Self::Memory(MemoryReader {
            frames,
            repeat,
            position: 0,
        })
    }

    #[inline]
    pub fn next(&mut self, if_late: IfLate) -> Next {
        match self {
            Self::Memory(reader) => reader.next(),
            Self::Stream(reader) => reader.next(if_late),
            Self::Synth(reader) => Next::Frame(reader.next()),
        }
    }
}

pub(super) struct MemoryReader {
    frames: Arc<[Frame]>,
    repeat: Option<Range<u64>>,
    position: u64,
}

impl MemoryReader {
    #[inline]
    fn next(&mut self) -> Next {
        if let Some(repeat) = &self.repeat
            && self.position >= repeat.end
        {
            self.position = repeat.start;
        }
        let Some(&frame) = self.frames.get(self.position as usize) else {
            return Next::End;
        };
        self.position += 1;
        Next::Frame(frame)
    }
}

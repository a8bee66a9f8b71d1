//! A music file as one run of frames: its start, and then its loop over and over.

use super::decoder::Decoder;
use super::frame::Frame;
use std::ops::Range;

/// A loop of up to this many frames is decoded once and kept. A seek takes about a millisecond,
/// so seeking for every pass of a very short loop would be slower than playing it.
const MAX_KEPT_FRAMES: usize = 1 << 16;

/// What is known of the loop's frames.
enum LoopMemory {
    /// Every frame comes from the file: the loop has not come round yet, or it is too long.
    Unused,
    /// The frames since the loop last came round.
    Collecting(Vec<Frame>),
    /// The whole loop, and the index of the frame that is next.
    Complete { frames: Vec<Frame>, next: usize },
}

pub(super) struct LoopingDecoder {
    decoder: Box<dyn Decoder>,
    repeat: Option<Range<u64>>,
    /// The number in the file of the frame that is next.
    position: u64,
    /// The last packet that was decoded, and how many of its frames have been handed out.
    packet: Vec<Frame>,
    packet_used: usize,
    memory: LoopMemory,
}

impl LoopingDecoder {
    pub fn new(decoder: Box<dyn Decoder>, repeat: Option<Range<u64>>) -> Self {
        Self {
            decoder,
            repeat,
            position: 0,
            packet: Vec::new(),
            packet_used: 0,
            memory: LoopMemory::Unused,
        }
    }

    pub fn sample_rate(&self) -> u32 {
        self.decoder.sample_rate()
    }

    /// `None` when the music is over.
    pub fn next_frame(&mut self) -> Option<Frame> {
        if let Some(frame) = self.next_in_this_pass() {
            return Some(frame);
        }
        self.start_next_pass()?;
        self.next_in_this_pass()
    }

    fn next_in_this_pass(&mut self) -> Option<Frame> {
        if let LoopMemory::Complete { frames, next } = &mut self.memory {
            let frame = *frames.get(*next)?;
            *next += 1;
            return Some(frame);
        }
        if let Some(repeat) = &self.repeat
            && self.position >= repeat.end
        {
            return None;
        }
        let frame = self.next_in_file()?;
        self.remember(frame);
        Some(frame)
    }

    fn next_in_file(&mut self) -> Option<Frame> {
        while self.packet_used == self.packet.len() {
            self.forget_packet();
            let has_more = self.decoder.read_packet(&mut self.packet).ok()?;
            if !has_more {
                return None;
            }
        }
        let frame = self.packet[self.packet_used];
        self.packet_used += 1;
        self.position += 1;
        Some(frame)
    }

    fn forget_packet(&mut self) {
        self.packet.clear();
        self.packet_used = 0;
    }

    fn remember(&mut self, frame: Frame) {
        let LoopMemory::Collecting(frames) = &mut self.memory else {
            return;
        };
        if frames.len() < MAX_KEPT_FRAMES {
            frames.push(frame);
        } else {
            self.memory = LoopMemory::Unused;
        }
    }

    /// Goes back to the start of the loop. `None` if there is no loop, or it cannot be reached.
    fn start_next_pass(&mut self) -> Option<()> {
        let start = self.repeat.as_ref()?.start;
        self.memory = match std::mem::replace(&mut self.memory, LoopMemory::Unused) {
            LoopMemory::Collecting(frames) | LoopMemory::Complete { frames, .. } => {
                LoopMemory::Complete { frames, next: 0 }
            }
            LoopMemory::Unused => {
                self.decoder.seek(start).ok()?;
                self.position = start;
                self.forget_packet();
                LoopMemory::Collecting(Vec::new())
            }
        };
        Some(())
    }
}

//! Decodes a file's parts in turn, with seeking that is exact to the sample.

use super::part::{Packet, Part};
use crate::audio::decoder::Decoder;
use crate::audio::frame::Frame;
use std::sync::Arc;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::packet::PacketRef;
use symphonia::core::units::{Duration, Timestamp};
use tierce_core::Result;

/// A seek first decodes some packets before its goal, the *run-up*. A packet of Vorbis or MP3
/// overlaps up to this many before it.
const OVERLAPPED_PACKETS: usize = 2;
/// An MP3 packet may also keep 511 bytes of its data in earlier ones, between their headers.
const RESERVOIR_BYTES: usize = 2048;
/// The smallest MP3 packets reach that in fewer, and Vorbis's silence, a byte a packet, needs none.
const MOST_RESERVOIR_PACKETS: usize = 100;
/// Full scale is 1. A file of floats may hold anything, and the mixer's sums must stay finite.
const LOUDEST_SAMPLE: f32 = 1024.0;

pub(super) struct PartDecoder {
    /// There is at least one, and all have one sample rate.
    parts: Arc<[Part]>,
    part_index: usize,
    packet_index: usize,
    codec: Box<dyn AudioDecoder>,
    /// The part's frames before this one are decoded and dropped.
    first_wanted: u64,
    /// The last packet's samples, with the channels interleaved.
    samples: Vec<f32>,
    /// Whether silence has stood in for a packet that could not be decoded.
    pub has_met_damage: bool,
}

impl PartDecoder {
    pub fn new(parts: Arc<[Part]>) -> Result<Self> {
        Ok(Self {
            part_index: 0,
            packet_index: 0,
            codec: parts[0].start_codec()?,
            first_wanted: parts[0].heard.start,
            samples: Vec::new(),
            has_met_damage: false,
            parts,
        })
    }

    /// All the frames from here on.
    pub fn read_to_end(&mut self) -> Result<Vec<Frame>> {
        let mut frames = Vec::new();
        while self.read_packet(&mut frames)? {}
        Ok(frames)
    }

    /// `frame` counts from the first that is heard of that part.
    fn go_to(&mut self, part_index: usize, frame: u64) -> Result<()> {
        let part = &self.parts[part_index];
        if part_index == self.part_index {
            self.codec.reset();
        } else {
            self.codec = part.start_codec()?;
        }
        self.part_index = part_index;
        self.first_wanted = part.heard.start + frame;
        self.packet_index = start_of_run_up(&part.packets, self.first_wanted);
        Ok(())
    }
}

fn start_of_run_up(packets: &[Packet], goal: u64) -> usize {
    let with_goal = packets.partition_point(|packet| packet.frames.end <= goal);
    let mut start = with_goal.saturating_sub(OVERLAPPED_PACKETS);
    let earliest = start.saturating_sub(MOST_RESERVOIR_PACKETS);
    let mut bytes = 0;
    while start > earliest && bytes < RESERVOIR_BYTES {
        start -= 1;
        bytes += packets[start].bytes.len();
    }
    start
}

fn playable(sample: f32) -> f32 {
    if sample.is_nan() {
        return 0.0;
    }
    sample.clamp(-LOUDEST_SAMPLE, LOUDEST_SAMPLE)
}

impl Decoder for PartDecoder {
    fn sample_rate(&self) -> u32 {
        self.parts[0].sample_rate
    }

    /// A packet gives as many frames as it was counted for, so damage moves no loop point.
    fn read_packet(&mut self, out: &mut Vec<Frame>) -> Result<bool> {
        let part = &self.parts[self.part_index];
        let Some(Packet { bytes, frames }) = part.packets.get(self.packet_index) else {
            let has_more = self.part_index + 1 < self.parts.len();
            if has_more {
                self.go_to(self.part_index + 1, 0)?;
            }
            return Ok(has_more);
        };
        self.packet_index += 1;

        let duration = Duration::new(frames.end - frames.start);
        let packet = PacketRef::new(0, Timestamp::ZERO, duration, bytes);
        let mut channels = 1;
        if let Ok(decoded) = self.codec.decode_ref(&packet) {
            decoded.copy_to_vec_interleaved(&mut self.samples);
            channels = decoded.num_planes().max(1);
        } else {
            self.samples.clear();
            self.has_met_damage = true;
        }

        for frame in frames.start.max(self.first_wanted)..frames.end.min(part.heard.end) {
            let first = (frame - frames.start) as usize * channels;
            // A mono file's one sample is both its first channel and its last.
            out.push(match self.samples.get(first..first + channels) {
                Some(samples) => Frame::new(playable(samples[0]), playable(samples[channels - 1])),
                None => Frame::SILENT,
            });
        }
        Ok(true)
    }

    fn seek(&mut self, mut frame: u64) -> Result<()> {
        let mut part_index = 0;
        while part_index + 1 < self.parts.len() && frame >= self.parts[part_index].length() {
            frame -= self.parts[part_index].length();
            part_index += 1;
        }
        self.go_to(part_index, frame)
    }
}

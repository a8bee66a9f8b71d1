//! Plain samples, as a part.

use super::part::Part;
use symphonia::core::audio::Channels;
use symphonia::core::codecs::audio::{AudioCodecId, AudioCodecParameters};
use tierce_core::Result;

/// About as long as other codecs' packets.
const PACKET_FRAMES: usize = 2048;

#[derive(Clone, Copy)]
pub(super) struct PcmLayout {
    pub codec: AudioCodecId,
    pub sample_bytes: usize,
    /// 1 or 2.
    pub channels: u16,
    pub sample_rate: u32,
}

/// A last frame that is not whole is dropped.
pub(super) fn part_of(samples: &[u8], layout: PcmLayout) -> Result<Part> {
    let mut codec = AudioCodecParameters::new();
    codec
        .for_codec(layout.codec)
        .with_sample_rate(layout.sample_rate)
        .with_channels(Channels::Discrete(layout.channels))
        .with_max_frames_per_packet(PACKET_FRAMES as u64);
    let mut part = Part::new("WAV", &codec)?;

    let frame_bytes = layout.sample_bytes * usize::from(layout.channels);
    let whole_frames = &samples[..samples.len() - samples.len() % frame_bytes];
    for packet in whole_frames.chunks(PACKET_FRAMES * frame_bytes) {
        part.push(packet.into(), (packet.len() / frame_bytes) as u64);
    }
    Ok(part)
}

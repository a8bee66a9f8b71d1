//! MP3.
//!
//! An encoder adds silence at both ends. LAME and ffmpeg say how much in a first packet that holds
//! no sound, and with that the file has exactly the frames that were encoded.

use super::errors::{invalid, unreadable};
use super::part::{Contents, Part, codec_of, stream_of};
use super::tags::without_trailing_tags;
use symphonia::core::formats::FormatReader;
use symphonia::default::formats::MpaReader;
use tierce_core::Result;

const FORMAT: &str = "MP3";

/// MPEG 1 has the sample rates from this one up, and MPEG 2 those below.
const LOWEST_MPEG1_RATE: u32 = 32_000;
const MPEG1_PACKET_FRAMES: u64 = 1152;
const MPEG2_PACKET_FRAMES: u64 = 576;

pub(super) fn read(bytes: &[u8]) -> Result<Contents> {
    let stream = stream_of(without_trailing_tags(bytes));
    let mut reader = MpaReader::try_new(stream, Default::default())
        .map_err(|error| unreadable(FORMAT, error))?;
    let track = reader.tracks()[0].clone();
    let codec = codec_of(&track).ok_or_else(|| invalid(FORMAT, "it has no sound"))?;
    let mut part = Part::new(FORMAT, codec)?;

    // The reader's own count includes what it would trim twice.
    let packet_frames = if part.sample_rate >= LOWEST_MPEG1_RATE {
        MPEG1_PACKET_FRAMES
    } else {
        MPEG2_PACKET_FRAMES
    };

    let mut is_complete = true;
    while let Ok(Some(packet)) = reader.next_packet() {
        let first = part.packets.first();
        if first.is_some_and(|first| shape_of(&first.bytes) != shape_of(&packet.data)) {
            is_complete = false;
            continue;
        }
        part.push(packet.data, packet_frames);
    }
    if part.packets.is_empty() {
        return Err(invalid(FORMAT, "it ends before any sound"));
    }

    let delay = u64::from(track.delay.unwrap_or(0));
    let padding = u64::from(track.padding.unwrap_or(0));
    let stated_frames = track.num_frames.map_or(0, |heard| delay + heard + padding);
    let missing_frames = stated_frames.saturating_sub(part.length());
    part.trim(delay, padding.saturating_sub(missing_frames));
    Ok(Contents {
        parts: vec![part],
        // Some encoders count the packet that holds no sound.
        is_complete: is_complete && missing_frames <= packet_frames,
    })
}

/// What every packet of a file has in common. One that differs is chance among damaged bytes.
#[derive(PartialEq)]
struct Shape {
    version_and_layer: u8,
    sample_rate_index: u8,
    is_mono: bool,
}

fn shape_of(packet: &[u8]) -> Option<Shape> {
    let [_, version, rates, mode] = *packet.first_chunk()?;
    Some(Shape {
        version_and_layer: version >> 1,
        sample_rate_index: rates >> 2 & 3,
        is_mono: mode >> 6 == 3,
    })
}

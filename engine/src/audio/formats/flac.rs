//! FLAC.
//!
//! Blocks of metadata come before the sound. The first describes the stream. The others, such as
//! titles and cover art, are passed over unread, so that no slip in one refuses the file.

use super::errors::{invalid, unreadable};
use super::part::{Contents, Part, codec_of, stream_of};
use super::tags::without_trailing_tags;
use std::io::Read;
use symphonia::core::formats::FormatReader;
use symphonia::default::formats::FlacReader;
use tierce_core::Result;

const FORMAT: &str = "FLAC";

/// The blocks follow `fLaC`.
const FIRST_BLOCK: usize = 4;
/// To the end of the first block.
const HEADER_BYTES: usize = 42;
/// In a block's first byte.
const IS_LAST_BLOCK: u8 = 0x80;

pub(super) fn read(bytes: &[u8]) -> Result<Contents> {
    let no_sound = || invalid(FORMAT, "it ends before any sound");
    let mut header: [u8; HEADER_BYTES] = *bytes.first_chunk().ok_or_else(no_sound)?;
    header[FIRST_BLOCK] |= IS_LAST_BLOCK;
    let packets = after_blocks(&bytes[FIRST_BLOCK..]).ok_or_else(no_sound)?;

    let stream = stream_of(header.chain(without_trailing_tags(packets)));
    let mut reader = FlacReader::try_new(stream, Default::default())
        .map_err(|error| unreadable(FORMAT, error))?;
    let track = reader.tracks()[0].clone();
    let mut part = Part::new(FORMAT, codec_of(&track).ok_or_else(no_sound)?)?;
    while let Ok(Some(packet)) = reader.next_packet() {
        part.push(packet.data, packet.dur.get());
    }
    if part.packets.is_empty() {
        return Err(no_sound());
    }
    // A file that was written to a pipe states no length.
    let is_complete = part.length() >= track.num_frames.unwrap_or(0);
    Ok(Contents {
        parts: vec![part],
        is_complete,
    })
}

fn after_blocks(mut bytes: &[u8]) -> Option<&[u8]> {
    loop {
        let (&[kind, high, middle, low], rest) = bytes.split_first_chunk()?;
        let size = u32::from_be_bytes([0, high, middle, low]);
        bytes = rest.get(size as usize..)?;
        if kind & IS_LAST_BLOCK != 0 {
            return Some(bytes);
        }
    }
}

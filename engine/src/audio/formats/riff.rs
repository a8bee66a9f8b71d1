//! Finds the two *chunks* of a WAV file that matter: its format and its samples.
//!
//! A chunk is a name of four bytes, a size and a body. Sizes are often wrong: a program that writes
//! to a pipe, or is stopped, never goes back to fill them in, and many count a few bytes too many or
//! too few. So a size is believed only as far as the bytes bear it out.

use super::errors::invalid;
use tierce_core::Result;

const FORMAT: &[u8; 4] = b"fmt ";
const DATA: &[u8; 4] = b"data";
/// The chunks that programs put after the samples.
const TRAILERS: [&[u8; 4]; 14] = [
    b"LIST", b"id3 ", b"ID3 ", b"smpl", b"cue ", b"inst", b"acid", b"bext", b"iXML", b"_PMX",
    b"fact", b"JUNK", b"PEAK", FORMAT,
];

/// A name and a size.
const HEADER_BYTES: usize = 8;
/// After `RIFF`, the file's size and `WAVE`.
const FIRST_CHUNK: usize = 12;
/// A size from here up stands for "unknown". Programs differ in which they choose.
const UNKNOWN_SIZES: usize = 0x7f00_0000;
/// A size that is out by no more than a file's usual headers is a slip, and no sound is missing.
const LARGEST_SLIP: usize = 64;
/// Trailers are looked for this far before the samples' stated end, or the file's.
const TRAILER_SEARCH_BYTES: usize = 4096;

pub(super) struct WavChunks<'a> {
    pub format: &'a [u8],
    pub samples: &'a [u8],
    pub is_complete: bool,
}

#[derive(Clone, Copy)]
struct Chunk<'a> {
    name: &'a [u8; 4],
    /// Where its body starts in the file.
    start: usize,
    size: usize,
}

impl<'a> Chunk<'a> {
    fn at(file: &'a [u8], offset: usize) -> Option<Self> {
        let (name, rest) = file.get(offset..)?.split_first_chunk()?;
        Some(Self {
            name,
            start: offset + HEADER_BYTES,
            size: u32::from_le_bytes(*rest.first_chunk()?) as usize,
        })
    }

    fn end(self) -> usize {
        self.start.saturating_add(self.size)
    }

    /// A chunk of an odd size is followed by one more byte.
    fn padded_end(self) -> usize {
        self.end().saturating_add(self.size % 2)
    }

    fn is_plausible(self, file: &[u8]) -> bool {
        let has_name = self.name.iter().all(|byte| (b' '..=b'~').contains(byte));
        self.name == DATA || (has_name && self.end() <= file.len())
    }

    fn is_trailer(self, file: &[u8]) -> bool {
        self.end() <= file.len() && TRAILERS.contains(&self.name)
    }
}

pub(super) fn find_chunks(file: &[u8]) -> Result<WavChunks<'_>> {
    let format = find(file, FORMAT).ok_or_else(|| invalid("WAV", "it has no format chunk"))?;
    let data = find(file, DATA).ok_or_else(|| invalid("WAV", "it has no data chunk"))?;
    let end = end_of_samples(file, data);
    let missing_bytes = data.end().saturating_sub(file.len());
    Ok(WavChunks {
        format: &file[format.start..format.end()],
        samples: &file[data.start..end],
        is_complete: data.size >= UNKNOWN_SIZES || missing_bytes <= LARGEST_SLIP,
    })
}

/// Goes from chunk to chunk. Where a size leads nowhere, the name is searched for instead.
fn find<'a>(file: &'a [u8], name: &[u8; 4]) -> Option<Chunk<'a>> {
    let plausible_at = |offset| Chunk::at(file, offset).filter(|chunk| chunk.is_plausible(file));
    let mut offset = FIRST_CHUNK;
    let mut last_body = FIRST_CHUNK;
    while let Some(chunk) = plausible_at(offset) {
        if chunk.name == name {
            return Some(chunk);
        }
        last_body = chunk.start;
        // Some programs leave the padding out.
        offset = match plausible_at(chunk.end()) {
            Some(_) => chunk.end(),
            None => chunk.padded_end(),
        };
    }
    let mut candidates = (last_body..file.len()).filter_map(plausible_at);
    candidates.find(|chunk| chunk.name == name)
}

fn end_of_samples(file: &[u8], data: Chunk) -> usize {
    let is_trailer_at = |offset| Chunk::at(file, offset).is_some_and(|next| next.is_trailer(file));
    let is_chunk_at = |offset| Chunk::at(file, offset).is_some_and(|next| next.is_plausible(file));
    let riff_end = Chunk::at(file, 0).map_or(0, Chunk::end);
    let is_stated = data.size > 0 && data.end() <= file.len();
    // Either the file's own size or the next chunk may bear the size out.
    for next in [data.end(), data.padded_end()] {
        let is_borne_out = is_stated && (next == riff_end || is_chunk_at(next));
        if is_borne_out || is_trailer_at(next) {
            return data.end();
        }
    }

    let rough_end = if is_stated { data.end() } else { file.len() };
    let earliest = rough_end.saturating_sub(TRAILER_SEARCH_BYTES);
    let mut nearby = earliest.max(data.start)..rough_end + LARGEST_SLIP;
    if let Some(trailer) = nearby.find(|&offset| is_trailer_at(offset)) {
        return trailer;
    }
    let is_near_file_end = file.len() - rough_end <= LARGEST_SLIP;
    let is_padded = is_stated && data.padded_end() == file.len();
    if is_near_file_end && !is_padded {
        file.len()
    } else {
        rough_end
    }
}

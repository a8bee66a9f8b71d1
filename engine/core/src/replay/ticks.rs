//! A chunk of ticks: a check and an input for each tick, and a digest for each part of the state.

use super::checks::{Digests, TickCheck};
use super::chunks::ChunkWriter;
use super::format::ChunkKind;
use super::inputs::{InputEncoder, MAX_TICK_BYTES, decode_inputs};
use crate::input::Levels;
use crate::value::MAX_PARTS;

/// A chunk of ticks, decoded.
#[derive(Clone, Debug, Default)]
pub(super) struct TickChunk {
    pub inputs: Vec<Levels>,
    pub checks: Vec<TickCheck>,
    pub digests: Vec<u16>,
}

impl TickChunk {
    pub fn ticks(&self) -> u32 {
        self.inputs.len() as u32
    }

    /// Becomes the chunk with this payload, for a state of this many parts. `None` if it is nonsense.
    pub fn decode(&mut self, payload: &[u8], parts: usize) -> Option<()> {
        let (&count, rest) = payload.split_first()?;
        let count = usize::from(count);
        if count == 0 {
            return None;
        }
        let (checks, rest) = rest.split_at_checked(count * TickCheck::BYTES)?;
        let (digests, operations) = rest.split_at_checked(parts * Digests::BYTES_EACH)?;

        let (checks, _) = checks.as_chunks();
        self.checks.clear();
        for check in checks {
            self.checks.push(TickCheck::from_bytes(check));
        }
        let (digests, _) = digests.as_chunks();
        self.digests.clear();
        for &digest in digests {
            self.digests.push(u16::from_le_bytes(digest));
        }
        decode_inputs(operations, count, &mut self.inputs)
    }
}

/// A chunk of ticks that is being recorded. It has all the memory that it needs from the start.
pub(super) struct OpenChunk {
    ticks: u8,
    /// The ticks' checks. The digests join them when the chunk is closed.
    hashes: Vec<u8>,
    digests: Digests,
    inputs: InputEncoder,
}

impl OpenChunk {
    pub fn new(parts: usize, most_ticks: usize) -> Self {
        Self {
            ticks: 0,
            hashes: Vec::with_capacity(most_hash_bytes(most_ticks)),
            digests: Digests::new(parts),
            inputs: InputEncoder::new(most_ticks),
        }
    }

    /// The most bytes that a chunk of this many ticks takes in a file.
    pub fn most_bytes(ticks: usize) -> usize {
        /// Its kind, length, count and checksum.
        const FRAMING_BYTES: usize = 10;
        FRAMING_BYTES + most_hash_bytes(ticks) + ticks * MAX_TICK_BYTES
    }

    pub fn ticks(&self) -> usize {
        self.ticks.into()
    }

    /// Adds a tick: its input, and the hashes of the state's parts after it.
    pub fn push(&mut self, input: &Levels, parts: &[u64]) {
        self.ticks += 1;
        self.hashes.extend(TickCheck::of(parts).to_bytes());
        self.digests.add(parts);
        self.inputs.push(input);
    }

    /// Writes the ticks so far, if there are any, and starts afresh.
    pub fn close(&mut self, writer: &mut ChunkWriter) {
        if self.ticks == 0 {
            return;
        }
        for digest in self.digests.values() {
            self.hashes.extend(digest.to_le_bytes());
        }
        let payload = [&[self.ticks], &self.hashes[..], self.inputs.bytes()];
        writer.put_chunk(ChunkKind::Ticks, &payload);
        self.discard();
    }

    pub fn discard(&mut self) {
        self.ticks = 0;
        self.hashes.clear();
        self.digests.reset();
        self.inputs.reset();
    }
}

fn most_hash_bytes(ticks: usize) -> usize {
    ticks * TickCheck::BYTES + MAX_PARTS * Digests::BYTES_EACH
}

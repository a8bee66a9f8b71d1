//! Takes replays apart and puts them together, as anyone could from `docs/replay-format.md`.

use miniz_oxide::deflate::compress_to_vec_zlib;
use serde::Serialize;

/// The signature and the version.
const PREAMBLE_BYTES: usize = 10;

#[derive(Clone)]
pub struct Chunk {
    pub kind: u8,
    pub payload: Vec<u8>,
}

pub fn chunks(replay: &[u8]) -> Vec<Chunk> {
    let mut rest = &replay[PREAMBLE_BYTES..];
    let mut chunks = Vec::new();
    while let Some((&[kind, length @ ..], after)) = rest.split_first_chunk::<5>() {
        let (payload, after) = after.split_at(u32::from_le_bytes(length) as usize);
        chunks.push(Chunk {
            kind,
            payload: payload.to_vec(),
        });
        rest = &after[4..];
    }
    chunks
}

/// A file of today's version with right checksums.
pub fn assemble(chunks: &[Chunk]) -> Vec<u8> {
    assemble_version(2, chunks)
}

pub fn assemble_version(version: u16, chunks: &[Chunk]) -> Vec<u8> {
    let mut file = b"\x89TIERCE\n".to_vec();
    file.extend(version.to_le_bytes());
    let mut crc = crc32fast::Hasher::new();
    crc.update(&file);
    for chunk in chunks {
        let start = file.len();
        file.push(chunk.kind);
        file.extend((chunk.payload.len() as u32).to_le_bytes());
        file.extend(&chunk.payload);
        crc.update(&file[start..]);
        file.extend(crc.clone().finalize().to_le_bytes());
    }
    file
}

/// The replay with other tokens as its setup.
pub fn with_setup_tokens(replay: &[u8], tokens: &[u8]) -> Vec<u8> {
    let mut chunks = chunks(replay);
    chunks[1].payload = b"N".to_vec();
    chunks[1].payload.extend(compress_to_vec_zlib(tokens, 1));
    assemble(&chunks)
}

/// The replay as version 1 of the format had it. `setup` is the one that it was recorded with.
pub fn as_version_1(replay: &[u8], setup: &impl Serialize) -> Vec<u8> {
    let mut chunks = chunks(replay);
    let mut header: serde_json::Map<_, _> = serde_json::from_slice(&chunks[0].payload).unwrap();
    for key in ["actions", "options", "fields"] {
        header.remove(key);
    }
    chunks[0].payload = serde_json::to_vec(&header).unwrap();
    chunks[1].payload = compress_to_vec_zlib(&postcard::to_stdvec(setup).unwrap(), 1);
    assemble_version(1, &chunks)
}

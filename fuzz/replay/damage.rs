//! Damages one chunk of an intact replay, as some bytes choose.
//!
//! The damage is done before the setup is packed and the checksums are added, or hardly any file
//! would get past those. `docs/replay-format.md` describes the layout.

use super::game::{Level, Square};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use std::sync::LazyLock;
use tierce_core::input::RandomInput;
use tierce_core::internal::{MAGIC, record_in_memory};
use tierce_core::sim::Run;

/// Enough for a second chunk of ticks.
const TICKS: u32 = 260;
const SETUP_CHUNK: u8 = b'S';

/// A version of the file format, with one way that it has to store a setup.
#[derive(Clone, Copy)]
struct Format {
    version: u16,
    /// What the setup's chunk starts with.
    setup_prefix: &'static [u8],
    setup_has_names: bool,
}

const FORMATS: [Format; 3] = [
    Format {
        version: 1,
        setup_prefix: b"",
        setup_has_names: false,
    },
    Format {
        version: 2,
        setup_prefix: b"P",
        setup_has_names: false,
    },
    Format {
        version: 2,
        setup_prefix: b"N",
        setup_has_names: true,
    },
];

#[derive(Clone)]
struct Chunk {
    kind: u8,
    /// For the setup, this is unpacked and has no prefix.
    payload: Vec<u8>,
}

/// The chunks of an intact replay, whose setup has names.
static INTACT: LazyLock<Vec<Chunk>> = LazyLock::new(|| {
    let run = Run::<Square>::new(Level::example(), 1).unwrap();
    let mut input = RandomInput::new(1);
    read_chunks(&record_in_memory(run, TICKS, || input.sample()).unwrap())
});

/// The replay that these bytes choose. The first picks the format, the second the chunk, and the
/// third how much to cut from its end. Then two give an offset, at which the rest are written over
/// the chunk. So a format's number and four zeros choose an intact file.
pub fn damaged_replay(bytes: &[u8]) -> Vec<u8> {
    let (choices, patch) = bytes.split_first_chunk().unwrap_or((&[0; 5], &[]));
    let [format, chunk, cut, offset_low, offset_high] = *choices;

    let format = FORMATS[usize::from(format) % FORMATS.len()];
    let mut chunks = intact_chunks(format);
    let chunk = usize::from(chunk) % chunks.len();
    let payload = &mut chunks[chunk].payload;
    payload.truncate(payload.len().saturating_sub(cut.into()));

    let offset = u16::from_le_bytes([offset_low, offset_high]);
    let start = usize::from(offset) % (payload.len() + 1);
    let end = payload.len().min(start + patch.len());
    payload.splice(start..end, patch.iter().copied());
    write_file(format, chunks)
}

fn intact_chunks(format: Format) -> Vec<Chunk> {
    let mut chunks = INTACT.clone();
    for chunk in &mut chunks {
        if chunk.kind == SETUP_CHUNK && !format.setup_has_names {
            chunk.payload = postcard::to_stdvec(&Level::example()).unwrap();
        }
    }
    chunks
}

fn read_chunks(file: &[u8]) -> Vec<Chunk> {
    let mut chunks = Vec::new();
    let mut rest = &file[MAGIC.len() + size_of::<u16>()..];
    while let Some((&kind, after_kind)) = rest.split_first() {
        let (&length, after_length) = after_kind.split_first_chunk().unwrap();
        let (stored, after_payload) = after_length.split_at(u32::from_le_bytes(length) as usize);
        let payload = if kind == SETUP_CHUNK {
            decompress_to_vec_zlib(stored.strip_prefix(b"N").unwrap()).unwrap()
        } else {
            stored.to_vec()
        };
        chunks.push(Chunk { kind, payload });
        rest = &after_payload[size_of::<u32>()..];
    }
    chunks
}

fn write_file(format: Format, chunks: Vec<Chunk>) -> Vec<u8> {
    let mut file = MAGIC.to_vec();
    file.extend(format.version.to_le_bytes());
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(&file);
    for Chunk { kind, mut payload } in chunks {
        if kind == SETUP_CHUNK {
            let level_without_compression = 0;
            let packed = compress_to_vec_zlib(&payload, level_without_compression);
            payload = [format.setup_prefix, &packed].concat();
        }
        let start = file.len();
        file.push(kind);
        file.extend((payload.len() as u32).to_le_bytes());
        file.extend(payload);
        checksum.update(&file[start..]);
        file.extend(checksum.clone().finalize().to_le_bytes());
    }
    file
}

//! The file's constants and limits.
//!
//! ```text
//! file   = MAGIC, version: u16, header, setup, ticks*, (end | fault)?
//! chunk  = kind: u8, length: u32, payload, crc: u32
//! ticks  = count: u8, count × check: [u8; 6], parts × digest: u16, input operations
//! ```

/// The extension of replay files.
pub const EXTENSION: &str = "replay";
/// The largest replay that is read or written.
pub const MAX_FILE_BYTES: u64 = 256 << 20;
/// The most ticks in a replay: 46 hours at 60 Hz.
pub const MAX_TICKS: u32 = 10_000_000;

/// The high first byte and the line ending show up a file that was mangled as text.
pub const MAGIC: &[u8; 8] = b"\x89TIERCE\n";
/// The version that is written.
pub(super) const VERSION: u16 = 2;
/// It is still read. Its setup has no names, and its header no actions, options or fields.
pub(super) const FIRST_VERSION: u16 = 1;

/// The largest setup, packed or unpacked.
pub(super) const MAX_SETUP_BYTES: usize = 16 << 20;
/// The largest of any other chunk. 255 ticks that each change every action fit.
pub(super) const MAX_CHUNK_BYTES: usize = 128 << 10;
/// A chunk counts its ticks in one byte.
pub(super) const MAX_CHUNK_TICKS: usize = u8::MAX as usize;

/// What a chunk holds. In the file it is this letter.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub(super) enum ChunkKind {
    Header = b'H',
    Setup = b'S',
    Ticks = b'T',
    End = b'E',
    Fault = b'F',
}

impl ChunkKind {
    pub fn max_bytes(self) -> usize {
        match self {
            Self::Setup => MAX_SETUP_BYTES,
            Self::Header | Self::Ticks | Self::End | Self::Fault => MAX_CHUNK_BYTES,
        }
    }
}

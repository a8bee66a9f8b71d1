//! The file's framing: its signature, and chunks that each end in a checksum of all before them.
//!
//! Files come from strangers, so nothing in a chunk is believed before its checksum, and memory grows
//! only with bytes that are really there.

use super::format::{ChunkKind, FIRST_VERSION, MAGIC, MAX_FILE_BYTES, VERSION};
use super::verdict::{Reading, Unreadable};
use std::io::Read;

/// How far a file has been written or read.
#[derive(Clone, Default)]
pub(super) struct Position {
    pub offset: u64,
    /// The checksum of all bytes so far, but for the earlier checksums.
    crc: crc32fast::Hasher,
}

impl Position {
    fn pass(&mut self, bytes: &[u8]) {
        self.crc.update(bytes);
        self.offset += bytes.len() as u64;
    }

    /// Passes the checksum that belongs here, and returns it.
    fn pass_checksum(&mut self) -> [u8; 4] {
        let checksum = self.crc.clone().finalize().to_le_bytes();
        self.offset += checksum.len() as u64;
        checksum
    }
}

#[derive(Clone)]
pub(super) struct ChunkWriter {
    /// The file so far, which is whole chunks.
    pub ready: Vec<u8>,
    /// The end of the file.
    pub position: Position,
}

impl ChunkWriter {
    /// Starts a file.
    pub fn new() -> Self {
        let mut writer = Self {
            ready: Vec::new(),
            position: Position::default(),
        };
        writer.put(MAGIC);
        writer.put(&VERSION.to_le_bytes());
        writer
    }

    /// Adds a chunk whose payload is these pieces, one after another.
    pub fn put_chunk(&mut self, kind: ChunkKind, pieces: &[&[u8]]) {
        let length: usize = pieces.iter().map(|piece| piece.len()).sum();
        self.put(&[kind as u8]);
        self.put(&(length as u32).to_le_bytes());
        for piece in pieces {
            self.put(piece);
        }
        self.ready.extend(self.position.pass_checksum());
    }

    fn put(&mut self, bytes: &[u8]) {
        self.position.pass(bytes);
        self.ready.extend_from_slice(bytes);
    }
}

pub(super) struct ChunkReader<'a> {
    source: Box<dyn Read + 'a>,
    position: Position,
    /// The payload of the latest chunk.
    pub payload: Vec<u8>,
}

impl<'a> ChunkReader<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        Self {
            source,
            position: Position::default(),
            payload: Vec::new(),
        }
    }

    /// Reads the file's signature, and returns the version of its format.
    pub fn read_version(&mut self) -> Reading<u16> {
        let whole_magic = self.read_payload(MAGIC.len());
        if !MAGIC.starts_with(&self.payload) {
            return Err(Unreadable::damaged("it is not a Tierce replay"));
        }
        whole_magic?;
        let version = u16::from_le_bytes(self.read_array()?);
        if !(FIRST_VERSION..=VERSION).contains(&version) {
            let advice = "a newer version of the game may read it";
            let cause = format!("it has format {version}, not {VERSION}; {advice}");
            return Err(Unreadable::unsupported(cause));
        }
        Ok(version)
    }

    /// Reads a chunk of one of these kinds into `payload`, and returns its kind.
    pub fn read_chunk(&mut self, kinds: &[ChunkKind]) -> Reading<ChunkKind> {
        let start = self.position.offset;
        let [letter, length @ ..] = self.read_array::<5>()?;
        let length = u32::from_le_bytes(length) as usize;
        let kind = match kinds.iter().find(|&&kind| kind as u8 == letter) {
            Some(&kind) if length <= kind.max_bytes() => kind,
            _ => {
                let cause = format!("there is no proper chunk at byte {start}");
                return Err(Unreadable::damaged(cause));
            }
        };
        self.read_payload(length)?;

        let mut checksum = [0; 4];
        self.source.read_exact(&mut checksum)?;
        if checksum != self.position.pass_checksum() {
            let cause = format!("the chunk at byte {start} fails its checksum");
            return Err(Unreadable::damaged(cause));
        }
        if self.position.offset > MAX_FILE_BYTES {
            return Err(Unreadable::too_large());
        }
        Ok(kind)
    }

    pub fn is_at_end(&mut self) -> Reading<bool> {
        Ok(self.source.read(&mut [0])? == 0)
    }

    fn read_array<const LENGTH: usize>(&mut self) -> Reading<[u8; LENGTH]> {
        let mut bytes = [0; LENGTH];
        self.source.read_exact(&mut bytes)?;
        self.position.pass(&bytes);
        Ok(bytes)
    }

    fn read_payload(&mut self, length: usize) -> Reading<()> {
        self.payload.clear();
        let mut limited = self.source.by_ref().take(length as u64);
        limited.read_to_end(&mut self.payload)?;
        self.position.pass(&self.payload);
        if self.payload.len() < length {
            return Err(Unreadable::truncated());
        }
        Ok(())
    }
}

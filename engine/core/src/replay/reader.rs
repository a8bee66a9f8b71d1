//! Reads a replay chunk by chunk. Files come from strangers, so nothing in one is believed before
//! its checksum, and memory grows only with bytes that are really there.

use super::checks::TickCheck;
use super::{Header, Info, Summary, Verdict, format::*, inputs};
use crate::input::Levels;
use crate::sim::{MAX_PARTS, Run, Simulation};
use crate::{Error, ErrorKind, TickRate};
use std::io::{self, BufReader, Read};
use std::{fmt, fs::File, path::Path};

/// Why a file cannot be read on.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub verdict: Verdict,
    pub cause: String,
}

impl Fault {
    pub fn damaged(cause: impl fmt::Display) -> Self {
        Self {
            verdict: Verdict::Damaged,
            cause: cause.to_string(),
        }
    }

    pub fn unsupported(cause: impl fmt::Display) -> Self {
        Self {
            verdict: Verdict::Unsupported,
            cause: cause.to_string(),
        }
    }

    fn too_large() -> Self {
        let mebibytes = MAX_FILE_BYTES >> 20;
        Self::unsupported(format_args!(
            "it is past the limits of {mebibytes} MiB and {MAX_TICKS} ticks"
        ))
    }

    pub fn in_file(self, path: &Path) -> Error {
        let kind = if self.verdict == Verdict::Unsupported {
            ErrorKind::Unsupported
        } else {
            ErrorKind::Invalid
        };
        Error::new(kind, format_args!("{}: {}", self.verdict, self.cause)).in_file(path)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self {
                verdict: Verdict::Truncated,
                cause: "it ends before its first tick".into(),
            },
            _ => Self::damaged(format_args!("it cannot be read: {error}")),
        }
    }
}

pub(super) type Reading<T> = Result<T, Fault>;

pub(super) fn open(path: &Path) -> Reading<BufReader<File>> {
    // Asked before opening, which would wait for ever on a pipe.
    match std::fs::metadata(path)? {
        file if !file.is_file() => Err(Fault::damaged("it is not a file")),
        file if file.len() > MAX_FILE_BYTES => Err(Fault::too_large()),
        _ => Ok(BufReader::new(File::open(path)?)),
    }
}

/// A chunk of ticks, decoded.
#[derive(Clone, Debug, Default)]
pub(super) struct Ticks {
    pub inputs: Vec<Levels>,
    pub checks: Vec<TickCheck>,
    pub digests: Vec<u16>,
}

impl Ticks {
    pub fn decode(&mut self, payload: &[u8], parts: usize) -> Option<()> {
        let (&count, rest) = payload.split_first().filter(|(count, _)| **count > 0)?;
        let (checks, rest) = rest.split_at_checked(usize::from(count) * TickCheck::BYTES)?;
        let (digests, inputs) = rest.split_at_checked(parts * 2)?;
        self.checks.clear();
        self.checks
            .extend(checks.as_chunks().0.iter().map(TickCheck::from_bytes));
        self.digests.clear();
        self.digests.extend(
            digests
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(u16::from_le_bytes),
        );
        inputs::decode(inputs, count.into(), &mut self.inputs).then_some(())
    }
}

struct Chunks<R> {
    source: R,
    offset: u64,
    crc: crc32fast::Hasher,
    payload: Vec<u8>,
}

impl<R: Read> Chunks<R> {
    fn take(&mut self, length: usize) -> Reading<()> {
        self.payload.clear();
        self.offset += (&mut self.source)
            .take(length as u64)
            .read_to_end(&mut self.payload)? as u64;
        self.crc.update(&self.payload);
        if self.payload.len() < length {
            Err(io::Error::from(io::ErrorKind::UnexpectedEof).into())
        } else {
            Ok(())
        }
    }

    /// Reads a chunk of one of these kinds into `payload`, and returns its kind.
    fn next(&mut self, kinds: &[u8]) -> Reading<u8> {
        let start = self.offset;
        let (mut head, mut crc) = ([0; 5], [0; 4]);
        self.source.read_exact(&mut head)?;
        self.crc.update(&head);
        let [kind, length @ ..] = head;
        let length = u32::from_le_bytes(length) as usize;
        if !kinds.contains(&kind)
            || length
                > if kind == SETUP {
                    MAX_SETUP_BYTES
                } else {
                    MAX_CHUNK_BYTES
                }
        {
            return Err(Fault::damaged(format_args!(
                "there is no proper chunk at byte {start}"
            )));
        }
        self.take(length)?;
        self.source.read_exact(&mut crc)?;
        self.offset += (head.len() + crc.len()) as u64;
        if u32::from_le_bytes(crc) != self.crc.clone().finalize() {
            return Err(Fault::damaged(format_args!(
                "the chunk at byte {start} fails its checksum"
            )));
        }
        if self.offset > MAX_FILE_BYTES {
            Err(Fault::too_large())
        } else {
            Ok(kind)
        }
    }

    fn json<T: serde::de::DeserializeOwned>(&self, what: &str) -> Reading<T> {
        serde_json::from_slice(&self.payload)
            .map_err(|error| Fault::damaged(format_args!("its {what} is bad: {error}")))
    }
}

pub(super) struct Reader<R> {
    chunks: Chunks<R>,
    pub info: Info,
    setup: Vec<u8>,
    pub ticks: Ticks,
}

impl<R: Read> Reader<R> {
    /// Reads the header and the setup.
    pub fn new(source: R) -> Reading<Self> {
        let mut chunks = Chunks {
            source,
            offset: 0,
            crc: crc32fast::Hasher::new(),
            payload: Vec::new(),
        };
        let whole = chunks.take(MAGIC.len());
        if !MAGIC.starts_with(&chunks.payload) {
            return Err(Fault::damaged("it is not a Tierce replay"));
        }
        whole.and_then(|()| chunks.take(2))?;
        let version = u16::from_le_bytes([chunks.payload[0], chunks.payload[1]]);
        if version != VERSION {
            let advice = "a newer version of the game may read it";
            return Err(Fault::unsupported(format_args!(
                "it has format {version}, not {VERSION}; {advice}"
            )));
        }

        chunks.next(&[HEADER])?;
        let header: Header = chunks.json("header")?;
        TickRate::new(header.tick_rate.0, header.tick_rate.1).map_err(Fault::damaged)?;
        if !(1..=MAX_PARTS).contains(&header.parts.len())
            || header.start.len() != header.parts.len()
        {
            return Err(Fault::damaged("its header has a bad list of parts"));
        }
        chunks.next(&[SETUP])?;
        let setup = std::mem::take(&mut chunks.payload);
        Ok(Self {
            chunks,
            info: Info {
                header,
                ticks: 0,
                summary: None,
            },
            setup,
            ticks: Ticks::default(),
        })
    }

    /// Reads the next chunk of ticks. Returns false at the end, be it proper or cut short.
    pub fn next(&mut self) -> Reading<bool> {
        match self.chunks.next(&[TICKS, END]) {
            Err(fault) if fault.verdict == Verdict::Truncated => Ok(false),
            Err(fault) => Err(fault),
            Ok(END) => self.read_summary().map(|()| false),
            Ok(_) => {
                let bad = || {
                    Fault::damaged(format_args!(
                        "the ticks after {} make no sense",
                        self.info.ticks
                    ))
                };
                self.ticks
                    .decode(&self.chunks.payload, self.info.header.parts.len())
                    .ok_or_else(bad)?;
                self.info.ticks += self.ticks.inputs.len() as u32;
                if self.info.ticks > MAX_TICKS {
                    Err(Fault::too_large())
                } else {
                    Ok(true)
                }
            }
        }
    }

    fn read_summary(&mut self) -> Reading<()> {
        let summary: Summary = self.chunks.json("ending")?;
        if summary.ticks != self.info.ticks || !(0.0..=1.0).contains(&summary.slowdown) {
            return Err(Fault::damaged("its ending does not fit its ticks"));
        }
        if self.chunks.source.read(&mut [0])? > 0 {
            return Err(Fault::damaged("something follows its ending"));
        }
        self.info.summary = Some(summary);
        Ok(())
    }

    /// Reads to the end, showing `visit` the payload of each chunk of ticks.
    pub fn scan(mut self, mut visit: impl FnMut(&[u8])) -> Reading<Info> {
        while self.next()? {
            visit(&self.chunks.payload);
        }
        Ok(self.info)
    }

    /// The recorded run before its first tick.
    pub fn start<S: Simulation>(&self) -> Reading<Run<S>> {
        let header = &self.info.header;
        if header.game != S::ID {
            return Err(Fault::unsupported(format_args!(
                "it is a replay of {:?}, not of {:?}",
                header.game,
                S::ID
            )));
        }
        if header.rules != S::RULES {
            let (theirs, ours) = (header.rules, S::RULES);
            return Err(Fault::unsupported(format_args!(
                "it needs version {theirs} of the rules, not {ours}"
            )));
        }
        if header.tick_rate() != S::TICK_RATE {
            return Err(Fault::damaged("its tick rate is not the game's"));
        }
        let bad = |cause: &dyn fmt::Display| {
            Fault::damaged(format_args!("its setup is not valid: {cause}"))
        };
        let bytes =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&self.setup, MAX_SETUP_BYTES)
                .map_err(|error| bad(&error))?;
        let start = || {
            Run::new(
                postcard::from_bytes::<S::Setup>(&bytes).map_err(Error::invalid)?,
                header.seed,
            )
        };
        crate::panics::catch_panic(start).map_err(|error| bad(&error))
    }
}

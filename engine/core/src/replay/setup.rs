//! Stores a run's setup so that it can be read back, even after its type has changed.
//!
//! Before anything is written, the stored setup is read back and compared with the original. So a
//! setup either works or is refused, and never makes a replay that cannot be played.

use super::format::{FIRST_VERSION, MAX_SETUP_BYTES};
use super::verdict::{Reading, Unreadable};
use crate::panics::catch_panic;
use crate::sim::{Run, Simulation};
use crate::value::{Fingerprint, Mismatch, Tree};
use crate::value::{check_tokens, from_postcard, from_tokens, to_tokens};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt;
use tierce_pacing::{Error, ErrorKind, Result};

/// zlib's usual balance of size and time.
const COMPRESSION_LEVEL: u8 = 6;
/// How many differences the refusal of a setup shows.
const MOST_DIFFERENCES: usize = 3;

/// How a setup is written. From version 2 on, its chunk starts with this letter.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub(crate) enum Encoding {
    /// As tokens, with the names of its fields.
    Named = b'N',
    /// By postcard, without names.
    Positional = b'P',
}

/// A setup as its chunk has it.
pub(crate) struct PackedSetup {
    pub encoding: Encoding,
    pub zlib: Vec<u8>,
}

impl PackedSetup {
    pub fn from_chunk(mut payload: Vec<u8>, version: u16) -> Reading<Self> {
        if version == FIRST_VERSION {
            return Ok(Self {
                encoding: Encoding::Positional,
                zlib: payload,
            });
        }
        for encoding in [Encoding::Named, Encoding::Positional] {
            if payload.first() == Some(&(encoding as u8)) {
                payload.remove(0);
                return Ok(Self {
                    encoding,
                    zlib: payload,
                });
            }
        }
        Err(damaged("it does not say how it is encoded"))
    }

    /// Packs the setup of a run that has not begun.
    pub fn of<S: Simulation>(run: &Run<S>) -> Result<Self> {
        let trip = RoundTrip::best(run.setup())?;
        check_same_start(run, trip.copy)?;
        Ok(trip.packed)
    }

    pub fn unpack(&self) -> Reading<StoredSetup> {
        let bytes =
            decompress_to_vec_zlib_with_limit(&self.zlib, MAX_SETUP_BYTES).map_err(damaged)?;
        if self.encoding == Encoding::Named {
            check_tokens(&bytes).map_err(damaged)?;
        }
        Ok(StoredSetup {
            encoding: self.encoding,
            bytes,
        })
    }
}

/// A setup that has been packed and read back.
struct RoundTrip<T> {
    packed: PackedSetup,
    copy: T,
    /// The copy's.
    fingerprint: Fingerprint,
}

impl<T: Serialize + DeserializeOwned> RoundTrip<T> {
    fn new(setup: &T, encoding: Encoding) -> Result<Self> {
        let stored = StoredSetup::write(setup, encoding)?;
        let packed = stored.pack()?;
        let copy = catch_panic(|| stored.decode().map_err(Error::invalid))
            .map_err(|error| unstorable(format_args!("it cannot be read back: {error}")))?;
        let fingerprint = Fingerprint::of(&copy).map_err(unstorable)?;
        Ok(Self {
            packed,
            copy,
            fingerprint,
        })
    }

    /// The trip with names if that carries the setup, and otherwise postcard's.
    fn best(setup: &T) -> Result<Self> {
        let original = Fingerprint::of(setup).map_err(unstorable)?;
        let named = match Self::new(setup, Encoding::Named) {
            Ok(named) if named.fingerprint == original => return Ok(named),
            inexact_or_failed => inexact_or_failed,
        };
        let positional = if original.skips_fields {
            None
        } else {
            Self::new(setup, Encoding::Positional).ok()
        };
        match (named, positional) {
            (_, Some(positional)) if positional.fingerprint == original => Ok(positional),
            // Both give the same other value, so it is the type itself that tidies what it reads.
            (Ok(named), Some(positional)) if named.fingerprint == positional.fingerprint => {
                Ok(named)
            }
            (Ok(named), _) => Err(inexact(Tree::of(setup)?, Tree::of(&named.copy)?)),
            (Err(_), Some(positional)) => Ok(positional),
            // Postcard's errors name nothing, so this one is the more helpful.
            (Err(refusal), None) => Err(refusal),
        }
    }
}

fn inexact(original: Tree, copy: Tree) -> Error {
    let changes = describe_changes(original, copy, "setup");
    unstorable(format_args!(
        "it reads back as another value{changes}; look for untagged variants that are written \
         alike, or a field that serde skips one way only"
    ))
}

/// Checks that a run starts from a copy of its setup as it does from the original.
fn check_same_start<S: Simulation>(run: &Run<S>, copy: S::Setup) -> Result<()> {
    let from_copy = catch_panic(|| Run::<S>::new(copy, run.seed()))
        .map_err(|error| unstorable(format_args!("read back, it starts no run: {error}")))?;
    let start = run.hash()?;
    if from_copy.hash()? == start {
        return Ok(());
    }
    // A game that never starts the same way twice has a fault of its own, which verifying names.
    if run.restart(run.seed())?.hash()? != start {
        return Ok(());
    }
    let changes = describe_changes(
        Tree::of(run.state())?,
        Tree::of(from_copy.state())?,
        "state",
    );
    Err(unstorable(format_args!(
        "read back, it starts another state{changes}; look for a field that serde skips, untagged \
         variants that are written alike, or a loop over a HashMap"
    )))
}

/// The first few differences, in brackets after a space; nothing if the trees show none.
fn describe_changes(original: Tree, copy: Tree, root: &str) -> String {
    let differences = original.differences_by_name(&copy, root, MOST_DIFFERENCES);
    if differences.is_empty() {
        return String::new();
    }
    let lines: Vec<_> = differences.iter().map(ToString::to_string).collect();
    format!(" ({})", lines.join("; "))
}

/// A setup's bytes, unpacked.
#[derive(PartialEq)]
pub(crate) struct StoredSetup {
    pub encoding: Encoding,
    pub bytes: Vec<u8>,
}

impl StoredSetup {
    pub fn write(setup: &impl Serialize, encoding: Encoding) -> Result<Self> {
        let bytes = match encoding {
            Encoding::Named => to_tokens(setup).map_err(unstorable)?,
            Encoding::Positional => postcard::to_stdvec(setup).map_err(unstorable)?,
        };
        if encoding == Encoding::Named {
            check_tokens(&bytes).map_err(unstorable)?;
        }
        Ok(Self { encoding, bytes })
    }

    fn pack(&self) -> Result<PackedSetup> {
        if self.bytes.len() > MAX_SETUP_BYTES {
            return Err(too_large_to_record());
        }
        let zlib = compress_to_vec_zlib(&self.bytes, COMPRESSION_LEVEL);
        if size_of::<Encoding>() + zlib.len() > MAX_SETUP_BYTES {
            return Err(too_large_to_record());
        }
        Ok(PackedSetup {
            encoding: self.encoding,
            zlib,
        })
    }

    fn decode<T: DeserializeOwned>(&self) -> Result<T, Mismatch> {
        match self.encoding {
            Encoding::Named => from_tokens(&self.bytes),
            Encoding::Positional => from_postcard(&self.bytes),
        }
    }

    /// Reads it as a `T`. The file is intact, so a setup that does not fit is `unsupported`.
    pub fn read<T: DeserializeOwned>(&self) -> Reading<T> {
        let decoded = catch_panic(|| Ok(self.decode())).map_err(rejected)?;
        decoded.map_err(|mismatch| self.misfit(mismatch))
    }

    fn misfit(&self, mismatch: Mismatch) -> Unreadable {
        let remedy = match self.encoding {
            Encoding::Named if mismatch.is_missing_field() => "give a new field #[serde(default)]",
            Encoding::Named => "undo that change to the setup's type",
            Encoding::Positional => {
                "this file does not name its setup's fields, so add new ones only at the end of the \
                 outermost struct and with #[serde(default)]"
            }
        };
        Unreadable::unsupported(format_args!(
            "its setup no longer fits the game: {mismatch}"
        ))
        .with_advice(remedy)
    }
}

/// The fault of an intact setup that the game's own code turns down.
pub(super) fn rejected(cause: Error) -> Unreadable {
    Unreadable::unsupported(format_args!("its setup is not valid: {cause}"))
}

pub(super) fn too_large_to_record() -> Error {
    let cause = "a replay's label can be 128 KiB and its setup 16 MiB at most";
    Error::new(ErrorKind::Limit, cause)
}

fn damaged(cause: impl fmt::Display) -> Unreadable {
    Unreadable::damaged(format_args!("its setup is not valid: {cause}"))
}

fn unstorable(cause: impl fmt::Display) -> Error {
    Error::new(
        ErrorKind::State,
        format_args!("the setup cannot be stored: {cause}"),
    )
}

//! Reads what a replay says about itself, without running it.

use super::claims::tags_of;
use super::fatal_tick::FatalTick;
use super::header::{Header, Summary};
use super::reader::Reader;
use super::verdict::Reading;
use crate::sim::{Simulation, Tags};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::path::Path;
use std::time::Duration;
use tierce_pacing::Result;

/// A replay's description, read without running it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Info {
    /// What was known at the start.
    #[serde(flatten)]
    pub header: Header,
    /// The ticks that the file holds, a fatal one included.
    pub ticks: u32,
    /// What was known at the end. `None` if the file is cut short, or ends in a fault.
    pub summary: Option<Summary>,
    /// The fault that it ends in, if it does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fatal_tick: Option<FatalTick>,
}

impl Info {
    /// Reads the file through, checking its checksums.
    ///
    /// # Errors
    /// If it is unreadable, damaged, past a limit, of a newer format, or ends inside its header.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let info = Reader::open(path).and_then(Self::read_to_end);
        info.map_err(|fault| fault.in_file(path))
    }

    pub(super) fn read_to_end(mut reader: Reader<'_>) -> Reading<Self> {
        while reader.next_chunk()? {}
        Ok(Self::of(reader))
    }

    /// What a reader has learned so far.
    pub(super) fn of(reader: Reader<'_>) -> Self {
        let ticks = match &reader.fatal_tick {
            Some(fatal) => fatal.tick,
            None => reader.ticks,
        };
        Self {
            header: reader.header,
            ticks,
            summary: reader.summary,
            fatal_tick: reader.fatal_tick,
        }
    }

    /// The ticks that can be played: all but a fatal one.
    pub fn playable_ticks(&self) -> u32 {
        match &self.fatal_tick {
            Some(fatal) => fatal.ticks_before(),
            None => self.ticks,
        }
    }

    /// Whether the file lacks its ending.
    pub fn is_cut_short(&self) -> bool {
        self.summary.is_none() && self.fatal_tick.is_none()
    }

    /// How long it plays for.
    pub fn duration(&self) -> Duration {
        self.header.tick_rate().duration(self.ticks.into())
    }
}

/// Reads a replay's setup as a `T`, whatever its game and its rules.
///
/// `T` need not be the type that was recorded. A struct with only the leading fields of that type can
/// be read from every file. Where the file names its fields, as format 2 nearly always does, any of
/// them can be picked in any order.
///
/// # Errors
/// If the file is unreadable or damaged before its first tick, or its setup does not fit `T`.
pub fn read_setup<T: DeserializeOwned>(path: impl AsRef<Path>) -> Result<T> {
    let path = path.as_ref();
    let setup = Reader::open(path).and_then(|reader| reader.setup.unpack()?.read());
    setup.map_err(|fault| fault.in_file(path))
}

/// A replay's setup and the tags that follow from it, whatever its header claims.
pub struct TaggedSetup<S: Simulation> {
    /// The game has not been asked whether it is valid.
    pub setup: S::Setup,
    /// What the setup says about the run.
    pub tags: Tags,
}

impl<S: Simulation> TaggedSetup<S> {
    /// Reads only the start of the file, which may be mislabelled.
    ///
    /// # Errors
    /// As [`read_setup`], and if the replay is of another game or other rules.
    pub fn read(path: &Path) -> Result<Self> {
        let tagged = Reader::open(path).and_then(|reader| Self::of(&reader));
        tagged.map_err(|fault| fault.in_file(path))
    }

    fn of(reader: &Reader<'_>) -> Reading<Self> {
        let setup = reader.read_setup::<S>()?;
        let tags = tags_of::<S>(&setup)?;
        Ok(Self { setup, tags })
    }
}

/// As [`Info::read`], but with the tags of the setup in place of any that the header claims. If the
/// setup cannot be read, the claims are left as they are.
pub fn read_info_with_true_tags<S: Simulation>(path: &Path) -> Result<Info> {
    let mut info = Info::read(path)?;
    if let Ok(tagged) = TaggedSetup::<S>::read(path) {
        info.header.tags = tagged.tags.over(info.header.tags);
    }
    Ok(info)
}

/// The version of the rules that a replay names. Only its start is read, so it is known even for a
/// file that is damaged further on.
pub fn rules_of_file(path: &Path) -> Option<u32> {
    let reader = Reader::open(path).ok()?;
    Some(reader.header.rules)
}

/// As [`rules_of_file`], for a replay in memory.
pub fn rules_of_bytes(replay: &[u8]) -> Option<u32> {
    let reader = Reader::new(Box::new(replay)).ok()?;
    Some(reader.header.rules)
}

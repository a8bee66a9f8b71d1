//! Replays: recording a run, playing it back, and proving that it repeats.
//!
//! | to | use |
//! | --- | --- |
//! | step a run and record it | [`Recorder`] |
//! | record a run that something else steps | [`Recording`] |
//! | play a replay, and seek in it | [`Playback`] |
//! | check a replay | [`verify()`], [`verify_bytes`] |
//! | look into one without running it | [`Info`], [`read_setup`] |
//! | carry one over a change to the game | [`rerecord()`] |
//!
//! `docs/replay-format.md` in the repository describes the file.

mod checks;
mod chunks;
mod claims;
pub(crate) mod compare;
mod date;
pub(crate) mod deep;
pub(crate) mod destination;
mod divergence;
pub(crate) mod encoder;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod failures;
mod fatal_tick;
mod fault_finder;
pub(crate) mod format;
pub(crate) mod header;
pub(crate) mod info;
mod inputs;
mod label;
mod playback;
mod proved;
mod reader;
mod recorder;
mod recording;
mod report;
pub(crate) mod rerecord;
mod rerecord_report;
#[cfg(not(target_family = "wasm"))]
mod runaway;
mod saving;
pub(crate) mod setup;
pub(crate) mod snapshots;
#[cfg(test)]
mod tests;
mod ticks;
mod verdict;
pub(crate) mod verification;
pub(crate) mod verify;

pub use crate::value::FieldChanges;
pub use destination::Destination;
pub use divergence::Divergence;
pub use fatal_tick::FatalTick;
pub use format::{EXTENSION, MAX_FILE_BYTES, MAX_TICKS};
pub use header::{Header, Origin, Summary};
pub use info::{Info, read_setup};
pub use label::Label;
pub use playback::Playback;
pub use proved::Proved;
pub use recorder::Recorder;
pub use recording::Recording;
pub use report::{Check, Finding, Report};
pub use rerecord::rerecord;
pub use rerecord_report::RerecordReport;
pub use saving::Saving;
pub use verdict::Verdict;
pub use verify::{verify, verify_bytes};

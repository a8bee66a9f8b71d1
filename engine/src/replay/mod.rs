//! Replays: recording a run, playing it back, and proving that it repeats.
//!
//! `docs/replay-format.md` in the repository describes the file.

mod checks;
mod compare;
mod deep;
mod format;
mod header;
mod inputs;
mod playback;
mod reader;
mod recorder;
mod report;
mod tape;
#[cfg(test)]
mod tests;
mod verify;
mod writer;

pub(crate) use compare::first_parting;
pub(crate) use format::MAGIC;
pub use format::{EXTENSION, MAX_FILE_BYTES, MAX_TICKS};
pub use header::{Header, Info, Label, Summary};
pub use playback::Playback;
pub use recorder::Recorder;
pub use report::{Check, Finding, Report, Verdict};
pub(crate) use tape::Tape;
pub(crate) use verify::{Depth, verify_file, verify_source};
pub use verify::{verify, verify_bytes};
pub use writer::{Destination, Saving};

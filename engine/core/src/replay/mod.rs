//! Replays: recording a run, playing it back, and proving that it repeats.
//!
//! `docs/replay-format.md` in the repository describes the file.

mod checks;
pub(crate) mod compare;
mod deep;
pub(crate) mod format;
mod header;
mod inputs;
mod playback;
mod reader;
mod recorder;
mod report;
pub(crate) mod tape;
#[cfg(test)]
mod tests;
pub(crate) mod verify;
mod writer;

pub use format::{EXTENSION, MAX_FILE_BYTES, MAX_TICKS};
pub use header::{Header, Info, Label, Summary};
pub use playback::Playback;
pub use recorder::Recorder;
pub use report::{Check, Finding, Report, Verdict};
pub(crate) use tape::Tape;
#[cfg(test)]
use verify::{Depth, verify_source};
pub use verify::{verify, verify_bytes};
pub use writer::{Destination, Saving};

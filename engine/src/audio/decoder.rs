//! What music needs of a file that stays encoded.

use super::frame::Frame;
use std::panic::RefUnwindSafe;
use tierce_core::Result;

/// Turns a file in memory into frames, a packet at a time. Every method may allocate.
pub(super) trait Decoder: Send {
    fn sample_rate(&self) -> u32;

    /// Adds a packet's frames, perhaps none, to `out`. Returns false at the end of the file.
    fn read_packet(&mut self, out: &mut Vec<Frame>) -> Result<bool>;

    /// Makes `frame` the next frame that is read.
    fn seek(&mut self, frame: u64) -> Result<()>;
}

/// A file that has been read and checked. Only this trait leads to the codecs, so a game that loads
/// no sound file is linked without them, which would be a sixth of its download.
pub(super) trait Encoded: Send + Sync + RefUnwindSafe {
    /// A decoder at the start of the file.
    fn decoder(&self) -> Result<Box<dyn Decoder>>;
}

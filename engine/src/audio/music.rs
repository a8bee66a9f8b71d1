//! Music: a long piece with a loop, which stays encoded until it plays.

use super::decoder::SoundFile;
use super::sound::Sound;
use std::fmt;
use std::ops::{Bound, Range, RangeBounds};
use tierce_core::{Error, Result};

/// Where a piece's frames come from.
#[derive(Clone)]
pub(super) enum Recording {
    Encoded(SoundFile),
    Decoded(Sound),
}

/// A piece of music. It loops whole unless told otherwise. Clones are cheap.
#[derive(Clone)]
pub struct Music {
    pub(super) recording: Recording,
    /// In frames. A file that does not state its length counts as endless.
    length: u64,
    /// The frames that repeat, or `None` to play once.
    pub(super) repeat: Option<Range<u64>>,
}

impl Music {
    /// A mono or stereo WAV or Ogg Vorbis file, which stays encoded until it plays.
    ///
    /// # Errors
    /// If it is neither.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let file = SoundFile::new(bytes);
        let length = file.decoder()?.claimed_length.unwrap_or(u64::MAX);
        Ok(Self::looping_whole(Recording::Encoded(file), length))
    }

    fn looping_whole(recording: Recording, length: u64) -> Self {
        Self {
            recording,
            length,
            repeat: Some(0..length),
        }
    }

    /// Plays from the start, then repeats these frames (samples of one channel) without a gap.
    ///
    /// # Errors
    /// If the range is empty or reaches past the end.
    pub fn looping(self, frames: impl RangeBounds<u64>) -> Result<Self> {
        let start = match frames.start_bound() {
            Bound::Included(&frame) => frame,
            Bound::Excluded(&frame) => frame.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match frames.end_bound() {
            Bound::Included(&frame) => frame.saturating_add(1),
            Bound::Excluded(&frame) => frame,
            Bound::Unbounded => self.length,
        };
        if start >= end || end > self.length {
            return Err(Error::invalid(format_args!(
                "{start}..{end} is no loop in music of {} frames",
                self.length
            )));
        }
        Ok(Self {
            repeat: Some(start..end),
            ..self
        })
    }

    /// Plays once instead of looping.
    #[must_use]
    pub fn once(self) -> Self {
        Self {
            repeat: None,
            ..self
        }
    }

    /// Whether both come from one loading of a recording, and have the same loop.
    pub(super) fn is_same(&self, other: &Self) -> bool {
        let same_recording = match (&self.recording, &other.recording) {
            (Recording::Encoded(ours), Recording::Encoded(theirs)) => ours.is_same(theirs),
            (Recording::Decoded(ours), Recording::Decoded(theirs)) => ours.is_same(theirs),
            _ => false,
        };
        same_recording && self.repeat == other.repeat
    }
}

impl From<Sound> for Music {
    fn from(sound: Sound) -> Self {
        let length = sound.length();
        Self::looping_whole(Recording::Decoded(sound), length)
    }
}

impl fmt::Debug for Music {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let repeat = self.repeat.as_ref().map(|range| (range.start, range.end));
        write!(f, "Music({} frames, loop {repeat:?})", self.length)
    }
}

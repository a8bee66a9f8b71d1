//! Music: a long piece with a loop, which stays encoded until it plays.

use super::decoder::Encoded;
use super::formats::SoundFile;
use super::sound::Sound;
use super::synth::{Synth, SynthReader};
use std::fmt;
use std::ops::{Bound, Range, RangeBounds};
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use tierce_core::{Error, Result};

/// Where a piece's frames come from.
#[derive(Clone)]
pub(super) enum Recording {
    Encoded(Arc<dyn Encoded>),
    Decoded(Sound),
    Synth(Arc<dyn Fn() -> Box<SynthReader> + Send + Sync + RefUnwindSafe>),
}

/// A piece of music. It loops whole unless told otherwise. Clones are cheap.
#[derive(Clone)]
pub struct Music {
    pub(super) recording: Recording,
    /// In frames.
    length: u64,
    /// The frames that repeat, or `None` to play once.
    pub(super) repeat: Option<Range<u64>>,
}

impl Music {
    /// A file of any format that [`Sound::from_bytes`] reads, which stays encoded until it plays.
    ///
    /// # Errors
    /// If it has another format, or is too damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::from_named_bytes(bytes, "a music file")
    }

    /// A warning starts with `name`.
    pub(crate) fn from_named_bytes(bytes: &[u8], name: &str) -> Result<Self> {
        let file = SoundFile::read(bytes)?;
        file.warn_if_incomplete(name);
        let length = file.length();
        let recording = Recording::Encoded(Arc::new(file));
        Ok(Self::looping_whole(recording, length))
    }

    /// Music that is computed while it plays, so that it takes no memory and can follow the game.
    /// Each time that it begins, `start` makes a new synth on the game's thread. It never ends, and
    /// has no loop points.
    pub fn from_synth<S: Synth>(
        start: impl Fn() -> S + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self {
            recording: Recording::Synth(Arc::new(move || SynthReader::new(start()))),
            length: 0,
            repeat: None,
        }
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
            (Recording::Encoded(ours), Recording::Encoded(theirs)) => Arc::ptr_eq(ours, theirs),
            (Recording::Decoded(ours), Recording::Decoded(theirs)) => ours.is_same(theirs),
            (Recording::Synth(ours), Recording::Synth(theirs)) => Arc::ptr_eq(ours, theirs),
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

//! Short sounds, held decoded.

use super::formats::SoundFile;
use super::frame::Frame;
use super::limits::{MAX_DECODED_FRAMES, check_sample_rate};
use std::fmt;
use std::sync::Arc;
use tierce_core::{Error, ErrorKind, Result};

/// A sound, decoded in memory. Clones are cheap. It has at most 16,777,216 frames; longer pieces
/// belong in a [`Music`](super::Music).
#[derive(Clone)]
pub struct Sound {
    pub(super) sample_rate: u32,
    pub(super) frames: Arc<[Frame]>,
}

impl Sound {
    /// Decodes a mono or stereo file: WAV, Ogg Vorbis, or with the features `mp3` and `flac` those
    /// too. Of one that is cut short, what is whole is kept, with a warning.
    ///
    /// # Errors
    /// If it has another format, or is too damaged or too long.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::from_named_bytes(bytes, "a sound file")
    }

    /// A warning starts with `name`.
    pub(crate) fn from_named_bytes(bytes: &[u8], name: &str) -> Result<Self> {
        let mut file = SoundFile::read(bytes)?;
        check_length(file.length())?;
        let frames = file.decode()?;
        file.warn_if_incomplete(name);
        Self::new(file.sample_rate(), frames)
    }

    /// A sound from pairs of left and right samples between -1 and 1.
    ///
    /// # Errors
    /// If it is too long, or the rate is not from 1000 to 384,000 Hz.
    pub fn from_samples(
        sample_rate: u32,
        frames: impl IntoIterator<Item = [f32; 2]>,
    ) -> Result<Self> {
        // One frame over the limit is enough to refuse it, even if the iterator never ends.
        let frames = frames
            .into_iter()
            .take(MAX_DECODED_FRAMES + 1)
            .map(|[left, right]| Frame::new(left, right));
        Self::new(sample_rate, frames.collect())
    }

    fn new(sample_rate: u32, frames: Vec<Frame>) -> Result<Self> {
        check_sample_rate(sample_rate)?;
        check_length(frames.len() as u64)?;
        Ok(Self {
            sample_rate,
            frames: frames.into(),
        })
    }

    /// The length in frames.
    pub(super) fn length(&self) -> u64 {
        self.frames.len() as u64
    }

    /// Whether one is a clone of the other.
    pub(super) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.frames, &other.frames)
    }
}

fn check_length(frames: u64) -> Result<()> {
    if frames <= MAX_DECODED_FRAMES as u64 {
        return Ok(());
    }
    let cause =
        format_args!("it is longer than a sound's {MAX_DECODED_FRAMES} frames; load it as music");
    Err(Error::new(ErrorKind::Limit, cause))
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = self.length();
        write!(f, "Sound({length} frames at {} Hz)", self.sample_rate)
    }
}

//! Short sounds, held decoded.

use super::decoder::{SoundFile, check_sample_rate};
use super::frame::Frame;
use std::fmt;
use std::sync::Arc;
use tierce_core::{Error, ErrorKind, Result};

/// 128 MiB of samples, which is over five minutes.
const MAX_FRAMES: usize = 16 << 20;

/// A sound, decoded in memory. Clones are cheap. It has at most 16,777,216 frames; longer pieces
/// belong in a [`Music`](super::Music).
#[derive(Clone)]
pub struct Sound {
    pub(super) sample_rate: u32,
    pub(super) frames: Arc<[Frame]>,
}

impl Sound {
    /// Decodes a mono or stereo WAV or Ogg Vorbis file.
    ///
    /// # Errors
    /// If it is neither, or is damaged or too long.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let mut decoder = SoundFile::new(bytes).decoder()?;
        let mut frames = Vec::new();
        while frames.len() <= MAX_FRAMES {
            let has_more = decoder.read_packet(&mut frames)?;
            if !has_more {
                break;
            }
        }
        Self::new(decoder.sample_rate, frames)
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
            .take(MAX_FRAMES + 1)
            .map(|[left, right]| Frame::new(left, right));
        Self::new(sample_rate, frames.collect())
    }

    fn new(sample_rate: u32, frames: Vec<Frame>) -> Result<Self> {
        check_sample_rate(sample_rate)?;
        if frames.len() > MAX_FRAMES {
            let cause =
                format_args!("it is longer than a sound's {MAX_FRAMES} frames; load it as music");
            return Err(Error::new(ErrorKind::Limit, cause));
        }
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

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = self.length();
        write!(f, "Sound({length} frames at {} Hz)", self.sample_rate)
    }
}

//! Short sounds, held decoded.

use super::decoder::{Decoder, check_rate};
use crate::{Error, ErrorKind, Result};
use kira::Frame;
use std::sync::Arc;

/// 128 MiB of samples, which is over five minutes.
const MOST_FRAMES: usize = 16 << 20;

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
        let (mut decoder, mut frames) = (Decoder::new(bytes.into())?, Vec::new());
        while frames.len() <= MOST_FRAMES && decoder.read(&mut frames)? {}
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
        let frames = frames
            .into_iter()
            .take(MOST_FRAMES + 1)
            .map(|[left, right]| Frame::new(left, right));
        Self::new(sample_rate, frames.collect())
    }

    fn new(sample_rate: u32, frames: Vec<Frame>) -> Result<Self> {
        check_rate(sample_rate)?;
        if frames.len() > MOST_FRAMES {
            let cause =
                format_args!("it is longer than a sound's {MOST_FRAMES} frames; load it as music");
            return Err(Error::new(ErrorKind::Limit, cause));
        }
        Ok(Self {
            sample_rate,
            frames: frames.into(),
        })
    }
}

impl std::fmt::Debug for Sound {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "Sound({} frames at {} Hz)",
            self.frames.len(),
            self.sample_rate
        )
    }
}

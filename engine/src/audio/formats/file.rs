//! A sound file of any format, read and checked.

use super::chain::at_one_rate;
use super::errors::INCOMPLETE;
use super::part::{Contents, Part};
use super::part_decoder::PartDecoder;
use super::recognise::{Format, recognise};
use super::tags::without_leading_tags;
use super::{ogg, wav};
use crate::audio::decoder::{Decoder, Encoded};
use crate::audio::frame::Frame;
use std::sync::Arc;
use tierce_core::Result;

pub(in crate::audio) struct SoundFile {
    /// There is at least one, and all have one sample rate.
    parts: Arc<[Part]>,
    is_complete: bool,
}

impl SoundFile {
    /// The format is told from the bytes, whatever the file is called.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let contents = read_contents(without_leading_tags(bytes)?)?;
        Ok(Self {
            parts: at_one_rate(contents.parts)?.into(),
            is_complete: contents.is_complete,
        })
    }

    pub fn sample_rate(&self) -> u32 {
        self.parts[0].sample_rate
    }

    /// In frames.
    pub fn length(&self) -> u64 {
        self.parts.iter().map(Part::length).sum()
    }

    /// Every frame. This may find damage that reading did not.
    pub fn decode(&mut self) -> Result<Vec<Frame>> {
        let mut decoder = PartDecoder::new(self.parts.clone())?;
        let frames = decoder.read_to_end()?;
        self.is_complete &= !decoder.has_met_damage;
        Ok(frames)
    }

    /// Says so if some of the sound is missing.
    pub fn warn_if_incomplete(&self, name: &str) {
        if !self.is_complete {
            log::warn!("{name}: {INCOMPLETE}");
        }
    }
}

impl Encoded for SoundFile {
    fn decoder(&self) -> Result<Box<dyn Decoder>> {
        Ok(Box::new(PartDecoder::new(self.parts.clone())?))
    }
}

fn read_contents(bytes: &[u8]) -> Result<Contents> {
    match recognise(bytes)? {
        Format::Wav => wav::read(bytes),
        Format::Ogg => ogg::read(bytes),
        #[cfg(feature = "mp3")]
        Format::Mp3 => super::mp3::read(bytes),
        #[cfg(not(feature = "mp3"))]
        Format::Mp3 => Err(super::errors::needs_feature("MP3", "mp3")),
        #[cfg(feature = "flac")]
        Format::Flac => super::flac::read(bytes),
        #[cfg(not(feature = "flac"))]
        Format::Flac => Err(super::errors::needs_feature("FLAC", "flac")),
    }
}

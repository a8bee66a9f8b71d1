//! A run of packets of one codec. Most files are one such *part*; a chained Ogg file has several.

use super::errors::{unreadable, unsupported};
use crate::audio::limits::{check_channels, check_sample_rate};
use std::io::Read;
use std::ops::Range;
use symphonia::core::codecs::audio::well_known::CODEC_ID_FLAC;
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder};
use symphonia::core::formats::Track;
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};
use tierce_core::Result;

/// The FLAC codec has no room for the difference between two channels of 32 bits.
const MOST_FLAC_BITS: u32 = 24;

/// For a reader of `symphonia` that goes through the bytes once. As it cannot seek, it guesses no
/// length from the file's size or end.
pub(super) fn stream_of<'a>(bytes: impl Read + Send + Sync + 'a) -> MediaSourceStream<'a> {
    MediaSourceStream::new(Box::new(ReadOnlySource::new(bytes)), Default::default())
}

pub(super) fn codec_of(track: &Track) -> Option<&AudioCodecParameters> {
    track.codec_params.as_ref()?.audio()
}

pub(super) struct Packet {
    pub bytes: Box<[u8]>,
    /// The frames that it decodes to, counted from the part's first packet.
    pub frames: Range<u64>,
}

pub(super) struct Part {
    /// The format's name, for errors.
    format: &'static str,
    codec: AudioCodecParameters,
    pub sample_rate: u32,
    pub packets: Vec<Packet>,
    /// The frames that are heard. An encoder adds others before and after them.
    pub heard: Range<u64>,
}

/// What the reader of a format makes of a file.
pub(super) struct Contents {
    /// There is at least one.
    pub parts: Vec<Part>,
    /// False if some of the sound is missing.
    pub is_complete: bool,
}

impl Part {
    /// One with no packets yet, if its codec can be played.
    pub fn new(format: &'static str, codec: &AudioCodecParameters) -> Result<Self> {
        let sample_rate = codec.sample_rate.unwrap_or(0);
        check_sample_rate(sample_rate)?;
        let channels = codec.channels.clone().unwrap_or_default();
        check_channels(channels.count())?;
        let bits = codec.bits_per_sample.unwrap_or(0);
        if codec.codec == CODEC_ID_FLAC && bits > MOST_FLAC_BITS {
            return Err(unsupported(format_args!("FLAC of {bits} bits")));
        }
        let part = Self {
            format,
            codec: codec.clone(),
            sample_rate,
            packets: Vec::new(),
            heard: 0..0,
        };
        part.start_codec()?;
        Ok(part)
    }

    pub fn push(&mut self, bytes: Box<[u8]>, frame_count: u64) {
        let frames = self.heard.end..self.heard.end + frame_count;
        self.heard.end = frames.end;
        self.packets.push(Packet { bytes, frames });
    }

    /// Drops what the encoder added at each end. Call it after the last `push`.
    pub fn trim(&mut self, delay: u64, padding: u64) {
        let end = self.heard.end.saturating_sub(padding);
        self.heard = delay.min(end)..end;
    }

    /// How many frames are heard.
    pub fn length(&self) -> u64 {
        self.heard.end - self.heard.start
    }

    pub fn start_codec(&self) -> Result<Box<dyn AudioDecoder>> {
        symphonia::default::get_codecs()
            .make_audio_decoder(&self.codec, &Default::default())
            .map_err(|error| unreadable(self.format, error))
    }
}

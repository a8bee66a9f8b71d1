//! WAV and Ogg Vorbis, a packet at a time, with seeking that is exact to the sample.

use crate::{Error, Result};
use kira::Frame;
use std::{io::Cursor, sync::Arc};
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo, TrackType};
use symphonia::core::{io::MediaSourceStream, units::Timestamp};

/// A Vorbis packet decodes only after the one before it, and two are never longer than this.
const RUN_UP_FRAMES: u64 = 8192;

pub(super) fn check_rate(sample_rate: u32) -> Result<()> {
    match sample_rate {
        1000..=384_000 => Ok(()),
        _ => Err(Error::invalid(format_args!(
            "its sample rate is {sample_rate} Hz; it must be from 1000 to 384000"
        ))),
    }
}

pub(super) struct Decoder {
    bytes: Arc<[u8]>,
    reader: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    pub sample_rate: u32,
    /// The length that the file claims.
    pub frames: Option<u64>,
    samples: Vec<f32>,
    /// After a seek: the first frame that is wanted.
    skip_to: Option<u64>,
}

fn bad(cause: impl std::fmt::Display) -> Error {
    Error::invalid(format_args!(
        "it is not a valid WAV or Ogg Vorbis file: {cause}"
    ))
}

impl Decoder {
    pub fn new(bytes: Arc<[u8]>) -> Result<Self> {
        let source =
            MediaSourceStream::new(Box::new(Cursor::new(bytes.clone())), Default::default());
        let probe = symphonia::default::get_probe();
        let reader = probe
            .probe(
                &Default::default(),
                source,
                Default::default(),
                Default::default(),
            )
            .map_err(bad)?;
        let track = reader
            .default_track(TrackType::Audio)
            .ok_or_else(|| bad("it has no sound"))?;
        let format = track
            .codec_params
            .as_ref()
            .and_then(|codec| codec.audio())
            .ok_or_else(|| bad("unknown codec"))?;
        let codec = symphonia::default::get_codecs()
            .make_audio_decoder(format, &Default::default())
            .map_err(bad)?;
        let (sample_rate, frames, id) =
            (format.sample_rate.unwrap_or(0), track.num_frames, track.id);
        check_rate(sample_rate)?;
        if !format
            .channels
            .as_ref()
            .is_some_and(|channels| (1..=2).contains(&channels.count()))
        {
            return Err(Error::invalid("only mono and stereo sound can be played"));
        }
        Ok(Self {
            bytes,
            reader,
            codec,
            track: id,
            sample_rate,
            frames,
            samples: Vec::new(),
            skip_to: None,
        })
    }

    /// Adds a packet's frames, perhaps none, to `out`. Returns false at the end.
    pub fn read(&mut self, out: &mut impl Extend<Frame>) -> Result<bool> {
        let Some(packet) = self.reader.next_packet().map_err(bad)? else {
            return Ok(false);
        };
        if packet.track_id == self.track {
            let decoded = self.codec.decode(&packet).map_err(bad)?;
            decoded.copy_to_vec_interleaved(&mut self.samples);
            let start = packet
                .pts
                .get()
                .saturating_add_unsigned(packet.trim_start.get())
                .max(0) as u64;
            let unwanted = self
                .skip_to
                .map_or(0, |first| first.saturating_sub(start) as usize);
            let frames = self
                .samples
                .chunks_exact(decoded.num_planes().max(1))
                .skip(unwanted);
            self.skip_to = self.skip_to.filter(|_| frames.len() == 0);
            out.extend(frames.map(|frame| Frame::new(frame[0], frame[frame.len() - 1])));
        }
        Ok(true)
    }

    pub fn seek(&mut self, frame: u64) -> Result<()> {
        if frame <= RUN_UP_FRAMES {
            *self = Self::new(self.bytes.clone())?;
        } else {
            let to = SeekTo::Timestamp {
                ts: Timestamp::new((frame - RUN_UP_FRAMES) as i64),
                track_id: self.track,
            };
            self.reader.seek(SeekMode::Accurate, to).map_err(bad)?;
            self.codec.reset();
        }
        self.skip_to = Some(frame);
        Ok(())
    }
}

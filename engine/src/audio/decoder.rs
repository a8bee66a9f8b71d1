//! WAV and Ogg Vorbis, a packet at a time, with seeking that is exact to the sample.

use super::frame::Frame;
use std::io::Cursor;
use std::ops::RangeInclusive;
use std::sync::Arc;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::units::Timestamp;
use tierce_core::{Error, Result};

/// A seek lands this far before its goal. A Vorbis packet decodes only after the one before it,
/// and two are never longer than this.
const RUN_UP_FRAMES: u64 = 8192;
/// Wider than the rates of any real recording, in hertz.
const SAMPLE_RATES: RangeInclusive<u32> = 1000..=384_000;

pub(super) fn check_sample_rate(sample_rate: u32) -> Result<()> {
    if SAMPLE_RATES.contains(&sample_rate) {
        return Ok(());
    }
    Err(Error::invalid(format_args!(
        "its sample rate is {sample_rate} Hz; it must be from {} to {}",
        SAMPLE_RATES.start(),
        SAMPLE_RATES.end()
    )))
}

fn invalid_file(cause: impl std::fmt::Display) -> Error {
    Error::invalid(format_args!(
        "it is not a valid WAV or Ogg Vorbis file: {cause}"
    ))
}

/// The bytes of a WAV or Ogg file. Clones are cheap.
#[derive(Clone)]
pub(super) struct SoundFile {
    bytes: Arc<[u8]>,
    /// Always [`Decoder::new`]. Since nothing else names that, a game that loads no sound file is
    /// linked without the codecs, which would be a sixth of its download.
    new_decoder: fn(SoundFile) -> Result<Decoder>,
}

impl SoundFile {
    pub fn new(bytes: &[u8]) -> Self {
        Self {
            bytes: bytes.into(),
            new_decoder: Decoder::new,
        }
    }

    /// A decoder at the start of the file.
    pub fn decoder(&self) -> Result<Decoder> {
        (self.new_decoder)(self.clone())
    }

    /// Whether both come from one loading of a file.
    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.bytes, &other.bytes)
    }
}

/// Recognises the kind of file, and reads its header.
fn open_reader(bytes: Arc<[u8]>) -> Result<Box<dyn FormatReader>> {
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let no_hint = Default::default();
    symphonia::default::get_probe()
        .probe(&no_hint, source, Default::default(), Default::default())
        .map_err(invalid_file)
}

/// Turns a file in memory into frames. Every method allocates.
pub(super) struct Decoder {
    file: SoundFile,
    reader: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track_id: u32,
    pub sample_rate: u32,
    /// The length in frames that the file claims.
    pub claimed_length: Option<u64>,
    /// The last packet's samples, with the channels interleaved.
    samples: Vec<f32>,
    /// After a seek, and until it is reached: the first frame that is wanted.
    seek_goal: Option<u64>,
}

impl Decoder {
    fn new(file: SoundFile) -> Result<Self> {
        let reader = open_reader(file.bytes.clone())?;
        let Some(track) = reader.default_track(TrackType::Audio) else {
            return Err(invalid_file("it has no sound"));
        };
        let Some(format) = track.codec_params.as_ref().and_then(|codec| codec.audio()) else {
            return Err(invalid_file("unknown codec"));
        };
        let codec = symphonia::default::get_codecs()
            .make_audio_decoder(format, &Default::default())
            .map_err(invalid_file)?;

        let sample_rate = format.sample_rate.unwrap_or(0);
        check_sample_rate(sample_rate)?;
        let channels = format.channels.as_ref().map(|channels| channels.count());
        if !matches!(channels, Some(1 | 2)) {
            return Err(Error::invalid("only mono and stereo sound can be played"));
        }

        Ok(Self {
            file,
            codec,
            track_id: track.id,
            sample_rate,
            claimed_length: track.num_frames,
            samples: Vec::new(),
            seek_goal: None,
            reader,
        })
    }

    /// Adds a packet's frames, perhaps none, to `out`. Returns false at the end of the file.
    pub fn read_packet(&mut self, out: &mut Vec<Frame>) -> Result<bool> {
        let Some(packet) = self.reader.next_packet().map_err(invalid_file)? else {
            return Ok(false);
        };
        if packet.track_id != self.track_id {
            return Ok(true);
        }
        let decoded = self.codec.decode(&packet).map_err(invalid_file)?;
        decoded.copy_to_vec_interleaved(&mut self.samples);
        let channels = decoded.num_planes().max(1);

        let mut unwanted = 0;
        if let Some(goal) = self.seek_goal {
            let trimmed = packet.trim_start.get();
            let first_frame = packet.pts.get().saturating_add_unsigned(trimmed).max(0) as u64;
            unwanted = goal.saturating_sub(first_frame) as usize;
        }
        let wanted = self.samples.chunks_exact(channels).skip(unwanted);
        if wanted.len() > 0 {
            self.seek_goal = None;
        }
        // A mono file's one sample is both its first channel and its last.
        for samples in wanted {
            out.push(Frame::new(samples[0], samples[channels - 1]));
        }
        Ok(true)
    }

    /// Makes `frame` the next frame that is read.
    pub fn seek(&mut self, frame: u64) -> Result<()> {
        if frame <= RUN_UP_FRAMES {
            *self = self.file.decoder()?;
        } else {
            let run_up_start = SeekTo::Timestamp {
                ts: Timestamp::new((frame - RUN_UP_FRAMES) as i64),
                track_id: self.track_id,
            };
            self.reader
                .seek(SeekMode::Accurate, run_up_start)
                .map_err(invalid_file)?;
            self.codec.reset();
        }
        self.seek_goal = Some(frame);
        Ok(())
    }
}

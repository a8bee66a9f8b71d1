//! Music, decoded as it plays.
//!
//! Decoding happens in the mixer, from the file's bytes in memory. That needs no thread and no
//! buffer that could run dry, so a loop is gapless and an offline mix is repeatable.

use super::{Sound, decoder::Decoder};
use crate::{Error, Result};
use kira::Frame;
use std::collections::VecDeque;
use std::ops::{Bound, RangeBounds};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

#[derive(Clone)]
enum Source {
    File(Arc<[u8]>),
    Samples(Sound),
}

/// A piece of music. It loops whole unless told otherwise. Clones are cheap.
#[derive(Clone)]
pub struct Music {
    source: Source,
    frames: u64,
    /// The first frame of the loop, and the one after its last.
    repeat: Option<(u64, u64)>,
}

impl Music {
    /// A mono or stereo WAV or Ogg Vorbis file, which stays encoded until it plays.
    ///
    /// # Errors
    /// If it is neither.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let bytes = Arc::<[u8]>::from(bytes);
        let frames = Decoder::new(bytes.clone())?.frames.unwrap_or(u64::MAX);
        Ok(Self {
            source: Source::File(bytes),
            frames,
            repeat: Some((0, frames)),
        })
    }

    /// Plays from the start, then repeats these frames (samples of one channel) without a gap.
    ///
    /// # Errors
    /// If the range is empty or reaches past the end.
    pub fn looping(self, frames: impl RangeBounds<u64>) -> Result<Self> {
        let edge = |bound: Bound<&u64>, included, excluded, open| match bound {
            Bound::Included(frame) => frame.saturating_add(included),
            Bound::Excluded(frame) => frame.saturating_add(excluded),
            Bound::Unbounded => open,
        };
        let (start, end) = (
            edge(frames.start_bound(), 0, 1, 0),
            edge(frames.end_bound(), 1, 0, self.frames),
        );
        if start >= end || end > self.frames {
            return Err(Error::invalid(format_args!(
                "{start}..{end} is no loop in music of {} frames",
                self.frames
            )));
        }
        Ok(Self {
            repeat: Some((start, end)),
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

    pub(super) fn is(&self, other: &Self) -> bool {
        self.repeat == other.repeat
            && match (&self.source, &other.source) {
                (Source::File(a), Source::File(b)) => Arc::ptr_eq(a, b),
                (Source::Samples(a), Source::Samples(b)) => Arc::ptr_eq(&a.frames, &b.frames),
                _ => false,
            }
    }
}

impl From<Sound> for Music {
    fn from(sound: Sound) -> Self {
        let frames = sound.frames.len() as u64;
        Self {
            source: Source::Samples(sound),
            frames,
            repeat: Some((0, frames)),
        }
    }
}

impl std::fmt::Debug for Music {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Music({} frames, loop {:?})", self.frames, self.repeat)
    }
}

enum Feed {
    File(Box<Decoder>, VecDeque<Frame>),
    Samples(Arc<[Frame]>),
}

/// Music being played.
pub(super) struct Stream {
    feed: Feed,
    sample_rate: f64,
    repeat: Option<(u64, u64)>,
    position: u64,
    /// The frames around the one being played, which is the second.
    window: [Frame; 4],
    fraction: f64,
    gain: f64,
    fade_in: Duration,
    /// Set to stop it, over that long.
    fade_out: Arc<OnceLock<Duration>>,
    /// Frames of silence fed in since the end.
    overrun: usize,
}

impl Stream {
    pub fn new(music: &Music, fade_in: Duration) -> Result<Self> {
        let (sample_rate, feed) = match &music.source {
            Source::Samples(sound) => (sound.sample_rate, Feed::Samples(sound.frames.clone())),
            Source::File(bytes) => {
                let decoder = Decoder::new(bytes.clone())?;
                (
                    decoder.sample_rate,
                    Feed::File(decoder.into(), VecDeque::new()),
                )
            }
        };
        Ok(Self {
            feed,
            sample_rate: sample_rate.into(),
            repeat: music.repeat,
            position: 0,
            window: [Frame::ZERO; 4],
            fraction: 3.0,
            gain: 0.0,
            fade_in,
            fade_out: Arc::default(),
            overrun: 0,
        })
    }

    /// `None` at the end of the file, or where it is damaged.
    fn read(&mut self) -> Option<Frame> {
        self.position += 1;
        match &mut self.feed {
            Feed::Samples(frames) => frames.get(self.position as usize - 1).copied(),
            Feed::File(decoder, ready) => {
                while ready.is_empty() && decoder.read(ready).ok()? {}
                ready.pop_front()
            }
        }
    }

    fn next(&mut self) -> Option<Frame> {
        let inside = self.repeat.is_none_or(|(_, end)| self.position < end);
        inside.then(|| self.read()).flatten().or_else(|| {
            self.position = self.repeat?.0;
            if let Feed::File(decoder, ready) = &mut self.feed {
                ready.clear();
                decoder.seek(self.position).ok()?;
            }
            self.read()
        })
    }
}

impl kira::sound::Sound for Stream {
    fn process(&mut self, out: &mut [Frame], seconds: f64, _: &kira::info::Info) {
        let fade_out = self
            .fade_out
            .get()
            .map(|time| -seconds / time.as_secs_f64());
        let change = fade_out.unwrap_or(seconds / self.fade_in.as_secs_f64());
        for out in out {
            while self.fraction >= 1.0 - 1e-9 {
                let next = (self.overrun == 0).then(|| self.next()).flatten();
                self.overrun += usize::from(next.is_none());
                self.window = [
                    self.window[1],
                    self.window[2],
                    self.window[3],
                    next.unwrap_or(Frame::ZERO),
                ];
                self.fraction -= 1.0;
            }
            self.gain = (self.gain + change).clamp(0.0, 1.0);
            let [before, current, next, after] = self.window;
            *out = kira::interpolate_frame(before, current, next, after, self.fraction as f32)
                * self.gain as f32;
            self.fraction += self.sample_rate * seconds;
        }
    }

    fn finished(&self) -> bool {
        self.overrun > self.window.len() || (self.gain == 0.0 && self.fade_out.get().is_some())
    }
}

impl kira::sound::SoundData for Stream {
    type Error = std::convert::Infallible;
    type Handle = Arc<OnceLock<Duration>>;

    fn into_sound(self) -> Result<(Box<dyn kira::sound::Sound>, Self::Handle), Self::Error> {
        let handle = self.fade_out.clone();
        Ok((Box::new(self), handle))
    }
}

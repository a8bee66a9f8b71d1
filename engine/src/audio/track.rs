//! One sound or piece of music as it plays: its frames, its level and its fades.

use super::fader::{Decibels, Fade, Fader};
use super::frame::{Frame, output_seconds};
use super::playing::{Group, Playing};
use super::resampler::Resampler;
use super::sound::Sound;
use super::source::Source;
use super::stream::IfLate;
use std::time::Duration;

/// Made on the game's thread, played by the mixer, and sent back to be freed.
pub(super) struct Track {
    pub slot: usize,
    pub group: Group,
    resampler: Resampler,
    envelope: Envelope,
    stopping: bool,
    is_one_shot: bool,
}

/// How a track's level changes over time.
enum Envelope {
    Sound(SoundEnvelope),
    Music(MusicEnvelope),
}

impl Track {
    pub fn sound(slot: usize, sound: &Sound, how: Playing) -> Self {
        let repeat = how.looping.then_some(0..sound.length());
        let source = Source::memory(sound.frames.clone(), repeat);
        let frames_a_second = f64::from(sound.sample_rate) * f64::from(how.pitch);
        Self {
            slot,
            group: how.group,
            resampler: Resampler::new(source, frames_a_second),
            envelope: Envelope::Sound(SoundEnvelope::new(how)),
            stopping: false,
            is_one_shot: !how.looping,
        }
    }

    pub fn music(slot: usize, resampler: Resampler, fade_in: Duration) -> Self {
        Self {
            slot,
            group: Group::Music,
            resampler,
            envelope: Envelope::Music(MusicEnvelope::new(fade_in)),
            stopping: false,
            is_one_shot: false,
        }
    }

    /// Starts to fade out, unless it has started already.
    pub fn stop(&mut self, fade_out: Duration) {
        if self.stopping {
            return;
        }
        self.stopping = true;
        match &mut self.envelope {
            Envelope::Sound(envelope) => envelope.fade_out(fade_out),
            Envelope::Music(envelope) => envelope.fade_out(fade_out),
        }
    }

    fn has_faded_out(&self) -> bool {
        if !self.stopping {
            return false;
        }
        match &self.envelope {
            Envelope::Sound(envelope) => envelope.fader.has_arrived(),
            Envelope::Music(envelope) => envelope.gain == 0.0,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.resampler.is_finished() || self.has_faded_out()
    }

    /// Whether it is music or a loop that has not been stopped.
    pub fn is_lasting(&self) -> bool {
        !self.is_one_shot && !self.stopping
    }

    /// Overwrites `block` with the track's next frames.
    pub fn render(&mut self, block: &mut [Frame], if_late: IfLate) {
        self.resampler.fill(block, if_late);
        match &mut self.envelope {
            Envelope::Sound(envelope) => envelope.apply(block),
            Envelope::Music(envelope) => envelope.apply(block),
        }
        // A sound is not heard in the block in which its fade ends, so stopping at once is exact.
        if matches!(self.envelope, Envelope::Sound(_)) && self.has_faded_out() {
            block.fill(Frame::SILENT);
        }
    }
}

/// A sound's volume and pan, and its fades, which are even in decibels.
struct SoundEnvelope {
    left_gain: f32,
    right_gain: f32,
    fader: Fader,
}

impl SoundEnvelope {
    fn new(how: Playing) -> Self {
        let mut fader = Fader::new(Decibels::UNCHANGED);
        if !how.fade_in.is_zero() {
            fader = Fader::new(Decibels::SILENCE);
            fader.start(Fade {
                goal: Decibels::UNCHANGED,
                seconds: how.fade_in.as_secs_f64(),
            });
        }
        let gain = Decibels::from_gain(how.volume).gain();
        // Power is the square of the gain, so the two sides' sum of it is the same at any pan.
        Self {
            left_gain: gain * (1.0 - how.pan).sqrt(),
            right_gain: gain * (1.0 + how.pan).sqrt(),
            fader,
        }
    }

    fn fade_out(&mut self, duration: Duration) {
        self.fader.start(Fade {
            goal: Decibels::SILENCE,
            seconds: duration.as_secs_f64(),
        });
    }

    fn apply(&mut self, block: &mut [Frame]) {
        self.fader.apply(block);
        for frame in block {
            frame.left *= self.left_gain;
            frame.right *= self.right_gain;
        }
    }
}

/// Music's fades, which are even in gain: in a cross-fade the two gains then add up to 1.
struct MusicEnvelope {
    gain: f64,
    /// Infinite for a fade that takes no time.
    change_per_frame: f64,
}

impl MusicEnvelope {
    fn new(fade_in: Duration) -> Self {
        Self {
            gain: 0.0,
            change_per_frame: output_seconds(1) / fade_in.as_secs_f64(),
        }
    }

    fn fade_out(&mut self, duration: Duration) {
        self.change_per_frame = -output_seconds(1) / duration.as_secs_f64();
    }

    fn apply(&mut self, block: &mut [Frame]) {
        for frame in block {
            self.gain = (self.gain + self.change_per_frame).clamp(0.0, 1.0);
            *frame = *frame * self.gain as f32;
        }
    }
}

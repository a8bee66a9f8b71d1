//! A small synthesiser for drums and effects, which are sums of tones and are made once.

use tierce::audio::Mixer;
use tierce::prelude::*;

/// The mixer's own rate, so that a sound at its own pitch needs no resampling.
pub const SAMPLE_RATE: f32 = Mixer::SAMPLE_RATE as f32;

/// The MIDI note and the pitch of the A above middle C, to which all notes are tuned.
const CONCERT_A_NOTE: i32 = 69;
const CONCERT_A_HZ: f32 = 440.0;

/// The share of its cycle for which a pulse wave is high.
const PULSE_WIDTH: f32 = 0.3;
/// With that width, these two levels average to zero.
const PULSE_HIGH: f32 = 0.7;
const PULSE_LOW: f32 = -0.3;

#[derive(Clone, Copy)]
pub enum Wave {
    /// Two parabolas, which sound like a sine and are cheaper.
    Sine,
    Triangle,
    Pulse,
    Saw,
    /// A new random level for each cycle.
    Noise,
    /// Noise with its low pitches taken out. Its own pitch does not matter.
    Hiss,
}

/// One note.
#[derive(Clone, Copy)]
pub struct Tone {
    pub wave: Wave,
    pub hz: f32,
    /// What the pitch is multiplied by over its length.
    pub slide: f32,
    /// Seconds from the start of the sound to its own.
    pub delay: f32,
    pub seconds: f32,
    pub volume: f32,
    /// Seconds to reach full volume, from which it then dies away.
    pub attack: f32,
    /// From 0, muffled, to 1, unfiltered.
    pub brightness: f32,
}

impl Tone {
    pub fn new(wave: Wave, hz: f32, seconds: f32, volume: f32) -> Self {
        Self {
            wave,
            hz,
            slide: 1.0,
            delay: 0.0,
            seconds,
            volume,
            attack: 0.003,
            brightness: 0.33,
        }
    }

    pub fn sliding(self, slide: f32) -> Self {
        Self { slide, ..self }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub fn swelling(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub fn filtered(self, brightness: f32) -> Self {
        Self { brightness, ..self }
    }
}

/// The pitch of a MIDI note.
pub fn hz(note: i32) -> f32 {
    let octaves = (note - CONCERT_A_NOTE) as f32 / 12.0;
    CONCERT_A_HZ * math::pow(2.0, octaves)
}

fn frames_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE) as usize
}

/// Gives a tone's raw wave, a sample at a time.
struct Oscillator {
    wave: Wave,
    /// How far through its cycle the wave is, from 0 to 1.
    phase: f32,
    cycles_per_frame: f32,
    /// What the pitch is multiplied by in each frame.
    slide_per_frame: f32,
    noise: Rng,
    noise_level: f32,
    hiss_level: f32,
}

impl Oscillator {
    fn new(tone: &Tone, noise: Rng) -> Self {
        let length = frames_in(tone.seconds) as f32;
        Self {
            wave: tone.wave,
            phase: 0.0,
            cycles_per_frame: tone.hz / SAMPLE_RATE,
            slide_per_frame: math::pow(tone.slide, length.recip()),
            noise,
            noise_level: 0.0,
            hiss_level: 0.0,
        }
    }

    fn next_sample(&mut self) -> f32 {
        self.phase += self.cycles_per_frame;
        self.cycles_per_frame *= self.slide_per_frame;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.noise_level = self.noise.between(-1.0, 1.0);
        }

        let ramp = 2.0 * self.phase - 1.0;
        match self.wave {
            Wave::Sine => 4.0 * ramp * (1.0 - ramp.abs()),
            Wave::Triangle => 2.0 * ramp.abs() - 1.0,
            Wave::Pulse if self.phase < PULSE_WIDTH => PULSE_HIGH,
            Wave::Pulse => PULSE_LOW,
            Wave::Saw => ramp,
            Wave::Noise => self.noise_level,
            Wave::Hiss => {
                let before = self.hiss_level;
                self.hiss_level = self.noise.between(-0.5, 0.5);
                self.hiss_level - before
            }
        }
    }
}

/// The samples of all the tones together, on one channel.
pub fn render(tones: &[Tone]) -> Vec<f32> {
    let mut samples = Vec::new();
    for (index, tone) in tones.iter().enumerate() {
        let start = frames_in(tone.delay);
        let end = start + frames_in(tone.seconds);
        samples.resize(end.max(samples.len()), 0.0);
        add_tone(&mut samples[start..end], tone, Rng::new(index as u64));
    }
    for sample in &mut samples {
        *sample = soft_clip(*sample);
    }
    samples
}

fn add_tone(samples: &mut [f32], tone: &Tone, noise: Rng) {
    let length = samples.len() as f32;
    let attack_per_frame = (tone.attack * SAMPLE_RATE).recip();
    let mut oscillator = Oscillator::new(tone, noise);
    let mut filtered = 0.0;
    for (elapsed, sample) in samples.iter_mut().enumerate() {
        filtered += (oscillator.next_sample() - filtered) * tone.brightness;
        let rise = (elapsed as f32 * attack_per_frame).min(1.0);
        let remaining = 1.0 - elapsed as f32 / length;
        *sample += filtered * tone.volume * rise * remaining * remaining;
    }
}

/// Rounds a peak off rather than cutting it.
fn soft_clip(sample: f32) -> f32 {
    sample / (1.0 + sample * sample).sqrt()
}

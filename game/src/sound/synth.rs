//! A small synthesiser: tones are added to a track, which then becomes a sound.

use tierce::prelude::*;

/// Frames a second: enough for these plain waves, and quicker to synthesise than the mixer's rate.
const SAMPLE_RATE: f32 = 32_000.0;

/// The MIDI note and the pitch of the A above middle C, to which all notes are tuned.
const CONCERT_A_NOTE: i32 = 69;
const CONCERT_A_HZ: f32 = 440.0;

/// The share of its cycle for which a pulse wave is high.
const PULSE_WIDTH: f32 = 0.3;
/// With that width, these two levels average to zero.
const PULSE_HIGH: f32 = 0.7;
const PULSE_LOW: f32 = -0.3;

/// How loud an echo's first and second repeats are.
const ECHO_GAINS: [f32; 2] = [0.33, 0.12];

#[derive(Clone, Copy)]
pub enum Wave {
    /// Two parabolas, which sound like a sine and are cheaper.
    Sine,
    Triangle,
    Pulse,
    Saw,
    /// A new random level for each cycle.
    Noise,
}

/// One note.
#[derive(Clone, Copy)]
pub struct Tone {
    pub wave: Wave,
    pub hz: f32,
    /// What the pitch is multiplied by over its length.
    pub slide: f32,
    pub seconds: f32,
    pub volume: f32,
    /// Seconds to reach full volume, from which it then dies away.
    pub attack: f32,
    /// From 0, muffled, to 1, unfiltered.
    pub brightness: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
}

impl Tone {
    pub fn new(wave: Wave, hz: f32, seconds: f32, volume: f32) -> Self {
        Self {
            wave,
            hz,
            slide: 1.0,
            seconds,
            volume,
            attack: 0.003,
            brightness: 0.45,
            pan: 0.0,
        }
    }

    pub fn sliding(self, slide: f32) -> Self {
        Self { slide, ..self }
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
        }
    }
}

/// A loop of samples. What runs past its end comes in at its start, so it repeats without a seam.
pub struct Track {
    /// The left and the right sample of each frame.
    frames: Vec<[f32; 2]>,
}

impl Track {
    pub fn silent(seconds: f32) -> Self {
        Self {
            frames: vec![[0.0; 2]; frames_in(seconds) + 1],
        }
    }

    pub fn add(&mut self, start_seconds: f32, tone: Tone) {
        let length = frames_in(tone.seconds);
        let attack_per_frame = (tone.attack * SAMPLE_RATE).recip();
        // The start is the seed, so that no two drum beats are quite alike.
        let noise = Rng::new(start_seconds.to_bits().into());
        let mut oscillator = Oscillator::new(&tone, noise);
        let mut filtered = 0.0;
        let mut position = frames_in(start_seconds) % self.frames.len();

        for elapsed in 0..length {
            filtered += (oscillator.next_sample() - filtered) * tone.brightness;
            let rise = (elapsed as f32 * attack_per_frame).min(1.0);
            let remaining = 1.0 - elapsed as f32 / length as f32;
            let sample = filtered * tone.volume * rise * remaining * remaining;

            let [left, right] = &mut self.frames[position];
            *left += sample * (1.0 - tone.pan);
            *right += sample * (1.0 + tone.pan);

            position += 1;
            if position == self.frames.len() {
                position = 0;
            }
        }
    }

    /// Adds two fading repeats, which cross from side to side.
    pub fn echo(&mut self, delay_seconds: f32) {
        let mut delayed = self.frames.clone();
        for gain in ECHO_GAINS {
            delayed.rotate_right(frames_in(delay_seconds));
            for (frame, repeat) in self.frames.iter_mut().zip(&mut delayed) {
                repeat.reverse();
                frame[0] += repeat[0] * gain;
                frame[1] += repeat[1] * gain;
            }
        }
    }

    pub fn into_sound(self) -> Result<Sound> {
        let frames = self.frames.into_iter().map(|frame| frame.map(soft_clip));
        Sound::from_samples(SAMPLE_RATE as u32, frames)
    }
}

/// Rounds a peak off rather than cutting it.
fn soft_clip(sample: f32) -> f32 {
    sample / (1.0 + sample * sample).sqrt()
}

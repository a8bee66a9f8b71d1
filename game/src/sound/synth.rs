//! A small synthesiser.

use tierce::prelude::*;

pub const RATE: u32 = 32_000;

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Pulse,
    Saw,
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
    440.0 * math::pow(2.0, (note - 69) as f32 / 12.0)
}

/// A loop of samples. What runs past its end comes in at its start, so it repeats without a seam.
pub struct Reel(Vec<[f32; 2]>);

impl Reel {
    pub fn new(seconds: f32) -> Self {
        Self(vec![[0.0; 2]; (seconds * RATE as f32) as usize + 1])
    }

    pub fn add(&mut self, at: f32, tone: Tone) {
        let (length, attack) = (
            (tone.seconds * RATE as f32) as usize,
            (tone.attack * RATE as f32).recip(),
        );
        let (mut step, bend) = (
            tone.hz / RATE as f32,
            math::pow(tone.slide, (length as f32).recip()),
        );
        let (mut phase, mut filtered, mut held, mut noise) =
            (0.0_f32, 0.0, 0.0, Rng::new(at.to_bits().into()));
        let mut place = (at * RATE as f32) as usize % self.0.len();
        for index in 0..length {
            (phase, step) = (phase + step, step * bend);
            if phase >= 1.0 {
                (phase, held) = (phase - 1.0, noise.between(-1.0, 1.0));
            }
            let ramp = 2.0 * phase - 1.0;
            let raw = match tone.wave {
                Wave::Sine => 4.0 * ramp * (1.0 - ramp.abs()),
                Wave::Triangle => 2.0 * ramp.abs() - 1.0,
                Wave::Pulse => {
                    if phase < 0.3 {
                        0.7
                    } else {
                        -0.3
                    }
                }
                Wave::Saw => ramp,
                Wave::Noise => held,
            };
            filtered += (raw - filtered) * tone.brightness;
            let left = 1.0 - index as f32 / length as f32;
            let sample = filtered * tone.volume * (index as f32 * attack).min(1.0) * left * left;
            self.0[place][0] += sample * (1.0 - tone.pan);
            self.0[place][1] += sample * (1.0 + tone.pan);
            place = if place + 1 == self.0.len() {
                0
            } else {
                place + 1
            };
        }
    }

    /// Adds two fading repeats, which cross from side to side.
    pub fn echo(&mut self, seconds: f32) {
        let mut copy = self.0.clone();
        for gain in [0.33, 0.12] {
            copy.rotate_right((seconds * RATE as f32) as usize);
            for (frame, repeat) in self.0.iter_mut().zip(&mut copy) {
                repeat.reverse();
                *frame = [frame[0] + repeat[0] * gain, frame[1] + repeat[1] * gain];
            }
        }
    }

    /// Peaks are rounded off rather than clipped.
    pub fn finish(self) -> Result<Sound> {
        Sound::from_samples(
            RATE,
            self.0
                .into_iter()
                .map(|frame| frame.map(|sample| sample / (1.0 + sample * sample).sqrt())),
        )
    }
}

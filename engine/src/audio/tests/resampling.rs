//! What a change of rate or pitch does to tones. Levels are in decibels from the tone's own.

use super::support::{AT_ONCE, mixed, wav};
use crate::audio::{Mixer, Music, Playing, Sound};
use std::f64::consts::TAU;

const OUTPUT_RATE: f64 = Mixer::SAMPLE_RATE as f64;
const AMPLITUDE: f64 = 0.5;
/// A sound starts and ends with a click, which the filter spreads over fewer frames than this.
const EDGE_FRAMES: usize = 400;
const MEASURED_FRAMES: usize = 1200;

/// The documented figures: up to this share of the lower rate, a tone keeps its level within the ripple.
const PASS_BAND: f64 = 0.36;
const RIPPLE_DECIBELS: f64 = 0.1;
const REJECTION_DECIBELS: f64 = -75.0;

#[derive(Clone, Copy, Debug)]
struct Case {
    sample_rate: u32,
    pitch: f32,
}

impl Case {
    const fn new(sample_rate: u32, pitch: f32) -> Self {
        Self { sample_rate, pitch }
    }

    fn played_rate(self) -> f64 {
        f64::from(self.sample_rate) * f64::from(self.pitch)
    }

    /// The middle of what is heard of a sound whose phase, in cycles, is this function of the seconds
    /// for which it has been playing.
    fn hear(self, frames: usize, cycles: impl Fn(f64) -> f64) -> Vec<f64> {
        let seconds = (frames + 2 * EDGE_FRAMES) as f64 / OUTPUT_RATE;
        let recorded = (0..(seconds * self.played_rate()) as usize).map(|index| {
            let sample = AMPLITUDE * (TAU * cycles(index as f64 / self.played_rate())).sin();
            [sample as f32; 2]
        });
        let sound = Sound::from_samples(self.sample_rate, recorded).unwrap();
        let out = mixed(EDGE_FRAMES + frames, |audio| {
            audio.play_with(&sound, Playing::default().pitch(self.pitch));
        });
        out[EDGE_FRAMES..]
            .iter()
            .map(|frame| frame[0].into())
            .collect()
    }
}

const GOING_UP: [Case; 5] = [
    Case::new(8000, 1.0),
    Case::new(22_050, 1.0),
    Case::new(44_100, 1.0),
    Case::new(32_000, 1.25),
    Case::new(48_000, 0.3125),
];
const GOING_DOWN: [Case; 4] = [
    Case::new(96_000, 1.0),
    Case::new(88_200, 1.0),
    Case::new(44_100, 1.5),
    Case::new(48_000, 5.125),
];

fn decibels(samples: &[f64]) -> f64 {
    let squares: f64 = samples.iter().map(|sample| sample * sample).sum();
    let tone_power = AMPLITUDE * AMPLITUDE / 2.0;
    10.0 * (squares / samples.len() as f64 / tone_power).log10()
}

/// What is left of a tone, and all else that is heard with it. A delay counts as the latter.
struct Heard {
    tone: f64,
    rest: f64,
}

fn hear_tone(case: Case, hz: f64) -> Heard {
    let out = case.hear(MEASURED_FRAMES, |seconds| hz * seconds);
    let pure =
        |index: usize| AMPLITUDE * (TAU * hz * (EDGE_FRAMES + index) as f64 / OUTPUT_RATE).sin();
    let shared: f64 = (0..out.len()).map(|index| out[index] * pure(index)).sum();
    let own: f64 = (0..out.len()).map(|index| pure(index).powi(2)).sum();
    let gain = shared / own;
    let rest: Vec<_> = (0..out.len())
        .map(|index| out[index] - gain * pure(index))
        .collect();
    Heard {
        tone: 20.0 * gain.log10(),
        rest: decibels(&rest),
    }
}

#[test]
fn a_tone_keeps_its_level_in_the_pass_band_and_gains_no_other_tone_anywhere() {
    for case in GOING_UP.into_iter().chain(GOING_DOWN) {
        for share in [0.02, 0.2, PASS_BAND, 0.43, 0.495] {
            let Heard { tone, rest } = hear_tone(case, share * case.played_rate().min(OUTPUT_RATE));
            assert!(rest < REJECTION_DECIBELS, "{case:?} at {share}: {rest}");
            if share <= PASS_BAND {
                assert!(tone.abs() < RIPPLE_DECIBELS, "{case:?} at {share}: {tone}");
            }
        }
    }
}

#[test]
fn a_sweep_above_half_the_output_rate_is_not_heard() {
    const FRAMES: usize = 6000;
    for case in GOING_DOWN {
        let lowest = OUTPUT_RATE / 2.0;
        let seconds = (FRAMES + 2 * EDGE_FRAMES) as f64 / OUTPUT_RATE;
        let hz_a_second = (case.played_rate() / 2.0 - lowest) / seconds;
        let out = case.hear(FRAMES, |t| lowest * t + hz_a_second * t * t / 2.0);
        let loudest = out.chunks(100).map(decibels).fold(f64::MIN, f64::max);
        assert!(loudest < REJECTION_DECIBELS, "{case:?}: {loudest}");
    }
}

#[test]
fn at_the_mixers_rate_every_bit_is_kept() {
    let frames: Vec<_> = (1..300).map(|index| [1.0 / index as f32, -0.3]).collect();
    for case in [Case::new(48_000, 1.0), Case::new(24_000, 2.0)] {
        let sound = Sound::from_samples(case.sample_rate, frames.clone()).unwrap();
        let out = mixed(300, |audio| {
            audio.play_with(&sound, Playing::default().pitch(case.pitch));
        });
        assert_eq!(out[..299], frames);
        assert_eq!(out[299], [0.0; 2]);
    }
}

#[test]
fn a_sound_lasts_exactly_as_long_at_any_rate() {
    for (sample_rate, recorded, heard) in [
        (44_100, 441, 480),
        (44_100, 442, 482),
        (8000, 1, 6),
        (96_000, 1001, 501),
        (384_000, 1, 1),
        (96_000, 0, 0),
    ] {
        let sound = Sound::from_samples(sample_rate, vec![[0.5; 2]; recorded]).unwrap();
        let out = mixed(600, |audio| audio.play(&sound));
        let sounding = out.iter().take_while(|frame| frame[0] > 0.0).count();
        assert_eq!(sounding, heard, "{recorded} frames at {sample_rate} Hz");
        assert!(out[heard..].iter().all(|frame| *frame == [0.0; 2]));
    }
}

#[test]
fn resampled_music_loops_with_no_seam_and_no_drift() {
    /// Where a plain WAV file has its sample rate.
    const RATE_BYTES: std::ops::Range<usize> = 24..28;
    for sample_rate in [44_100_u32, 88_200] {
        // Three cycles in a hundredth of a second.
        let length = sample_rate / 100;
        let tone = |index| 16_384.0 * (TAU * 3.0 * f64::from(index) / f64::from(length)).sin();
        let samples: Vec<_> = (0..length)
            .map(|index| tone(index).round() as i16)
            .collect();
        let mut file = wav(&samples);
        file[RATE_BYTES].copy_from_slice(&sample_rate.to_le_bytes());

        let music = Music::from_bytes(&file).unwrap();
        let out = mixed(20_000, |audio| audio.music(Some(&music), AT_ONCE));
        for (index, frame) in out.iter().enumerate().skip(EDGE_FRAMES) {
            let expected = 0.5 * (TAU * 300.0 * index as f64 / OUTPUT_RATE).sin();
            assert!(
                (f64::from(frame[0]) - expected).abs() < 2e-4,
                "frame {index}"
            );
        }
    }
}

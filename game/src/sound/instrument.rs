//! The band's pitched instruments.
//!
//! Each is one cycle of a wave, summed from *harmonics*: sines at whole multiples of the note's
//! frequency. A note starts bright, and mellows as its upper harmonics die away.

use super::timbres::{self, Timbre};
use std::f32::consts::TAU;

/// A cycle has two to this power of samples.
const CYCLE_BITS: u32 = 9;
const CYCLE_SAMPLES: usize = 1 << CYCLE_BITS;
/// In the mellow wave, each harmonic keeps this share of what the one below it keeps.
const MELLOWING: f32 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Instrument {
    Square,
    Saw,
    Brass,
    Violin,
    Reed,
    Flute,
    Organ,
    Strings,
    Choir,
    Piano,
    Harp,
    Harpsichord,
    Bell,
    Marimba,
    Bass,
}

impl Instrument {
    /// In the order of their numbers.
    pub const ALL: [Self; 15] = [
        Self::Square,
        Self::Saw,
        Self::Brass,
        Self::Violin,
        Self::Reed,
        Self::Flute,
        Self::Organ,
        Self::Strings,
        Self::Choir,
        Self::Piano,
        Self::Harp,
        Self::Harpsichord,
        Self::Bell,
        Self::Marimba,
        Self::Bass,
    ];

    pub fn timbre(self) -> &'static Timbre {
        match self {
            Self::Square => &timbres::SQUARE,
            Self::Saw => &timbres::SAW,
            Self::Brass => &timbres::BRASS,
            Self::Violin => &timbres::VIOLIN,
            Self::Reed => &timbres::REED,
            Self::Flute => &timbres::FLUTE,
            Self::Organ => &timbres::ORGAN,
            Self::Strings => &timbres::STRINGS,
            Self::Choir => &timbres::CHOIR,
            Self::Piano => &timbres::PIANO,
            Self::Harp => &timbres::HARP,
            Self::Harpsichord => &timbres::HARPSICHORD,
            Self::Bell => &timbres::BELL,
            Self::Marimba => &timbres::MARIMBA,
            Self::Bass => &timbres::BASS,
        }
    }
}

/// One cycle of an instrument's wave, both bright and mellow. All bright ones have the same power.
pub struct Cycle {
    /// The first comes again at the end.
    samples: [CycleSample; CYCLE_SAMPLES + 1],
}

#[derive(Clone, Copy, Default)]
struct CycleSample {
    mellow: f32,
    /// What the bright wave has on top of that.
    edge: f32,
}

impl Cycle {
    pub fn of(instrument: Instrument) -> Self {
        let harmonics = instrument.timbre().harmonics;
        let power: f32 = harmonics.iter().map(|strength| strength * strength).sum();
        let mut samples = [CycleSample::default(); CYCLE_SAMPLES + 1];
        let mut kept = 1.0;
        for (index, strength) in harmonics.iter().enumerate() {
            let radians_per_sample = TAU * (index + 1) as f32 / CYCLE_SAMPLES as f32;
            // Harmonics that all started together would add up to a tall, narrow peak.
            let head_start = (index * index) as f32;
            for (place, sample) in samples.iter_mut().enumerate() {
                let sine = (place as f32 * radians_per_sample + head_start).sin();
                let level = sine * strength / power.sqrt();
                sample.mellow += level * kept;
                sample.edge += level * (1.0 - kept);
            }
            kept *= MELLOWING;
        }
        Self { samples }
    }

    /// The whole range of `phase` is one cycle.
    #[inline]
    pub fn sample(&self, phase: u32, brightness: f32) -> f32 {
        let index = (phase >> (u32::BITS - CYCLE_BITS)) as usize;
        let past = (phase << CYCLE_BITS) as f32 / u32::MAX as f32;
        let before = self.samples[index].mellow + self.samples[index].edge * brightness;
        let after = self.samples[index + 1].mellow + self.samples[index + 1].edge * brightness;
        before + (after - before) * past
    }
}

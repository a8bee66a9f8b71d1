//! The band's drums.

use super::synth::{Tone, Wave, render};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drum {
    Kick,
    Snare,
    HiHat,
    OpenHat,
    Tom,
    WoodBlock,
    LowBlock,
    Cymbal,
}

impl Drum {
    /// In the order of their numbers.
    pub const ALL: [Self; 8] = [
        Self::Kick,
        Self::Snare,
        Self::HiHat,
        Self::OpenHat,
        Self::Tom,
        Self::WoodBlock,
        Self::LowBlock,
        Self::Cymbal,
    ];

    pub fn samples(self) -> Vec<f32> {
        match self {
            Self::Kick => render(&[
                Tone::new(Wave::Sine, 115.0, 0.18, 0.22).sliding(0.28),
                Tone::new(Wave::Sine, 420.0, 0.02, 0.06).sliding(0.3),
            ]),
            Self::Snare => render(&[
                Tone::new(Wave::Noise, 11_000.0, 0.16, 0.12).filtered(0.6),
                Tone::new(Wave::Triangle, 220.0, 0.09, 0.1).sliding(0.7),
            ]),
            Self::HiHat => render(&[hiss(0.045, 0.055)]),
            Self::OpenHat => render(&[hiss(0.2, 0.045)]),
            Self::Tom => render(&[Tone::new(Wave::Sine, 165.0, 0.24, 0.14).sliding(0.55)]),
            Self::WoodBlock => block(1250.0),
            Self::LowBlock => block(830.0),
            Self::Cymbal => render(&[hiss(1.3, 0.06), Tone::new(Wave::Noise, 9000.0, 0.6, 0.03)]),
        }
    }

    /// From -1, left, to 1, right.
    pub fn pan(self) -> f32 {
        match self {
            Self::Kick | Self::Snare => 0.0,
            Self::HiHat | Self::OpenHat => 0.3,
            Self::Tom | Self::Cymbal => -0.25,
            // A metronome's arm swings from side to side.
            Self::WoodBlock => -0.5,
            Self::LowBlock => 0.5,
        }
    }
}

fn hiss(seconds: f32, volume: f32) -> Tone {
    Tone::new(Wave::Hiss, 1.0, seconds, volume).filtered(0.6)
}

fn block(hz: f32) -> Vec<f32> {
    // A block's overtone is no harmonic, which is why it knocks and does not ring.
    let overtone = Tone::new(Wave::Sine, hz * 2.6, 0.02, 0.05);
    let body = Tone::new(Wave::Sine, hz, 0.055, 0.14);
    render(&[body.swelling(0.0005), overtone.swelling(0.0005)])
}

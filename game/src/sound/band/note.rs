//! One note while it sounds. Its envelope and pitch are worked out once a block.

use crate::sound::instrument::{Cycle, Instrument};
use crate::sound::synth::{SAMPLE_RATE, hz};
use crate::sound::timbres::Timbre;
use std::f32::consts::{LN_2, TAU};
use tierce::audio::SynthBlock;

pub const BLOCK_FRAMES: usize = size_of::<SynthBlock>() / size_of::<[f32; 2]>();
pub const BLOCK_SECONDS: f32 = BLOCK_FRAMES as f32 / SAMPLE_RATE;

/// By what share a hundredth of a semitone changes a frequency.
const CENT: f32 = LN_2 / 1200.0;
const VIBRATO_HZ: f32 = 5.5;
/// Vibrato grows over this time, so that short notes have none.
const VIBRATO_ONSET_SECONDS: f32 = 0.4;
/// The second oscillator is the weaker, so that the two never cancel.
const CHORUS_SHARE: f32 = 0.3;
/// A sour note's oscillators are this much further apart, and it wavers this much more.
const SOUR_CHORUS_CENTS: f32 = 55.0;
const SOUR_VIBRATO_CENTS: f32 = 40.0;
/// A note that has been let go ends at this share of its volume.
const INAUDIBLE: f32 = 0.01;

/// A note to be played.
#[derive(Clone, Copy)]
pub struct Strike {
    pub instrument: Instrument,
    pub pitch: i32,
    pub seconds: f32,
    pub volume: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// The echo's voice that it belongs to, if any.
    pub voice: Option<usize>,
}

/// What a voice does to all of its notes.
#[derive(Clone, Copy)]
pub struct Expression {
    pub gain: f32,
    /// From 0, in tune, to 1.
    pub sourness: f32,
}

impl Expression {
    pub const PLAIN: Self = Self {
        gain: 1.0,
        sourness: 0.0,
    };
}

pub struct SoundingNote {
    pub strike: Strike,
    cycle: &'static Cycle,
    timbre: &'static Timbre,
    /// How far a phase moves in a frame, when it is in tune.
    stride: f32,
    phase: u32,
    chorus_phase: u32,
    age_seconds: f32,
    /// From 1 towards 0, from its start.
    decay: f32,
    /// From 1 towards 0, from when it is let go.
    release: f32,
    /// What the last block ended at.
    level: f32,
}

impl SoundingNote {
    pub fn new(strike: Strike, cycle: &'static Cycle) -> Self {
        Self {
            strike,
            cycle,
            timbre: strike.instrument.timbre(),
            stride: hz(strike.pitch) / SAMPLE_RATE * u32::MAX as f32,
            phase: 0,
            chorus_phase: 0,
            age_seconds: 0.0,
            decay: 1.0,
            release: 1.0,
            level: 0.0,
        }
    }

    pub fn let_go(&mut self) {
        self.strike.seconds = 0.0;
    }

    pub fn is_over(&self) -> bool {
        self.release == 0.0
    }

    pub fn add_to(&mut self, block: &mut SynthBlock, expression: Expression) {
        let timbre = self.timbre;
        let goal = self.advance_envelope() * self.strike.volume * expression.gain;
        let level_per_frame = (goal - self.level) / BLOCK_FRAMES as f32;
        let brightness = timbre.brightness + (1.0 - timbre.brightness) * self.decay * self.decay;

        let stride = self.stride * (1.0 + CENT * self.vibrato_cents(expression));
        let chorus_cents = timbre.chorus_cents + SOUR_CHORUS_CENTS * expression.sourness;
        let chorus_stride = (stride * (1.0 - CENT * chorus_cents)) as u32;
        let stride = stride as u32;
        let left_gain = (1.0 - self.strike.pan).sqrt();
        let right_gain = (1.0 + self.strike.pan).sqrt();

        for [left, right] in block {
            self.phase = self.phase.wrapping_add(stride);
            self.chorus_phase = self.chorus_phase.wrapping_add(chorus_stride);
            self.level += level_per_frame;
            let first = self.cycle.sample(self.phase, brightness);
            let second = self.cycle.sample(self.chorus_phase, brightness);
            let sample = (first + (second - first) * CHORUS_SHARE) * self.level;
            *left += sample * left_gain;
            *right += sample * right_gain;
        }
        self.level = goal;
    }

    /// Returns the share of its volume that it has at the end of the next block.
    fn advance_envelope(&mut self) -> f32 {
        let timbre = self.timbre;
        self.age_seconds += BLOCK_SECONDS;
        self.decay *= 1.0 - BLOCK_SECONDS / timbre.decay_seconds;
        if self.age_seconds > self.strike.seconds {
            self.release *= 1.0 - BLOCK_SECONDS / timbre.release_seconds;
        }
        if self.release < INAUDIBLE {
            self.release = 0.0;
        }
        let attack = (self.age_seconds / timbre.attack_seconds).min(1.0);
        let body = timbre.sustain + (1.0 - timbre.sustain) * self.decay;
        attack * body * self.release
    }

    fn vibrato_cents(&self, expression: Expression) -> f32 {
        let onset = (self.age_seconds / VIBRATO_ONSET_SECONDS).min(1.0);
        let depth = self.timbre.vibrato_cents * onset + SOUR_VIBRATO_CENTS * expression.sourness;
        depth * (TAU * VIBRATO_HZ * self.age_seconds).sin()
    }
}

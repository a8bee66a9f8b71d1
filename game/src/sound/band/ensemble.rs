//! All the notes and drums that are sounding.

use super::library::Library;
use super::note::{BLOCK_FRAMES, Expression, SoundingNote, Strike};
use super::podium::VOICES;
use crate::sound::drums::Drum;
use tierce::audio::SynthBlock;

/// Room for the fastest piece with six echoes, whose notes ring on over one another.
pub const MOST_NOTES: usize = 96;
const MOST_STROKES: usize = 16;

/// A drum while it sounds.
struct Stroke {
    samples_left: &'static [f32],
    pan: f32,
    volume: f32,
}

pub struct Ensemble {
    library: &'static Library,
    /// Neither list ever grows past the room that it starts with.
    pub notes: Vec<SoundingNote>,
    strokes: Vec<Stroke>,
}

impl Ensemble {
    pub fn new(library: &'static Library) -> Self {
        Self {
            library,
            notes: Vec::with_capacity(MOST_NOTES),
            strokes: Vec::with_capacity(MOST_STROKES),
        }
    }

    pub fn play(&mut self, strike: Strike) {
        if self.notes.len() < MOST_NOTES {
            let cycle = self.library.cycle(strike.instrument);
            self.notes.push(SoundingNote::new(strike, cycle));
        }
    }

    pub fn beat(&mut self, drum: Drum, volume: f32) {
        if self.strokes.len() < MOST_STROKES {
            self.strokes.push(Stroke {
                samples_left: self.library.drum(drum),
                pan: drum.pan(),
                volume,
            });
        }
    }

    pub fn let_go(&mut self) {
        for note in &mut self.notes {
            note.let_go();
        }
    }

    pub fn add_notes(&mut self, block: &mut SynthBlock, voices: &[Expression; VOICES]) {
        for note in &mut self.notes {
            let expression = match note.strike.voice {
                Some(voice) => voices[voice],
                None => Expression::PLAIN,
            };
            note.add_to(block, expression);
        }
        self.notes.retain(|note| !note.is_over());
    }

    pub fn add_drums(&mut self, block: &mut SynthBlock) {
        for stroke in &mut self.strokes {
            let length = stroke.samples_left.len().min(BLOCK_FRAMES);
            let (samples, rest) = stroke.samples_left.split_at(length);
            let left_gain = stroke.volume * (1.0 - stroke.pan).sqrt();
            let right_gain = stroke.volume * (1.0 + stroke.pan).sqrt();
            for ([left, right], sample) in block.iter_mut().zip(samples) {
                *left += sample * left_gain;
                *right += sample * right_gain;
            }
            stroke.samples_left = rest;
        }
        self.strokes
            .retain(|stroke| !stroke.samples_left.is_empty());
    }
}

//! Major and minor chords. A *pitch* is a MIDI note number, which counts semitones.

use super::line::{OCTAVE, semitones_above_c};
use tierce::{Error, Result};

const FIFTH: i32 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chord {
    /// Semitones above C, less than an octave.
    pub root: i32,
    pub is_minor: bool,
}

impl Chord {
    fn read(name: &str) -> Result<Self> {
        let unknown = || Error::invalid(format_args!("`{name}` is no chord"));
        let mut signs = name.chars();
        let letter = signs.next().and_then(semitones_above_c);
        let root = letter.ok_or_else(unknown)?;
        let is_minor = name.ends_with('m');
        let chord = Self { root, is_minor };
        match signs.as_str() {
            "" | "m" => Ok(chord),
            "b" | "bm" => Ok(chord.transposed(-1)),
            _ => Err(unknown()),
        }
    }

    pub fn transposed(self, semitones: i32) -> Self {
        let root = (self.root + semitones).rem_euclid(OCTAVE);
        Self { root, ..self }
    }

    /// Its three notes, in semitones above the root.
    pub fn intervals(self) -> [i32; 3] {
        let third = if self.is_minor { 3 } else { 4 };
        [0, third, FIFTH]
    }

    /// The pitch of one of its notes, counting up from the first root at or above `lowest`.
    pub fn pitch(self, note: usize, lowest: i32) -> i32 {
        let intervals = self.intervals();
        let root = lowest + (self.root - lowest).rem_euclid(OCTAVE);
        let octaves = (note / intervals.len()) as i32;
        root + intervals[note % intervals.len()] + OCTAVE * octaves
    }

    /// Its notes within the octave from `lowest`, so that they move little from chord to chord.
    pub fn close_pitches(self, lowest: i32) -> [i32; 3] {
        self.intervals()
            .map(|interval| lowest + (self.root + interval - lowest).rem_euclid(OCTAVE))
    }

    pub fn contains(self, pitch: i32) -> bool {
        let interval = (pitch - self.root).rem_euclid(OCTAVE);
        self.intervals().contains(&interval)
    }

    pub fn nearest(self, pitch: i32) -> i32 {
        // No pitch is further than this from a chord of three notes.
        let candidates = [0, -1, 1, -2, 2].map(|semitones| pitch + semitones);
        let found = candidates.into_iter().find(|&near| self.contains(near));
        found.unwrap_or(pitch)
    }
}

/// The chord at each step of a ground.
pub fn read_ground(text: &str, bar_steps: usize) -> Result<Vec<Chord>> {
    let mut ground = Vec::new();
    for bar in text.split('|') {
        let count = bar.split_whitespace().count();
        if !bar_steps.is_multiple_of(count) {
            let cause = format_args!("the chords `{bar}` cannot share a bar");
            return Err(Error::invalid(cause));
        }
        for name in bar.split_whitespace() {
            ground.resize(ground.len() + bar_steps / count, Chord::read(name)?);
        }
    }
    Ok(ground)
}

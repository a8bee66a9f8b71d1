//! Lines of notes, and how melodies and patterns are read into them.

use std::iter::Peekable;
use std::str::Chars;
use tierce::{Error, Result};

/// In semitones.
pub const OCTAVE: i32 = 12;
const MIDDLE_C: i32 = 60;
const STEPS_PER_EIGHTH: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: usize,
    pub steps: usize,
    /// A MIDI note number, or in a pattern the number of a note of the chord.
    pub pitch: i32,
}

impl Note {
    pub fn end(self) -> usize {
        self.start + self.steps
    }
}

/// Notes in order, of which no two sound at once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub notes: Vec<Note>,
    /// Its whole length, with the rests.
    pub steps: usize,
}

impl Line {
    pub fn read_melody(text: &str, bar_steps: usize) -> Result<Self> {
        let mut line = Self::default();
        for bar in text.split('|') {
            let start = line.steps;
            for group in bar.split_whitespace() {
                let mut signs = group.chars().peekable();
                while signs.peek().is_some() {
                    let pitch = read_pitch(&mut signs, bar)?;
                    line.add(pitch, read_length(&mut signs));
                }
            }
            check_bar(bar, line.steps - start, bar_steps)?;
        }
        Ok(line)
    }

    /// Reads a bar of bass or of an arpeggio.
    pub fn read_pattern(text: &str, bar_steps: usize) -> Result<Self> {
        let mut line = Self::default();
        let mut signs = text.chars().filter(|&sign| sign != ' ').peekable();
        while let Some(sign) = signs.next() {
            let mut steps = 1;
            while signs.next_if_eq(&'-').is_some() {
                steps += 1;
            }
            match sign {
                '.' => line.add(None, steps),
                '0'..='5' => line.add(Some(sign as i32 - '0' as i32), steps),
                _ => return Err(unknown_sign(text)),
            }
        }
        check_bar(text, line.steps, bar_steps)?;
        Ok(line)
    }

    fn add(&mut self, pitch: Option<i32>, steps: usize) {
        if let Some(pitch) = pitch {
            self.notes.push(Note {
                start: self.steps,
                steps,
                pitch,
            });
        }
        self.steps += steps;
    }

    pub fn sounding_at(&self, step: usize) -> Option<Note> {
        let index = self.notes.partition_point(|note| note.end() <= step);
        let note = self.notes.get(index).copied();
        note.filter(|note| note.start <= step)
    }

    pub fn starting_at(&self, step: usize) -> Option<Note> {
        self.sounding_at(step).filter(|note| note.start == step)
    }
}

pub fn semitones_above_c(letter: char) -> Option<i32> {
    match letter {
        'C' => Some(0),
        'D' => Some(2),
        'E' => Some(4),
        'F' => Some(5),
        'G' => Some(7),
        'A' => Some(9),
        'B' => Some(11),
        _ => None,
    }
}

/// A rest has no pitch.
fn read_pitch(signs: &mut Peekable<Chars>, bar: &str) -> Result<Option<i32>> {
    if signs.next_if_eq(&'z').is_some() {
        return Ok(None);
    }
    let mut pitch = MIDDLE_C;
    if signs.next_if_eq(&'^').is_some() {
        pitch += 1;
    } else if signs.next_if_eq(&'_').is_some() {
        pitch -= 1;
    }
    let letter = signs.next().ok_or_else(|| unknown_sign(bar))?;
    pitch += semitones_above_c(letter.to_ascii_uppercase()).ok_or_else(|| unknown_sign(bar))?;
    if letter.is_ascii_lowercase() {
        pitch += OCTAVE;
    }
    if signs.next_if_eq(&'\'').is_some() {
        pitch += OCTAVE;
    }
    Ok(Some(pitch))
}

fn read_length(signs: &mut Peekable<Chars>) -> usize {
    match signs.next_if(|sign| matches!(sign, '/' | '2'..='8')) {
        None => STEPS_PER_EIGHTH,
        Some('/') => STEPS_PER_EIGHTH / 2,
        Some(digit) => STEPS_PER_EIGHTH * (digit as usize - '0' as usize),
    }
}

pub fn unknown_sign(bar: &str) -> Error {
    Error::invalid(format_args!("the bar `{}` has an unknown sign", bar.trim()))
}

pub fn check_bar(bar: &str, steps: usize, bar_steps: usize) -> Result<()> {
    if steps == bar_steps {
        return Ok(());
    }
    Err(Error::invalid(format_args!(
        "the bar `{}` has {steps} steps in place of {bar_steps}",
        bar.trim()
    )))
}

//! Turns a piece into a loop of sixteen bars: melody, arpeggio, chords, bass and drums.
//!
//! Time is counted in steps, which are sixteenths of a bar. Pitch is counted in degrees, which are
//! notes of the piece's scale from its key upwards.

use super::pieces::Piece;
use super::synth::{Tone, Track, Wave, hz};
use tierce::audio::Music;
use tierce::prelude::*;

pub const BARS: usize = 16;
const STEPS_PER_BEAT: usize = 4;
const STEPS_PER_BAR: usize = 16;
const STEPS_PER_PHRASE: usize = 2 * STEPS_PER_BAR;
const STEPS: usize = BARS * STEPS_PER_BAR;

const DEGREES_PER_OCTAVE: i32 = 7;
const SEMITONES_PER_OCTAVE: i32 = 12;
const NOTES_PER_CHORD: i32 = 3;

/// The contour of each phrase: one is stated, repeated, answered by another and repeated.
const CONTOURS: [u64; 8] = [0, 0, 1, 0, 2, 2, 1, 3];
const CONTOUR_COUNT: u64 = 4;
/// The melody stays between these degrees, above the accompaniment.
const LOWEST_DEGREE: i32 = 6;
const HIGHEST_DEGREE: i32 = 15;
/// Where the first contour starts. Each of the others starts a degree higher.
const FIRST_DEGREE: i32 = 9;
/// How far the melody may move from note to note. A single degree is twice as likely as two.
const MELODY_MOVES: [i32; 6] = [-2, -1, -1, 1, 1, 2];

/// One of the two voices that play the melody slightly out of tune, which makes it sound wide.
struct LeadVoice {
    detune: f32,
    pan: f32,
}

const LEAD_VOICES: [LeadVoice; 2] = [
    LeadVoice {
        detune: 0.998,
        pan: -0.4,
    },
    LeadVoice {
        detune: 1.002,
        pan: 0.4,
    },
];

/// A place in a pattern where something sounds.
struct Mark {
    step: usize,
    symbol: u8,
}

impl Mark {
    fn digit(&self) -> i32 {
        i32::from(self.symbol - b'0')
    }
}

/// The marks of a pattern, repeated through the whole piece.
fn marks(pattern: &str) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (step, symbol) in pattern.bytes().cycle().take(STEPS).enumerate() {
        if symbol != b'.' {
            marks.push(Mark { step, symbol });
        }
    }
    marks
}

pub fn compose(piece: &Piece) -> Result<Music> {
    let step_seconds = 60.0 / STEPS_PER_BEAT as f32 / piece.beats_per_minute;
    let mut composer = Composer {
        piece,
        step_seconds,
        track: Track::silent(step_seconds * STEPS as f32),
    };
    composer.add_melody();
    composer.add_arpeggio();
    // Only those two parts echo. The rest would turn to mud.
    composer.track.echo(step_seconds * 3.0);
    composer.add_chords();
    composer.add_bass();
    composer.add_drums();
    composer.track.into_sound().map(Music::from)
}

struct Composer<'a> {
    piece: &'a Piece,
    step_seconds: f32,
    track: Track,
}

impl Composer<'_> {
    fn add(&mut self, step: usize, tone: Tone) {
        self.track.add(step as f32 * self.step_seconds, tone);
    }

    fn pitch(&self, degree: i32) -> f32 {
        let octave = degree.div_euclid(DEGREES_PER_OCTAVE);
        let semitones = self.piece.scale[degree.rem_euclid(DEGREES_PER_OCTAVE) as usize];
        hz(self.piece.key + SEMITONES_PER_OCTAVE * octave + semitones)
    }

    /// The degree of a note of the chord that sounds at `step`, counting up through its octaves.
    fn chord_degree(&self, step: usize, note: i32) -> i32 {
        let bar = step / STEPS_PER_BAR;
        let root = self.piece.chords[bar % self.piece.chords.len()];
        let thirds = note % NOTES_PER_CHORD;
        let octaves = note / NOTES_PER_CHORD;
        root + 2 * thirds + DEGREES_PER_OCTAVE * octaves
    }

    fn nearest_chord_degree(&self, step: usize, degree: i32) -> i32 {
        // Eight notes of a chord reach past the melody's highest degree.
        (0..8)
            .map(|note| self.chord_degree(step, note))
            .min_by_key(|candidate| (candidate - degree).abs())
            .unwrap_or(degree)
    }

    /// The melody is a random walk that falls on the chord's notes on the beats. Phrases with the
    /// same contour take the same walk.
    fn add_melody(&mut self) {
        let notes = marks(self.piece.rhythm);
        let mut walk = Rng::new(0);
        let mut degree = 0;
        for (index, &Mark { step, .. }) in notes.iter().enumerate() {
            if step % STEPS_PER_PHRASE == 0 {
                let contour = CONTOURS[step / STEPS_PER_PHRASE];
                walk = Rng::new(self.piece.beats_per_minute as u64 * CONTOUR_COUNT + contour);
                degree = FIRST_DEGREE + contour as i32;
            }
            let choice = walk.below(MELODY_MOVES.len() as u32);
            degree += MELODY_MOVES[choice as usize];
            degree = degree.clamp(LOWEST_DEGREE, HIGHEST_DEGREE);
            if step % STEPS_PER_BEAT == 0 {
                degree = self.nearest_chord_degree(step, degree);
            }

            let next_step = notes.get(index + 1).map_or(STEPS, |next| next.step);
            self.add_melody_note(step, next_step - step, degree);
        }
    }

    fn add_melody_note(&mut self, step: usize, length_steps: usize, degree: i32) {
        // A note rings on into the next.
        let seconds = length_steps as f32 * self.step_seconds * 1.3 + 0.15;
        for voice in LEAD_VOICES {
            let pitch = self.pitch(degree) * voice.detune;
            let tone = Tone {
                attack: 0.012,
                brightness: 0.3,
                pan: voice.pan,
                ..Tone::new(self.piece.lead, pitch, seconds, 0.085)
            };
            self.add(step, tone);
        }
    }

    fn add_arpeggio(&mut self) {
        for mark in marks(self.piece.arpeggio) {
            let pitch = self.pitch(self.chord_degree(mark.step, mark.digit()));
            let on_the_left = mark.step % STEPS_PER_BEAT < STEPS_PER_BEAT / 2;
            let tone = Tone {
                pan: if on_the_left { -0.5 } else { 0.5 },
                ..Tone::new(Wave::Triangle, pitch, self.step_seconds * 2.5, 0.07)
            };
            self.add(mark.step, tone);
        }
    }

    /// Each bar's chord swells and dies away, with its notes spread from left to right.
    fn add_chords(&mut self) {
        for step in (0..STEPS).step_by(STEPS_PER_BAR) {
            for note in 0..NOTES_PER_CHORD {
                let pitch = self.pitch(self.chord_degree(step, note));
                let tone = Tone {
                    attack: self.step_seconds * 4.0,
                    brightness: 0.06,
                    pan: note as f32 * 0.6 - 0.6,
                    ..Tone::new(Wave::Saw, pitch, self.step_seconds * 22.0, 0.055)
                };
                self.add(step, tone);
            }
        }
    }

    fn add_bass(&mut self) {
        for mark in marks(self.piece.bass) {
            let degree = self.chord_degree(mark.step, mark.digit());
            let pitch = self.pitch(degree - 2 * DEGREES_PER_OCTAVE);
            let tone = Tone {
                brightness: 0.09,
                ..Tone::new(Wave::Saw, pitch, self.step_seconds * 2.6, 0.27)
            };
            self.add(mark.step, tone);
        }
    }

    fn add_drums(&mut self) {
        let kick = Tone::new(Wave::Sine, 140.0, 0.17, 0.5).sliding(0.22);
        let snare = Tone::new(Wave::Noise, 7000.0, 0.15, 0.2).sliding(0.5);
        let hi_hat = Tone {
            brightness: 1.0,
            ..Tone::new(Wave::Noise, 15_000.0, 0.04, 0.05)
        };
        for mark in marks(self.piece.drums) {
            let drum = match mark.symbol {
                b'k' => kick,
                b's' => snare,
                _ => hi_hat,
            };
            self.add(mark.step, drum);
        }
    }
}

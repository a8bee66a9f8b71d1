//! The voices that the echoes add, in canon with the melody.

use super::ensemble::Ensemble;
use super::note::{BLOCK_SECONDS, Expression, Strike};
use super::podium::{EchoVoice, VOICES};
use super::stand::Stand;
use crate::sound::instrument::Instrument;
use crate::sound::score::OCTAVE;

const VOLUME: f32 = 0.07;
/// Up to this many voices keep that volume. More of them share the same power.
const FULL_VOICES: f32 = 3.0;
/// A note above this would be shrill, and is sung an octave lower.
const HIGHEST_PITCH: i32 = 93;
const FADE_SECONDS: f32 = 0.35;

/// How one voice differs from the others.
struct Seat {
    phrases_behind: usize,
    instrument: Instrument,
    /// It is played instead in a piece whose lead is that instrument.
    stand_in: Instrument,
    /// A whole number of octaves.
    semitones: i32,
    pan: f32,
}

/// The second player's voices double the first's, in another octave and from elsewhere.
const SEATS: [Seat; VOICES] = [
    Seat {
        phrases_behind: 1,
        instrument: Instrument::Bell,
        stand_in: Instrument::Flute,
        semitones: 0,
        pan: -0.75,
    },
    Seat {
        phrases_behind: 2,
        instrument: Instrument::Reed,
        stand_in: Instrument::Brass,
        semitones: -12,
        pan: 0.75,
    },
    Seat {
        phrases_behind: 3,
        instrument: Instrument::Flute,
        stand_in: Instrument::Marimba,
        semitones: 12,
        pan: 0.3,
    },
    Seat {
        phrases_behind: 1,
        instrument: Instrument::Violin,
        stand_in: Instrument::Saw,
        semitones: -12,
        pan: 0.95,
    },
    Seat {
        phrases_behind: 2,
        instrument: Instrument::Harpsichord,
        stand_in: Instrument::Piano,
        semitones: 0,
        pan: -0.95,
    },
    Seat {
        phrases_behind: 3,
        instrument: Instrument::Square,
        stand_in: Instrument::Organ,
        semitones: -12,
        pan: -0.35,
    },
];

pub struct Voices {
    pub expressions: [Expression; VOICES],
    /// Which of them were singing at the last step.
    were_singing: [bool; VOICES],
}

impl Voices {
    pub fn new() -> Self {
        let silent = Expression {
            gain: 0.0,
            sourness: 0.0,
        };
        Self {
            expressions: [silent; VOICES],
            were_singing: [false; VOICES],
        }
    }

    /// Moves each voice one block nearer to what its echo is.
    pub fn fade(&mut self, echoes: &[Option<EchoVoice>; VOICES]) {
        let count = echoes.iter().flatten().count() as f32;
        let gain = (FULL_VOICES / count.max(FULL_VOICES)).sqrt();
        for (expression, echo) in self.expressions.iter_mut().zip(echoes) {
            let Some(echo) = echo else {
                approach(&mut expression.gain, 0.0);
                continue;
            };
            approach(&mut expression.gain, gain);
            approach(&mut expression.sourness, f32::from(echo.is_turned));
        }
    }

    pub fn play_step(
        &mut self,
        stand: &Stand,
        echoes: &[Option<EchoVoice>; VOICES],
        ensemble: &mut Ensemble,
    ) {
        for (index, seat) in SEATS.iter().enumerate() {
            let was_singing = self.were_singing[index];
            self.were_singing[index] = echoes[index].is_some();
            let Some(echo) = echoes[index] else {
                continue;
            };
            let round = stand.round();
            let Some(note) = round.echo_at(stand.step, echo.kind, seat.phrases_behind) else {
                continue;
            };
            // A new voice joins in the middle of a note, so that it answers the call at once.
            if was_singing && note.start != stand.step {
                continue;
            }
            let piece = stand.score.piece;
            let is_taken = seat.instrument == piece.lead;
            let mut pitch = note.pitch + piece.transpose + seat.semitones;
            if pitch > HIGHEST_PITCH {
                pitch -= OCTAVE;
            }
            ensemble.play(Strike {
                instrument: if is_taken {
                    seat.stand_in
                } else {
                    seat.instrument
                },
                pitch,
                seconds: stand.held_seconds(note.end() - stand.step),
                volume: VOLUME,
                pan: seat.pan,
                voice: Some(index),
            });
        }
    }
}

/// Moves a level between 0 and 1 by one block's share of a fade.
pub fn approach(level: &mut f32, goal: f32) {
    let most = BLOCK_SECONDS / FADE_SECONDS;
    *level += (goal - *level).clamp(-most, most);
}

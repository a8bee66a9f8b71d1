//! A place in a score, and what the band plays there before any echo joins in.

use super::ensemble::Ensemble;
use super::note::Strike;
use crate::sound::drums::Drum;
use crate::sound::instrument::Instrument;
use crate::sound::score::{Chord, Dynamic, Line, OCTAVE, Round, Score, Section};

const MELODY_VOLUME: f32 = 0.095;
const DOUBLING_VOLUME: f32 = 0.05;
const PAD_VOLUME: f32 = 0.022;
const PAD_PANS: [f32; 3] = [-0.6, 0.0, 0.6];
/// The pitch at which the pad's octave starts, just below the melody.
const PAD_LOWEST: i32 = 55;

/// A part that plays a pattern of the chord's notes.
struct Accompanist {
    /// The lowest pitch that the chord's root may have.
    lowest: i32,
    volume: f32,
    /// Its notes come from this far left and right in turn.
    spread: f32,
}

const BASS: Accompanist = Accompanist {
    lowest: 34,
    volume: 0.1,
    spread: 0.0,
};
const ARPEGGIO: Accompanist = Accompanist {
    lowest: 50,
    volume: 0.036,
    spread: 0.4,
};

/// A note is let go this share of a step early, so that one that is repeated is heard twice.
const BREATH: f32 = 0.3;
/// The least dynamic at which each line of drums plays.
const DRUMS_FROM: [Dynamic; 3] = [Dynamic::Intro, Dynamic::Medium, Dynamic::Loud];
/// The last steps before a loud section.
const FILL: [Drum; 4] = [Drum::Snare, Drum::Snare, Drum::Tom, Drum::Tom];
/// How hard a drum is struck between beats.
const OFFBEAT_VOLUME: f32 = 0.7;

pub struct Stand {
    pub score: &'static Score,
    pub section: usize,
    /// Counted from the start of the section.
    pub step: usize,
}

impl Stand {
    fn current(&self) -> Section {
        self.score.sections[self.section]
    }

    pub fn round(&self) -> &'static Round {
        &self.score.rounds[self.current().round]
    }

    /// As it sounds, in the piece's key.
    pub fn chord(&self) -> Chord {
        let written = self.round().chord_at(self.step);
        written.transposed(self.score.piece.transpose)
    }

    pub fn held_seconds(&self, steps: usize) -> f32 {
        (steps as f32 - BREATH) * self.score.step_seconds()
    }

    pub fn advance(&mut self) {
        self.step += 1;
        if self.step == self.current().steps {
            self.step = 0;
            self.section = self.score.section_after(self.section);
        }
    }

    pub fn play_step(&self, ensemble: &mut Ensemble) {
        let score = self.score;
        self.play_melody(ensemble);
        self.play_pad(ensemble);
        self.play_pattern(&score.bass, Instrument::Bass, &BASS, ensemble);
        self.play_pattern(&score.arpeggio, score.piece.ripple, &ARPEGGIO, ensemble);
        self.play_drums(ensemble);
    }

    fn strike(&self, instrument: Instrument, pitch: i32, steps: usize, volume: f32) -> Strike {
        Strike {
            instrument,
            pitch,
            seconds: self.held_seconds(steps),
            volume,
            pan: 0.0,
            voice: None,
        }
    }

    fn play_melody(&self, ensemble: &mut Ensemble) {
        let Some(note) = self.round().melody.starting_at(self.step) else {
            return;
        };
        let piece = self.score.piece;
        let dynamic = self.current().dynamic;
        let instrument = match dynamic {
            Dynamic::Intro => return,
            Dynamic::Soft => piece.second,
            Dynamic::Medium | Dynamic::Loud | Dynamic::Full => piece.lead,
        };
        let pitch = note.pitch + piece.transpose;
        ensemble.play(self.strike(instrument, pitch, note.steps, MELODY_VOLUME));
        if dynamic == Dynamic::Full {
            ensemble.play(self.strike(piece.second, pitch - OCTAVE, note.steps, DOUBLING_VOLUME));
        }
    }

    fn play_pad(&self, ensemble: &mut Ensemble) {
        let round = self.round();
        let is_new_chord = self.step == 0 || round.steps_left_in_chord(self.step - 1) == 1;
        if !is_new_chord {
            return;
        }
        let steps = round.steps_left_in_chord(self.step);
        let pitches = self.chord().close_pitches(PAD_LOWEST);
        for (pitch, pan) in pitches.into_iter().zip(PAD_PANS) {
            let strike = self.strike(self.score.piece.pad, pitch, steps, PAD_VOLUME);
            ensemble.play(Strike { pan, ..strike });
        }
    }

    fn play_pattern(
        &self,
        pattern: &Line,
        instrument: Instrument,
        part: &Accompanist,
        ensemble: &mut Ensemble,
    ) {
        let Some(note) = pattern.starting_at(self.step % pattern.steps) else {
            return;
        };
        let pitch = self.chord().pitch(note.pitch as usize, part.lowest);
        let steps = note.steps.min(self.round().steps_left_in_chord(self.step));
        let side = if note.pitch % 2 == 0 { -1.0 } else { 1.0 };
        ensemble.play(Strike {
            pan: side * part.spread,
            ..self.strike(instrument, pitch, steps, part.volume)
        });
    }

    fn play_drums(&self, ensemble: &mut Ensemble) {
        let section = self.current();
        let meter = self.score.piece.meter;
        if self.step == 0 && section.dynamic >= Dynamic::Loud {
            ensemble.beat(Drum::Cymbal, 1.0);
        }

        let next = self.score.sections[self.score.section_after(self.section)];
        let steps_left = section.steps - self.step;
        let is_filling = next.dynamic >= Dynamic::Loud && steps_left <= FILL.len();
        if is_filling {
            ensemble.beat(FILL[FILL.len() - steps_left], OFFBEAT_VOLUME);
        }

        let is_on_beat = self.step.is_multiple_of(meter.beat);
        let volume = if is_on_beat { 1.0 } else { OFFBEAT_VOLUME };
        // A fill takes the place of all but the first line.
        let dynamic = if is_filling {
            Dynamic::Soft
        } else {
            section.dynamic
        };
        for (line, least) in self.score.drums.iter().zip(DRUMS_FROM) {
            if dynamic >= least
                && let Some(drum) = line[self.step % meter.bar]
            {
                ensemble.beat(drum, volume);
            }
        }
    }
}

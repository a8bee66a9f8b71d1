//! Reads a written piece into a score, which can be played without more work.

use super::canon::{inversion, retrograde, steps_left_in_chord};
use super::chord::{Chord, read_ground};
use super::line::{Line, Note, check_bar, unknown_sign};
use super::piece::{Meter, Piece, Strain};
use crate::scene::ShipKind;
use crate::sound::drums::Drum;
use tierce::{Error, Result};

/// How much of the band plays a section. Each has all that the one before it has, or more.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Dynamic {
    /// `in`: one pass of the ground, with no melody.
    Intro,
    /// `p`: the second instrument has the melody.
    Soft,
    /// `mf`: the lead has it, and the second line of drums joins.
    Medium,
    /// `f`: all of the drums play.
    Loud,
    /// `ff`: the second instrument doubles the lead an octave below.
    Full,
}

#[derive(Clone, Copy)]
pub struct Section {
    /// Its place in [`Score::rounds`].
    pub round: usize,
    pub dynamic: Dynamic,
    pub steps: usize,
}

/// A strain, with the lines that the echoes take from it.
pub struct Round {
    /// The chord at each step of a phrase.
    pub ground: Vec<Chord>,
    pub melody: Line,
    retrograde: Line,
    inversion: Line,
}

pub struct Score {
    pub piece: &'static Piece,
    pub rounds: Vec<Round>,
    pub sections: Vec<Section>,
    /// The section that follows the last.
    pub repeat_from: usize,
    pub bass: Line,
    pub arpeggio: Line,
    /// For each line, what is struck at each step of a bar.
    pub drums: Vec<Vec<Option<Drum>>>,
}

impl Round {
    fn read(strain: &Strain, meter: Meter) -> Result<Self> {
        let ground = read_ground(strain.ground, meter.bar)?;
        let melody = Line::read_melody(strain.melody, meter.bar)?;
        if !melody.steps.is_multiple_of(ground.len()) {
            let cause = format_args!("a melody ends in the middle of `{}`", strain.ground);
            return Err(Error::invalid(cause));
        }
        Ok(Self {
            retrograde: retrograde(&melody, &ground, meter),
            inversion: inversion(&melody, &ground, meter),
            ground,
            melody,
        })
    }

    pub fn chord_at(&self, step: usize) -> Chord {
        self.ground[step % self.ground.len()]
    }

    pub fn steps_left_in_chord(&self, step: usize) -> usize {
        steps_left_in_chord(&self.ground, step)
    }

    /// The note of an echo that is some phrases behind, with its start as the echo plays it.
    /// Until the first phrase is due it sings the last ones, as in a round that is under way.
    pub fn echo_at(&self, step: usize, kind: ShipKind, phrases_behind: usize) -> Option<Note> {
        let line = match kind {
            ShipKind::Canon => &self.melody,
            ShipKind::Retrograde => &self.retrograde,
            ShipKind::Inversion => &self.inversion,
        };
        let delay = phrases_behind * self.ground.len() % line.steps;
        let mut note = line.sounding_at((step + line.steps - delay) % line.steps)?;
        note.start = (note.start + delay) % line.steps;
        Some(note)
    }
}

impl Score {
    pub fn read(piece: &'static Piece) -> Result<Self> {
        Self::read_parts(piece)
            .map_err(|cause| Error::invalid(format_args!("the piece {}: {cause}", piece.name)))
    }

    fn read_parts(piece: &'static Piece) -> Result<Self> {
        let bar_steps = piece.meter.bar;
        let mut score = Self {
            piece,
            rounds: Vec::new(),
            sections: Vec::new(),
            repeat_from: 0,
            bass: Line::read_pattern(piece.bass, bar_steps)?,
            arpeggio: Line::read_pattern(piece.arpeggio, bar_steps)?,
            drums: Vec::new(),
        };
        for strain in piece.strains {
            score.rounds.push(Round::read(strain, piece.meter)?);
        }
        for line in piece.drums {
            score.drums.push(read_drums(line, bar_steps)?);
        }
        for word in piece.form.split_whitespace() {
            if word == "|:" {
                score.repeat_from = score.sections.len();
            } else if let Some(section) = read_section(word, &score.rounds) {
                score.sections.push(section);
            } else {
                return Err(Error::invalid(format_args!("`{word}` is no section")));
            }
        }
        if score.repeat_from == score.sections.len() {
            return Err(Error::invalid("its form has nothing to repeat"));
        }
        Ok(score)
    }

    pub fn step_seconds(&self) -> f32 {
        60.0 / self.piece.beats_per_minute / self.piece.meter.beat as f32
    }

    pub fn section_after(&self, section: usize) -> usize {
        if section + 1 < self.sections.len() {
            section + 1
        } else {
            self.repeat_from
        }
    }
}

fn read_section(word: &str, rounds: &[Round]) -> Option<Section> {
    let (letter, mark) = word.split_once(':')?;
    let round = "ABCDEFGH".find(letter)?;
    let dynamic = match mark {
        "in" => Dynamic::Intro,
        "p" => Dynamic::Soft,
        "mf" => Dynamic::Medium,
        "f" => Dynamic::Loud,
        "ff" => Dynamic::Full,
        _ => return None,
    };
    let steps = match dynamic {
        Dynamic::Intro => rounds.get(round)?.ground.len(),
        _ => rounds.get(round)?.melody.steps,
    };
    Some(Section {
        round,
        dynamic,
        steps,
    })
}

fn read_drums(bar: &str, bar_steps: usize) -> Result<Vec<Option<Drum>>> {
    let mut strokes = Vec::new();
    for sign in bar.chars() {
        let drum = match sign {
            ' ' => continue,
            '.' => None,
            'k' => Some(Drum::Kick),
            's' => Some(Drum::Snare),
            'h' => Some(Drum::HiHat),
            'o' => Some(Drum::OpenHat),
            't' => Some(Drum::Tom),
            'w' => Some(Drum::WoodBlock),
            'b' => Some(Drum::LowBlock),
            _ => return Err(unknown_sign(bar)),
        };
        strokes.push(drum);
    }
    check_bar(bar, strokes.len(), bar_steps)?;
    Ok(strokes)
}

//! A piece as it is written.

use crate::sound::instrument::Instrument;

pub struct Piece {
    pub name: &'static str,
    pub meter: Meter,
    pub beats_per_minute: f32,
    /// By how many semitones it sounds higher than it is written.
    pub transpose: i32,
    pub strains: &'static [Strain],
    pub form: &'static str,
    /// What plays the melody.
    pub lead: Instrument,
    /// What takes the melody over in soft sections, and doubles it in the loudest.
    pub second: Instrument,
    /// What holds the chords.
    pub pad: Instrument,
    /// What plays the arpeggio.
    pub ripple: Instrument,
    pub arpeggio: &'static str,
    pub bass: &'static str,
    /// The first line always plays, the second from `mf`, and the third from `f`.
    pub drums: &'static [&'static str],
}

pub struct Strain {
    pub ground: &'static str,
    pub melody: &'static str,
}

/// How a bar is divided. Both are counted in steps.
#[derive(Clone, Copy)]
pub struct Meter {
    pub bar: usize,
    pub beat: usize,
}

impl Meter {
    pub const FOUR_FOUR: Self = Self { bar: 16, beat: 4 };
    pub const THREE_FOUR: Self = Self { bar: 12, beat: 4 };
    pub const SIX_EIGHT: Self = Self { bar: 12, beat: 6 };
}

//! The few numbers and patterns from which each tune is composed.

use super::synth::Wave;

/// The title's tune follows the five stages'.
pub const TITLE: u8 = 5;

/// How many semitones above the key each degree of a scale is.
pub type Scale = [i32; 7];

const MINOR: Scale = [0, 2, 3, 5, 7, 8, 10];
const DORIAN: Scale = [0, 2, 3, 5, 7, 9, 10];
const HARMONIC: Scale = [0, 2, 3, 5, 7, 8, 11];

/// A tune. Its patterns have a mark for each sixteenth of a bar, and a dot is a rest.
pub struct Piece {
    pub beats_per_minute: f32,
    /// The key's MIDI note.
    pub key: i32,
    pub scale: Scale,
    /// For each of eight bars, the degree of the scale on which its chord is built.
    pub chords: [i32; 8],
    /// What plays the melody.
    pub lead: Wave,
    /// One bar of `k`ick, `s`nare and `h`i-hat.
    pub drums: &'static str,
    /// One bar, in which a digit is a note of the chord.
    pub bass: &'static str,
    /// One bar, written like the bass.
    pub arpeggio: &'static str,
    /// Two bars, with an `x` for each note of the melody.
    pub rhythm: &'static str,
}

pub const PIECES: [Piece; 6] = [
    // Prelude.
    Piece {
        beats_per_minute: 138.0,
        key: 57,
        scale: MINOR,
        chords: [0, 0, 5, 6, 0, 2, 5, 6],
        lead: Wave::Pulse,
        drums: "k.h.s.h.k.h.s.hh",
        bass: "0.0.3.0.0.0.3.2.",
        arpeggio: "0123012301230123",
        rhythm: "x..x..x.x...x.x.x..x..x.x.......",
    },
    // Canon.
    Piece {
        beats_per_minute: 146.0,
        key: 50,
        scale: DORIAN,
        chords: [0, 4, 2, 3, 0, 4, 6, 3],
        lead: Wave::Saw,
        drums: "k.hks.h.k.hks.hs",
        bass: "0..0..3.0..0.2.3",
        arpeggio: "0213243202132432",
        rhythm: "x.x.x...x.x.x...x.x.x.x.x...x...",
    },
    // Nocturne.
    Piece {
        beats_per_minute: 108.0,
        key: 54,
        scale: MINOR,
        chords: [0, 5, 2, 6, 3, 5, 0, 4],
        lead: Wave::Sine,
        drums: "k...h..ks...h.h.",
        bass: "0.....0.2.....3.",
        arpeggio: "0.2.3.4.5.4.3.2.",
        rhythm: "x.....x.x...x...x.....x.x.......",
    },
    // Toccata.
    Piece {
        beats_per_minute: 164.0,
        key: 52,
        scale: HARMONIC,
        chords: [0, 0, 3, 4, 5, 3, 4, 4],
        lead: Wave::Saw,
        drums: "khh.s.hkk.h.s.hs",
        bass: "0030003000300323",
        arpeggio: "3231303132313234",
        rhythm: "xxx.x.x.xxx.x.x.x.x.xxxxx...x...",
    },
    // Coda.
    Piece {
        beats_per_minute: 154.0,
        key: 48,
        scale: MINOR,
        chords: [5, 6, 0, 0, 3, 4, 5, 6],
        lead: Wave::Pulse,
        drums: "k.hhs.khk.hhs.ks",
        bass: "0.030.030.030.23",
        arpeggio: "0234543202345432",
        rhythm: "x..x..x...x.x.x.x..x..x...x.x...",
    },
    // The title.
    Piece {
        beats_per_minute: 92.0,
        key: 57,
        scale: MINOR,
        chords: [0, 5, 2, 6, 0, 5, 3, 4],
        lead: Wave::Triangle,
        drums: "k.......h.......",
        bass: "0.......0.....2.",
        arpeggio: "0.2.3.2.4.2.3.2.",
        rhythm: "x.......x...x...x...............",
    },
];

//! The notation in which the music is written, and what it is read into.
//!
//! # How a piece is built
//!
//! A *ground* is a few bars of chords. A *strain* is a melody over one ground that is repeated, and
//! each pass of the ground carries one *phrase* of it. A piece's *form* lists its *sections*, each
//! of which is a strain at some loudness.
//!
//! On every strong beat a melody has a note of the ground's chord. So any phrase of a strain fits
//! with any other, as in a round, and an echo's voice can follow the melody some phrases behind.
//!
//! # The notation
//!
//! Everything is written in C major or A minor, and the piece's `transpose` moves it to its key.
//! Time is counted in *steps*, which are sixteenth notes. A `|` parts bars, which must be full.
//!
//! | what | example | meaning |
//! | --- | --- | --- |
//! | melody | `A2 ed e2 c2` | `C` to `B` rise from middle C, and `c` to `b` are an octave above. `z` is a rest. |
//! | | `^g _B c'` | A sharp, a flat, and a further octave up. Each holds for one note. |
//! | | `e3 d/c/` | A note is an eighth. A digit multiplies that, and `/` halves it. |
//! | ground | `Am \| F Bb` | Major and minor chords, which share their bar equally. |
//! | bass, arpeggio | `0-.2 3-..` | One bar, a sign for each step. `0`, `1` and `2` are the chord's root, third and fifth, and `3` to `5` the same an octave up. `-` holds and `.` rests. |
//! | drums | `k.h. s.h.` | One bar likewise: `k`ick, `s`nare, `h`i-hat, `o`pen hat, `t`om, and the `w`ood and low `b`locks. |
//! | form | `A:in \|: A:p B:ff` | Strains by letter, with a [`Dynamic`] each. After the last, it goes on from `\|:`. |
//!
//! The example of a melody is the *refrain*, a motif that every theme has somewhere: up a fifth, a
//! step down and back, and down a third.

mod canon;
mod chord;
mod line;
mod piece;
mod reading;
#[cfg(test)]
mod tests;

pub use chord::Chord;
pub use line::{Line, OCTAVE};
pub use piece::{Meter, Piece, Strain};
pub use reading::{Dynamic, Round, Score, Section};

//! What the page says of each mode and difficulty.

use crate::rules::{Difficulty, Mode};

pub fn describe_mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Arcade => "Five stages, and the Maestro at their end.",
        Mode::Endless => "Bosses made from a seed, each harder than the last.",
        _ => "Rewind, slow down and retry. No score is set.",
    }
}

pub fn describe_difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => {
            "Few bullets, five ships, and the longest\nmoment to undo a hit. Start here."
        }
        Difficulty::Normal => "The game as it is meant to be met.\nKeep an echo out.",
        Difficulty::Hard => "Dense, and worth more. Lay your echoes\nwhere you will need cover.",
        Difficulty::Virtuoso => "The most bullets and the most points,\nand always a way through.",
    }
}

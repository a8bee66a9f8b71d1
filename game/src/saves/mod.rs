//! What is kept between runs: options, high scores, solved puzzles and replays.

mod library;
mod options;
mod puzzles;
mod scores;

pub use library::Library;
pub use options::{FULL_VOLUME, LONGEST_NAME, Options};
pub use puzzles::SolvedPuzzles;
pub use scores::{Score, Scores, TABLE_LENGTH, Table};

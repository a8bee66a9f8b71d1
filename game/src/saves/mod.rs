//! What is kept between runs: options, high scores and replays.

mod library;
mod options;
mod scores;

pub use library::Library;
pub use options::{FULL_VOLUME, Options};
pub use scores::{Score, Scores, TABLE_LENGTH, Table};

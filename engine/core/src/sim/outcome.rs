//! How a run stands.

use serde::{Deserialize, Serialize};
use std::fmt;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// The player won.
    Won,
    /// The player lost.
    Lost,
    /// The game is over, and neither word fits.
    Finished,
}

/// A run's score, and its ending if it has one yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The score.
    pub score: i64,
    /// `None` while the game goes on.
    pub ending: Option<Ending>,
}

impl Outcome {
    /// A score, with an ending if the game is over.
    pub fn new(score: i64, ending: Option<Ending>) -> Self {
        Self { score, ending }
    }

    /// A game that goes on.
    pub fn playing(score: i64) -> Self {
        Self::new(score, None)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = match self.ending {
            None => "unfinished",
            Some(Ending::Won) => "won",
            Some(Ending::Lost) => "lost",
            Some(Ending::Finished) => "finished",
        };
        write!(f, "{ending}, score {}", self.score)
    }
}

//! All that the band needs to play, which is made once.

use crate::sound::drums::Drum;
use crate::sound::instrument::{Cycle, Instrument};
use crate::sound::pieces::Theme;
use crate::sound::score::Score;
use std::sync::LazyLock;
use tierce::prelude::*;

pub struct Library {
    scores: Vec<Score>,
    cycles: Vec<Cycle>,
    drums: Vec<Vec<f32>>,
}

/// The library, which is made by the first call.
pub fn library() -> Result<&'static Library> {
    static LIBRARY: LazyLock<Result<Library>> = LazyLock::new(Library::new);
    LIBRARY.as_ref().map_err(Clone::clone)
}

impl Library {
    fn new() -> Result<Self> {
        let mut scores = Vec::new();
        for theme in Theme::ALL {
            scores.push(Score::read(theme.piece())?);
        }
        Ok(Self {
            scores,
            cycles: Instrument::ALL.into_iter().map(Cycle::of).collect(),
            drums: Drum::ALL.into_iter().map(Drum::samples).collect(),
        })
    }

    pub fn score(&self, theme: Theme) -> &Score {
        &self.scores[theme as usize]
    }

    pub fn cycle(&self, instrument: Instrument) -> &Cycle {
        &self.cycles[instrument as usize]
    }

    pub fn drum(&self, drum: Drum) -> &[f32] {
        &self.drums[drum as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_list_is_in_the_order_by_which_it_is_looked_up() {
        for (number, theme) in Theme::ALL.into_iter().enumerate() {
            assert_eq!(theme as usize, number);
        }
        for (number, instrument) in Instrument::ALL.into_iter().enumerate() {
            assert_eq!(instrument as usize, number);
        }
        for (number, drum) in Drum::ALL.into_iter().enumerate() {
            assert_eq!(drum as usize, number);
        }
    }
}

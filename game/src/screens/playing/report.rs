//! What a result tells of a run, and the run's state has forgotten by its end.

use crate::rules::{Game, Grade, Ledger, Mode, Section, Setup};
use tierce::prelude::*;

pub struct Report {
    /// One for each stage of Arcade, or one for the stage that is practised. It is `None` until that
    /// stage has been cleared.
    pub grades: Vec<Option<Grade>>,
    /// Where the points that the run counts for came from. A continue starts the game's own afresh.
    pub ledger: Ledger,
    /// Whether the stages, the puzzle and the patterns are the game's own.
    pub has_own_content: bool,
    /// For how many ticks things moved before the last room was solved.
    room_ticks: u32,
}

impl Report {
    pub fn new(setup: &Setup, has_own_content: bool) -> Self {
        let graded = match setup.plan.mode {
            Mode::Arcade => setup.stages.len(),
            Mode::Practice { .. } => 1,
            Mode::Endless | Mode::Lesson | Mode::Puzzle { .. } => 0,
        };
        Self {
            grades: vec![None; graded],
            ledger: Ledger::default(),
            has_own_content,
            room_ticks: 0,
        }
    }

    /// Call it for every tick, or online for every frame: what it notes lasts longer than a frame's
    /// ticks. After a rewind it forgets what has been taken back.
    pub fn follow(&mut self, run: &Run<Game>) {
        let game = run.state();
        let tally = &game.tally;
        if tally.score() == tally.final_score() {
            self.ledger = tally.ledger;
        }
        let stage = match run.setup().plan.mode {
            Mode::Arcade => game.course.round as usize,
            _ => 0,
        };
        // Winning pays a bonus after the last card has been shown.
        if let Some(grade) = self.grades.get_mut(stage)
            && game.course.section != Section::Done
        {
            *grade = is_cleared(game).then(|| tally.card.grade());
        }
        if game.course.section == Section::Room {
            self.room_ticks = game.timers.clock + 1;
        }
    }

    /// In how many ticks a puzzle has been solved, if it has been.
    pub fn solving_ticks(&self, game: &Game) -> Option<u32> {
        let is_lost = game.tally.ending == Some(Ending::Lost);
        (is_cleared(game) && !is_lost).then_some(self.room_ticks)
    }
}

fn is_cleared(game: &Game) -> bool {
    matches!(game.course.section, Section::Clear | Section::Done)
}

//! What is noted of a run while it is played, and entered in the records at its end.

use super::report::Report;
use crate::rules::{Game, Mode, Plan, RULES, Setup};
use crate::saves::{Score, Table};
use crate::screens::shared::Shared;
use crate::view::Stakes;
use std::path::PathBuf;
use tierce::app::Context;
use tierce::prelude::*;

/// What a run has added to the records.
pub enum Honour {
    HighScore {
        /// Counted from 1.
        place: usize,
        score: Score,
    },
    Solved {
        ticks: u32,
        /// The puzzle's best time until then.
        best_before: Option<u32>,
    },
}

pub struct Scorecard {
    /// The run's replay, as a score links to it: a name in the replay folder, or a whole path.
    pub replay: Option<PathBuf>,
    pub report: Report,
    /// Whether it is still to be entered in the records, if it earns a place there.
    counts: bool,
}

impl Scorecard {
    /// A run with changed stages, puzzles or patterns never counts, whoever has changed them.
    pub fn new(shared: &Shared, setup: &Setup, replay: Option<PathBuf>, counts: bool) -> Self {
        let has_own_content = shared.is_own_content(setup);
        Self {
            replay,
            report: Report::new(setup, has_own_content),
            counts: counts && has_own_content,
        }
    }

    pub fn stakes(&self, shared: &Shared, plan: Plan) -> Stakes {
        if plan.is_practice() || !self.counts {
            return Stakes::Practice;
        }
        let to_beat = shared.scores().to_beat(Table::of(plan));
        Stakes::HighScore { to_beat }
    }

    /// Enters the score or the puzzle's time. A second call does nothing.
    pub fn enter(
        &mut self,
        shared: &Shared,
        context: &Context,
        run: &Run<Game>,
        slowdown: f64,
    ) -> Option<Honour> {
        if !std::mem::take(&mut self.counts) {
            return None;
        }
        let plan = run.setup().plan;
        if let Mode::Puzzle { .. } = plan.mode {
            return self.enter_solution(shared, context, run);
        }
        if plan.is_practice() {
            return None;
        }
        let score = self.score(shared.player(), run, slowdown);
        let place = shared.add_score(context, score.clone())?;
        Some(Honour::HighScore { place, score })
    }

    fn enter_solution(
        &self,
        shared: &Shared,
        context: &Context,
        run: &Run<Game>,
    ) -> Option<Honour> {
        let ticks = self.report.solving_ticks(run.state())?;
        let puzzle = run.setup().rooms.first()?;
        let best_before = shared.best_ticks(puzzle);
        shared.add_solution(context, puzzle, ticks);
        Some(Honour::Solved { ticks, best_before })
    }

    fn score(&self, name: String, run: &Run<Game>, slowdown: f64) -> Score {
        let game = run.state();
        let plan = run.setup().plan;
        let table = Table::of(plan);
        Score {
            endless: table.endless,
            difficulty: table.difficulty,
            rules: RULES,
            name,
            points: game.tally.final_score(),
            ship: plan.ship,
            partner: plan.partner.map(|partner| partner.ship),
            continues: game.tally.continues,
            reached: game.course.round + 1,
            won: game.tally.ending == Some(Ending::Won),
            // Four places keep the file readable.
            slowdown: (slowdown * 1e4).round() / 1e4,
            replay: self.replay.clone(),
        }
    }
}

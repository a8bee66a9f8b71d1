//! The screen of a run being played. It is running, paused or over.
//!
//! The ways to begin one are in `starting`, and what it writes beside the run is in `notices`.

use super::attempt::Attempt;
use super::briefing::Briefing;
use super::company::Company;
use super::pause::{PausePanel, PauseRow};
use super::practice::PracticeAids;
use super::result::{RUN_OUT_TICKS, ResultPanel, ResultRow, rows_after};
use super::scorecard::Honour;
use crate::rules::{Game, Mode};
use crate::screens::options::open_options;
use crate::screens::page::veil;
use crate::screens::shared::Shared;
use crate::screens::theme::play_cue;
use crate::screens::watching::watch;
use crate::view::frame::centered;
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen};
use tierce::input::MenuInput;
use tierce::prelude::*;
use tierce::replay::Playback;
use tierce::ui::Cue;

/// A lost puzzle runs on for only this long, since the next try should not wait.
const PUZZLE_RUN_OUT_TICKS: u32 = 20;

pub(super) enum State {
    Running,
    Paused(PausePanel),
    /// The attempt is finished, unless it is a lost puzzle, which can still be rewound.
    Over(ResultPanel),
}

pub struct Playing {
    pub(super) shared: Rc<Shared>,
    pub(super) attempt: Attempt,
    pub(super) state: State,
    /// The replay that was taken over, at the tick to retry from.
    pub(super) taken_over: Option<Playback<Game>>,
    pub(super) company: Company,
    pub(super) briefing: Briefing,
    pub(super) aids: PracticeAids,
    pub(super) ticks_since_end: u32,
}

impl Playing {
    pub(super) fn is_puzzle(&self) -> bool {
        matches!(self.attempt.plan().mode, Mode::Puzzle { .. })
    }

    fn is_lost_puzzle(&self) -> bool {
        self.is_puzzle() && self.attempt.ending() == Some(Ending::Lost)
    }

    /// The lesson has none, since it has enough to teach.
    pub(super) fn has_aids(&self) -> bool {
        self.attempt.is_practice && self.attempt.plan().mode != Mode::Lesson
    }

    fn pause(&mut self, context: &Context) {
        let rows = PauseRow::all_for(self.attempt.plan().mode);
        self.state = State::Paused(PausePanel::opened(context, rows));
    }

    fn show_result(&mut self, honour: Option<Honour>) {
        let rows = rows_after(self.attempt.run(), &self.shared);
        self.state = State::Over(ResultPanel::new(self.attempt.plan().mode, rows, honour));
    }

    fn update_state(&mut self, context: &mut Context) -> Result<Flow> {
        if matches!(self.state, State::Over(_)) && self.is_puzzle() {
            if PracticeAids::is_retry_pressed(context) {
                return self.retry(context);
            }
            self.allow_rewind_of_lost_puzzle(context);
        }
        match &mut self.state {
            State::Running => self.update_running(context),
            State::Paused(pause) => {
                self.attempt.session.catch_up(context)?;
                match pause.update(context) {
                    Some(row) => self.choose_in_pause(row, context),
                    None => Ok(Flow::Stay),
                }
            }
            State::Over(result) => match result.update(context, &self.shared) {
                Some(row) => self.choose_in_result(row, context),
                None => Ok(Flow::Stay),
            },
        }
    }

    fn allow_rewind_of_lost_puzzle(&mut self, context: &mut Context) {
        if !self.is_lost_puzzle() {
            return;
        }
        PracticeAids::offer_ways_back(context);
        if PracticeAids::is_rewind_held(context) {
            self.state = State::Running;
        }
    }

    fn update_running(&mut self, context: &mut Context) -> Result<Flow> {
        if context.menu() == Some(MenuInput::Pause) || context.lost_focus() {
            play_cue(context.audio(), Cue::Back);
            self.pause(context);
            return Ok(Flow::Stay);
        }
        if self.has_aids() {
            if PracticeAids::is_retry_pressed(context) {
                return self.retry(context);
            }
            let goes_forwards = self.aids.update(context, &mut self.attempt.session);
            if !goes_forwards {
                return Ok(Flow::Stay);
            }
        }
        self.attempt.update(context, &mut self.company)?;
        self.move_ghost()?;
        self.run_out(context)?;
        Ok(Flow::Stay)
    }

    pub(super) fn move_ghost(&mut self) -> Result<()> {
        if let Company::Ghost(ghost) = &mut self.company {
            ghost.keep_up(self.attempt.run().ticks())?;
            self.attempt.session.view_mut().ghost = ghost.ship();
        }
        Ok(())
    }

    /// Shows the result of a game that has been over for long enough.
    fn run_out(&mut self, context: &mut Context) -> Result<()> {
        let Some(ending) = self.attempt.ending() else {
            self.ticks_since_end = 0;
            return Ok(());
        };
        self.ticks_since_end += context.ticks();
        if self.is_lost_puzzle() {
            if self.ticks_since_end > PUZZLE_RUN_OUT_TICKS {
                self.show_result(None);
            }
            return Ok(());
        }
        // In practice a lost game waits, so that the last hit can be rewound too.
        let waits = ending == Ending::Lost && self.has_aids();
        // A solved room has had its pause already.
        let has_run_out =
            self.attempt.plan().mode.has_rooms() || self.ticks_since_end > RUN_OUT_TICKS.into();
        if has_run_out && !waits {
            let honour = self.attempt.finish(&self.shared, context)?;
            self.show_result(honour);
        }
        Ok(())
    }

    fn choose_in_pause(&mut self, row: PauseRow, context: &mut Context) -> Result<Flow> {
        match row {
            PauseRow::GoOn => {
                self.state = State::Running;
                self.attempt.answer_guard.raise();
                Ok(Flow::Stay)
            }
            PauseRow::SkipLesson => self.start_arcade(context),
            PauseRow::StartAgain => self.retry(context),
            PauseRow::Options => Ok(open_options(&self.shared)),
            PauseRow::Leave => self.leave(context),
        }
    }

    /// A run that is left with a high score shows its result first, which asks for a name.
    fn leave(&mut self, context: &mut Context) -> Result<Flow> {
        let honour = self.attempt.finish(&self.shared, context)?;
        if !matches!(honour, Some(Honour::HighScore { .. })) {
            return Ok(Flow::Pop);
        }
        self.show_result(honour);
        Ok(Flow::Stay)
    }

    fn choose_in_result(&mut self, row: ResultRow, context: &mut Context) -> Result<Flow> {
        match row {
            ResultRow::Puzzle(index) => {
                let next =
                    Self::of_rooms(Rc::clone(&self.shared), context, Mode::Puzzle { index })?;
                Ok(Flow::replace(next))
            }
            ResultRow::Arcade => self.start_arcade(context),
            ResultRow::PlayAgain => self.retry(context),
            ResultRow::Watch => {
                let replay = self.attempt.scorecard.replay.as_deref();
                watch(&self.shared, context, replay, Self::take_over)
            }
            ResultRow::Leave => Ok(Flow::Pop),
        }
    }
}

impl Screen for Playing {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        self.attempt.session.view_mut().name_keys(context);
        let was_catching_up = self.attempt.session.is_catching_up();
        let flow = self.update_state(context)?;
        let has_just_caught_up = was_catching_up && !self.attempt.session.is_catching_up();
        if has_just_caught_up && matches!(self.state, State::Running) {
            // The field has been hidden until now, so the player cannot be ready for it.
            self.pause(context);
        }
        Ok(flow)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.attempt.session.draw(canvas);
        centered(canvas, |canvas| {
            if self.attempt.session.is_catching_up() {
                // The field would flicker, as many seconds pass in each frame.
                veil(canvas, 1.0);
            }
            self.draw_aids(canvas);
        });
        match &mut self.state {
            State::Running => {}
            State::Paused(pause) => pause.draw(canvas),
            State::Over(result) => {
                result.draw(canvas, self.attempt.run(), &self.attempt.scorecard.report)
            }
        }
        if matches!(self.state, State::Over(_)) && self.is_lost_puzzle() {
            centered(canvas, |canvas| self.aids.draw_ways_back(canvas));
        }
    }

    fn resume(&mut self, _: &mut Context) -> Result<()> {
        let view = self.attempt.session.view_mut();
        view.use_options(&self.shared.options());
        Ok(())
    }

    fn close(&mut self, context: &mut Context) -> Result<()> {
        self.attempt.finish(&self.shared, context)?;
        Ok(())
    }
}

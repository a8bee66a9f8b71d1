//! The ways in which a run begins: afresh, by taking a replay over, or after another run.

use super::attempt::Attempt;
use super::briefing::Briefing;
use super::company::Company;
use super::partner::RecordedPartner;
use super::pause::{PausePanel, PauseRow};
use super::practice::PracticeAids;
use super::screen::{Playing, State};
use crate::rules::{Game, Mode, Plan};
use crate::saves::Options;
use crate::screens::seeds::{ROOM_SEED, fresh_seed};
use crate::screens::shared::Shared;
use std::rc::Rc;
use tierce::app::{Context, Flow};
use tierce::prelude::*;
use tierce::replay::{Destination, Playback};

impl Playing {
    pub fn new(
        shared: Rc<Shared>,
        context: &mut Context,
        run: Run<Game>,
        company: Company,
    ) -> Result<Self> {
        Self::recorded_to(shared, context, run, None, company)
    }

    /// The lesson or a puzzle, which are the same for everyone.
    pub fn of_rooms(shared: Rc<Shared>, context: &mut Context, mode: Mode) -> Result<Self> {
        let plan = Plan {
            mode,
            ..Plan::default()
        };
        let run = Run::new(shared.content.setup(plan), ROOM_SEED)?;
        Self::new(shared, context, run, Company::None)
    }

    /// Without a file, the replay goes to the replay folder.
    pub fn recorded_to(
        shared: Rc<Shared>,
        context: &mut Context,
        run: Run<Game>,
        file: Option<Destination>,
        company: Company,
    ) -> Result<Self> {
        let attempt = Attempt::start(&shared, run, file)?;
        if attempt.plan().mode == Mode::Lesson {
            shared.change_options(context, Options::note_lesson_met);
        }
        Ok(Self {
            briefing: Briefing::new(&shared, context, attempt.plan()),
            ..Self::running(shared, attempt, company)
        })
    }

    /// Leads to practice from a replay's present tick. It starts paused.
    pub fn take_over(shared: Rc<Shared>, playback: Playback<Game>) -> Result<Flow> {
        let attempt = Attempt::take_over(&shared, &playback)?;
        let company = RecordedPartner::within(&playback).into();
        Ok(Flow::push(Self {
            taken_over: Some(playback),
            state: State::Paused(PausePanel::new(PauseRow::all_for(attempt.plan().mode))),
            ..Self::running(shared, attempt, company)
        }))
    }

    fn running(shared: Rc<Shared>, attempt: Attempt, company: Company) -> Self {
        Self {
            shared,
            attempt,
            state: State::Running,
            taken_over: None,
            company,
            briefing: Briefing::default(),
            aids: PracticeAids::default(),
            ticks_since_end: 0,
        }
    }

    pub(super) fn retry(&mut self, context: &mut Context) -> Result<Flow> {
        self.attempt.finish(&self.shared, context)?;
        let attempt = match &self.taken_over {
            Some(playback) => Attempt::take_over(&self.shared, playback)?,
            None => Attempt::start(&self.shared, self.next_run()?, None)?,
        };
        let company = std::mem::take(&mut self.company);
        let mut again = Self::running(Rc::clone(&self.shared), attempt, company);
        again.taken_over = self.taken_over.take();
        again.briefing = std::mem::take(&mut self.briefing);
        again.aids.is_slow = self.aids.is_slow;
        again.move_ghost()?;
        Ok(Flow::replace(again))
    }

    /// Arcade gets a new seed, unless an earlier run flies in it.
    fn next_run(&self) -> Result<Run<Game>> {
        let run = self.attempt.run();
        if run.setup().plan.mode == Mode::Arcade && matches!(self.company, Company::None) {
            run.restart(fresh_seed())
        } else {
            run.restart(run.seed())
        }
    }

    /// Goes on from the lesson, with the difficulty and the ship that were last chosen.
    pub(super) fn start_arcade(&self, context: &mut Context) -> Result<Flow> {
        let plan = Plan {
            difficulty: self.shared.options().difficulty,
            ship: self.shared.options().ship,
            ..Plan::default()
        };
        let run = Run::new(self.shared.content.setup(plan), fresh_seed())?;
        let arcade = Self::new(Rc::clone(&self.shared), context, run, Company::None)?;
        Ok(Flow::replace(arcade))
    }
}

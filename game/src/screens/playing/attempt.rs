//! One attempt at a run: its recording from the start, and its score or its time at the end.

use super::answer_guard::AnswerGuard;
use super::company::Company;
use super::replay_file::{ReplayFile, label};
use super::scorecard::{Honour, Scorecard};
use crate::rules::{Game, Plan};
use crate::screens::shared::Shared;
use crate::view::{GameView, Stakes};
use std::time::Duration;
use tierce::app::{Context, Session};
use tierce::prelude::*;
use tierce::replay::{Destination, Playback};

/// How far back practice can rewind.
const REWIND_SPAN: Duration = Duration::from_secs(30);

pub struct Attempt {
    pub session: Session<Game, GameView>,
    pub scorecard: Scorecard,
    pub is_practice: bool,
    pub answer_guard: AnswerGuard,
}

impl Attempt {
    /// Starts a fresh run. It is recorded to `file`, or else to the replay folder.
    pub fn start(shared: &Shared, run: Run<Game>, file: Option<Destination>) -> Result<Self> {
        let plan = run.setup().plan;
        let is_practice = plan.is_practice();
        let recording = match file {
            Some(file) => ReplayFile::to_file(file),
            None => ReplayFile::to_library(shared),
        };
        let counts = !plan.invulnerable;
        let scorecard = Scorecard::new(shared, run.setup(), recording.link, counts);
        let mut view = shared.view()?;
        view.stakes = scorecard.stakes(shared, plan);
        let label = label(shared, run.setup(), is_practice);
        let mut session = Session::new(run, view, label, recording.file)?;
        if is_practice {
            session.keep_history(REWIND_SPAN);
        }
        Ok(Self::new(session, scorecard, is_practice))
    }

    /// Goes on from a replay's present tick, as practice, once its session has caught up.
    pub fn take_over(shared: &Shared, playback: &Playback<Game>) -> Result<Self> {
        let mut view = shared.view()?;
        view.stakes = Stakes::Practice;
        let recording = ReplayFile::to_library(shared);
        let is_practice = true;
        let label = label(shared, playback.run().setup(), is_practice);
        let session =
            Session::take_over_gradually(playback, REWIND_SPAN, view, label, recording.file)?;
        let counts = false;
        let scorecard = Scorecard::new(shared, session.run().setup(), recording.link, counts);
        Ok(Self::new(session, scorecard, is_practice))
    }

    fn new(mut session: Session<Game, GameView>, scorecard: Scorecard, is_practice: bool) -> Self {
        let setup = session.run().setup();
        if setup.plan.partner.is_some() && !setup.plan.has_recorded_partner() {
            session.set_player_count(2);
        }
        Self {
            session,
            scorecard,
            is_practice,
            answer_guard: AnswerGuard::default(),
        }
    }

    pub fn run(&self) -> &Run<Game> {
        self.session.run()
    }

    pub fn plan(&self) -> Plan {
        self.run().setup().plan
    }

    pub fn ending(&self) -> Option<Ending> {
        self.run().state().tally.ending
    }

    /// Runs this frame's ticks.
    pub fn update(&mut self, context: &mut Context, company: &mut Company) -> Result<()> {
        self.session.update_with(context, |run, input| {
            self.scorecard.report.follow(run);
            let input = self.answer_guard.filter(run.state(), input);
            match company {
                Company::Partner(partner) => Ok(partner.steer(run.state(), input)),
                Company::None | Company::Ghost(_) => Ok(input),
            }
        })?;
        self.scorecard.report.follow(self.session.run());
        Ok(())
    }

    /// Completes the replay, and enters the score or the puzzle's time. A second call does nothing.
    pub fn finish(&mut self, shared: &Shared, context: &mut Context) -> Result<Option<Honour>> {
        self.session.finish(context)?;
        let run = self.session.run();
        let slowdown = self.session.slowdown();
        Ok(self.scorecard.enter(shared, context, run, slowdown))
    }
}

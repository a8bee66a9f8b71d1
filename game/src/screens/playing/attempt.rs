//! One attempt at a run: its recording from the start, and its score or its time at the end.

use super::answer_guard::AnswerGuard;
use super::company::Company;
use super::report::Report;
use crate::rules::{Game, Mode, Plan, RULES};
use crate::saves::{Library, Score, Table};
use crate::screens::shared::Shared;
use crate::view::{GameView, Stakes};
use std::path::PathBuf;
use std::time::Duration;
use tierce::app::{Context, Session, run_in_background};
use tierce::prelude::*;
use tierce::replay::{Destination, Label, Playback};

/// How far back practice can rewind.
const REWIND_SPAN: Duration = Duration::from_secs(30);

/// What an attempt has added to the records.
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

pub struct Attempt {
    pub session: Session<Game, GameView>,
    /// Its replay, as a score links to it: a name in the replay folder, or a whole path.
    pub replay: Option<PathBuf>,
    pub is_practice: bool,
    pub report: Report,
    pub answer_guard: AnswerGuard,
    /// Whether it is still to be entered in the records, if it earns a place there.
    counts: bool,
}

impl Attempt {
    /// Starts a fresh run. It is recorded to `file`, or else to the replay folder.
    pub fn start(shared: &Shared, run: Run<Game>, file: Option<Destination>) -> Result<Self> {
        let plan = run.setup().plan;
        let is_practice = plan.is_practice();
        let mut view = shared.view()?;
        view.stakes = if is_practice {
            Stakes::Practice
        } else {
            let to_beat = shared.scores().to_beat(Table::of(plan));
            Stakes::HighScore { to_beat }
        };
        let recording = match file {
            Some(file) => ReplayFile::to_file(file),
            None => ReplayFile::to_library(shared),
        };
        let label = label(shared, plan, is_practice);
        let mut session = Session::new(run, view, label, recording.file)?;
        if is_practice {
            session.keep_history(REWIND_SPAN);
        }
        Ok(Self {
            counts: !plan.invulnerable,
            ..Self::new(session, recording.link, is_practice)
        })
    }

    /// Goes on from a replay's present tick, as practice, once its session has caught up.
    pub fn take_over(shared: &Shared, playback: &Playback<Game>) -> Result<Self> {
        let mut view = shared.view()?;
        view.stakes = Stakes::Practice;
        let recording = ReplayFile::to_library(shared);
        let is_practice = true;
        let label = label(shared, playback.run().setup().plan, is_practice);
        let session =
            Session::take_over_gradually(playback, REWIND_SPAN, view, label, recording.file)?;
        Ok(Self::new(session, recording.link, is_practice))
    }

    fn new(
        mut session: Session<Game, GameView>,
        replay: Option<PathBuf>,
        is_practice: bool,
    ) -> Self {
        let setup = session.run().setup();
        let report = Report::new(setup);
        if setup.plan.partner.is_some() && !setup.plan.has_recorded_partner() {
            session.set_player_count(2);
        }
        Self {
            session,
            replay,
            is_practice,
            report,
            answer_guard: AnswerGuard::default(),
            counts: false,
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
            self.report.follow(run);
            let input = self.answer_guard.filter(run.state(), input);
            match company {
                Company::Partner(partner) => Ok(partner.steer(run.state(), input)),
                Company::None | Company::Ghost(_) => Ok(input),
            }
        })?;
        self.report.follow(self.session.run());
        Ok(())
    }

    /// Completes the replay, and enters the score or the puzzle's time. A second call does nothing.
    pub fn finish(&mut self, shared: &Shared, context: &mut Context) -> Result<Option<Honour>> {
        self.session.finish(context)?;
        if !std::mem::take(&mut self.counts) {
            return Ok(None);
        }
        if let Mode::Puzzle { .. } = self.plan().mode {
            return Ok(self.enter_solution(shared, context));
        }
        if self.is_practice {
            return Ok(None);
        }
        let score = self.score(shared.player());
        let place = shared.add_score(context, score.clone());
        Ok(place.map(|place| Honour::HighScore { place, score }))
    }

    fn enter_solution(&self, shared: &Shared, context: &Context) -> Option<Honour> {
        let ticks = self.report.solving_ticks(self.run().state())?;
        let puzzle = self.run().setup().rooms.first()?;
        let best_before = shared.best_ticks(puzzle);
        shared.add_solution(context, puzzle, ticks);
        Some(Honour::Solved { ticks, best_before })
    }

    fn score(&self, name: String) -> Score {
        let game = self.run().state();
        let plan = self.plan();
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
            slowdown: (self.session.slowdown() * 1e4).round() / 1e4,
            replay: self.replay.clone(),
        }
    }
}

fn label(shared: &Shared, plan: Plan, is_practice: bool) -> Label {
    let mut label = Label::default()
        .build(env!("CARGO_PKG_VERSION"))
        .player(shared.player());
    for (key, value) in plan.tags() {
        label = label.tag(key, value);
    }
    label.tag("practice", is_practice.to_string())
}

/// Where a replay goes, if anywhere.
#[derive(Default)]
struct ReplayFile {
    file: Option<Destination>,
    /// How a score names that file.
    link: Option<PathBuf>,
}

impl ReplayFile {
    fn to_file(file: Destination) -> Self {
        Self {
            link: std::path::absolute(file.path()).ok(),
            file: Some(file),
        }
    }

    /// Also makes room there, in the background.
    fn to_library(shared: &Shared) -> Self {
        let Some(library) = shared.library.clone() else {
            return Self::default();
        };
        let name = Library::new_name();
        let file = Destination::create_later(library.path(&name));
        let scores = shared.scores().clone();
        run_in_background(move || library.prune(&scores));
        Self {
            file: Some(file),
            link: Some(name),
        }
    }
}

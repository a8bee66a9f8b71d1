//! One attempt at a run: its recording from the start, and its score at the end.

use crate::rules::{Game, Plan, RULES};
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

pub struct Attempt {
    pub session: Session<Game, GameView>,
    /// Its replay, as a score links to it: a name in the replay folder, or a whole path.
    pub replay: Option<PathBuf>,
    pub is_practice: bool,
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
            session,
            replay: recording.link,
            is_practice,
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
        Ok(Self {
            session,
            replay: recording.link,
            is_practice,
        })
    }

    pub fn run(&self) -> &Run<Game> {
        self.session.run()
    }

    /// Completes the replay and enters the score. Returns its place among the high scores.
    pub fn finish(&mut self, shared: &Shared, context: &mut Context) -> Result<Option<usize>> {
        self.session.finish(context)?;
        if self.is_practice {
            return Ok(None);
        }
        Ok(shared.add_score(context, self.score(shared.player())))
    }

    fn score(&self, name: String) -> Score {
        let game = self.run().state();
        let table = Table::of(self.run().setup().plan);
        Score {
            endless: table.endless,
            difficulty: table.difficulty,
            rules: RULES,
            name,
            points: game.tally.final_score(),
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

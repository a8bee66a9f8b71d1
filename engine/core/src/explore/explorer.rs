//! The builder with which a program asks for an exploration.

use super::case::{Case, read_replay, without_panic};
use super::exploration::{Exploration, explore};
use super::finding::{DEFAULT_SHRINKING_TICKS, all_cores};
use super::inputs::Inputs;
use super::progress::Progress;
use super::search::Plan;
use super::shrinker::Effort;
use super::subject::Goal;
use crate::replay::Label;
use crate::sim::{Run, Simulation};
use std::path::PathBuf;
use std::sync::Arc;
use tierce_pacing::Result;

/// The budget of simulated ticks for a search, unless another is given.
pub const DEFAULT_TICKS: u64 = 5_000_000;

/// The most threads that a search uses.
pub const MAX_THREADS: usize = 256;

/// The default size of a game's layout.
const DEFAULT_SCREEN: [u16; 2] = [640, 480];

/// With less than this, even a short run is left with stray inputs.
const LEAST_SHRINKING_TICKS: u64 = 200_000;
/// For each tick of a search with a small budget, which is meant to be over soon.
const SHRINKING_TICKS_A_TICK: u64 = 4;

enum Start<S: Simulation> {
    Setup(S::Setup),
    Replay(PathBuf),
}

/// Plays a game by itself, to find its faults or to reach a goal.
///
/// The same choices give the same findings, with any number of threads. On Unix the game runs in
/// child processes, so count on nothing that its ticks or the goal change outside the state.
#[must_use = "call `run`"]
pub struct Explorer<S: Simulation> {
    start: Start<S>,
    goal: Option<Goal<S>>,
    plan: Plan,
    shrinking_ticks: Option<u64>,
    label: Label,
    version: String,
    show_progress: Box<dyn FnMut(Progress)>,
}

impl<S: Simulation> Explorer<S> {
    /// Explores new runs with this setup.
    pub fn new(setup: S::Setup) -> Self {
        Self::starting(Start::Setup(setup))
    }

    /// Explores from the states of the run in this file, with that run's setup and seed.
    pub fn from_replay(path: impl Into<PathBuf>) -> Self {
        Self::starting(Start::Replay(path.into()))
    }

    fn starting(start: Start<S>) -> Self {
        Self {
            start,
            goal: None,
            plan: default_plan(),
            shrinking_ticks: None,
            label: Label::default(),
            version: String::new(),
            show_progress: Box::new(|_| {}),
        }
    }

    /// The search's budget of simulated ticks. The default is [`DEFAULT_TICKS`].
    pub fn ticks(mut self, ticks: u64) -> Self {
        self.plan.ticks = ticks;
        self
    }

    /// The budget for shrinking each finding, and the run that reaches the goal. With 0 they are left
    /// as they were found. The default grows with the search's, up to [`DEFAULT_SHRINKING_TICKS`].
    pub fn shrinking_ticks(mut self, ticks: u64) -> Self {
        self.shrinking_ticks = Some(ticks);
        self
    }

    /// The seed of the search, and of the run unless that comes from a replay. The default is 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.plan.seed = seed;
        self
    }

    /// How many threads to use, from 1 to [`MAX_THREADS`]. The default is one for each core.
    pub fn threads(mut self, threads: usize) -> Self {
        self.plan.threads = threads.clamp(1, MAX_THREADS);
        self
    }

    /// The size of the screen over which the pointer moves. The default is 640 by 480.
    pub fn screen(mut self, width: u16, height: u16) -> Self {
        self.plan.screen = [width, height];
        self
    }

    /// Ends the search at the first state that passes this test. See [`Exploration::attempt`].
    pub fn goal(mut self, is_reached: impl Fn(&S) -> bool + Send + Sync + 'static) -> Self {
        self.goal = Some(Arc::new(is_reached));
        self
    }

    /// The tags and options for the replays' headers. A run from a replay keeps that file's.
    pub fn label(mut self, label: Label) -> Self {
        self.label = label;
        self
    }

    /// The game's version, for the replays' headers.
    pub fn version(mut self, version: &str) -> Self {
        self.version = version.into();
        self
    }

    /// Calls this often while it runs, on the thread that called [`run`](Self::run).
    pub fn progress(mut self, show: impl FnMut(Progress) + 'static) -> Self {
        self.show_progress = Box::new(show);
        self
    }

    /// Searches, and shrinks what it finds.
    ///
    /// # Errors
    /// If no run can be started and recorded: the setup is refused, the starting state cannot be
    /// serialised, or the replay to start from is damaged or of other rules.
    pub fn run(mut self) -> Result<Exploration> {
        let start = match self.start {
            Start::Setup(setup) => without_panic(|| Run::<S>::new(setup, self.plan.seed))?,
            Start::Replay(path) => {
                let recorded = read_replay(&path, &mut self.plan.from)?;
                self.label = recorded.label;
                recorded.start
            }
        };
        let case = Case::new(&start, self.goal, self.label.build(self.version))?;
        let effort = effort(&self.plan, self.shrinking_ticks);
        explore(&case, &self.plan, effort, &mut self.show_progress)
    }
}

fn default_plan() -> Plan {
    Plan {
        ticks: DEFAULT_TICKS,
        seed: 0,
        threads: all_cores().min(MAX_THREADS),
        from: Inputs::default(),
        screen: DEFAULT_SCREEN,
        stop_reseeding_at_round: None,
        stop_before_round: None,
    }
}

/// By default, a search with the usual budget shrinks as hard as the command `shrink` does.
fn effort(plan: &Plan, chosen_ticks: Option<u64>) -> Effort {
    let share = if plan.ticks < DEFAULT_TICKS {
        plan.ticks * SHRINKING_TICKS_A_TICK
    } else {
        DEFAULT_SHRINKING_TICKS
    };
    Effort {
        ticks: chosen_ticks.unwrap_or(share.max(LEAST_SHRINKING_TICKS)),
        threads: plan.threads,
    }
}

//! Checks that a simulation repeats.

use crate::app::App;
use crate::input::RandomInput;
use crate::play::{GameOptions, View, ViewInspector};
use std::io::Cursor;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use tierce_core::internal::{Depth, catch_panic, record_in_memory, verify_source};
use tierce_core::replay::{Verdict, verify};
use tierce_core::sim::{Run, Simulation};
use tierce_core::{Error, ErrorKind, Result};

/// Does what `verify --deep` does, on eight runs of random input with the default setup.
///
/// # Panics
/// With the field's path and both values, if the game has hidden state. With the cause, if a
/// number in the state becomes NaN, an invariant breaks or the game panics.
#[track_caller]
pub fn check<S: Simulation>() {
    if let Err(error) = Run::<S>::new(S::Setup::default(), 0) {
        panic!("the game refuses its default setup; `check_app` loads the real one: {error}");
    }
    if let Err(error) = Check::<S>::new(S::Setup::default()).run() {
        panic!("{error}");
    }
}

/// As [`check`], with the setup that the app [loads](App::load_setup) and with its view.
///
/// # Panics
/// As [`check`], and if the setup or the view cannot be made.
#[track_caller]
pub fn check_app<S: Simulation>(app: App<S>) {
    if let Err(error) = check_of(app).and_then(Check::run) {
        panic!("{error}");
    }
}

fn check_of<S: Simulation>(app: App<S>) -> Result<Check<S>> {
    let (game, mut launcher) = app.into_parts();
    let (setup, _) = launcher.new_setup(&game.assets, &GameOptions::new(), None)?;
    let view = launcher.recipe.ruleset.make_view(&game.assets)?;
    Ok(Check::new(setup).view(view))
}

/// Verifies a stored replay.
///
/// # Panics
/// With the report, unless the verdict is `ok`.
#[track_caller]
pub fn check_replay<S: Simulation>(path: impl AsRef<Path>) {
    let report = verify::<S>(&path);
    assert!(
        report.verdict == Verdict::Ok,
        "{}: {report}",
        path.as_ref().display()
    );
}

/// [`check`], with choices.
///
/// A field that is NaN before the first tick may stay so. A state that grows by more than
/// [`MAX_GROWTH`](Simulation::MAX_GROWTH) gets a warning on standard error, and passes.
pub struct Check<S: Simulation> {
    setup: Arc<S::Setup>,
    seeds: Range<u64>,
    ticks: u32,
    view: Option<ViewInspector<S>>,
}

impl<S: Simulation> Check<S> {
    /// Eight seeds of 1000 ticks with this setup, and no view.
    pub fn new(setup: S::Setup) -> Self {
        Self {
            setup: setup.into(),
            seeds: 0..8,
            ticks: 1000,
            view: None,
        }
    }

    /// One run for each of these seeds.
    #[must_use]
    pub fn seeds(self, seeds: Range<u64>) -> Self {
        Self { seeds, ..self }
    }

    /// The length of each run.
    #[must_use]
    pub fn ticks(self, ticks: u32) -> Self {
        Self { ticks, ..self }
    }

    /// Also checks that this view neither changes the state nor panics.
    #[must_use]
    pub fn view(self, view: impl View<S>) -> Self {
        Self {
            view: Some(ViewInspector::new(Box::new(view))),
            ..self
        }
    }

    /// Runs the checks.
    ///
    /// # Errors
    /// With the seed and the report, at the first run that does not repeat, shows a fault or
    /// cannot be hashed.
    pub fn run(mut self) -> Result<()> {
        for seed in self.seeds.clone() {
            if let Err(cause) = self.run_seed(seed) {
                return Err(Error::new(
                    ErrorKind::State,
                    format!("seed {seed}: {cause}"),
                ));
            }
        }
        Ok(())
    }

    /// An error says what went wrong.
    fn run_seed(&mut self, seed: u64) -> Result<(), String> {
        let replay = catch_panic(|| self.record(seed)).map_err(|error| error.to_string())?;
        let mut show = |run: &Run<S>| match &mut self.view {
            Some(view) => view.show(run),
            None => Ok(()),
        };
        let report = verify_source(Cursor::new(replay), Depth::Deep(&mut show), &mut |_| ());
        if report.verdict != Verdict::Ok {
            return Err(report.to_string());
        }
        if let Some(warning) = report.warning {
            eprintln!("warning: seed {seed}: {warning}");
        }
        Ok(())
    }

    fn record(&self, seed: u64) -> Result<Vec<u8>> {
        let run = Run::<S>::new(Arc::clone(&self.setup), seed)?;
        let mut input = RandomInput::new(seed);
        record_in_memory(run, self.ticks, || input.sample())
    }
}

//! Replay checks for a game's own `cargo test`. They need no window.

use crate::app::{Inspector, View};
use crate::input::RandomInput;
use crate::replay::{Verdict, verify};
use crate::sim::{Run, Simulation};
use crate::{Error, ErrorKind, Result};
use std::{io::Cursor, ops::Range, path::Path, sync::Arc};
use tierce_core::internal::catch_panic;
use tierce_core::internal::{Depth, record_in_memory, verify_source};

/// Does what `verify --deep` does, on eight runs of random input with the default setup.
///
/// # Panics
/// With the field's path and both values, if the game has hidden state.
#[track_caller]
pub fn check<S: Simulation>() {
    if let Err(error) = Check::<S>::new(S::Setup::default()).run() {
        panic!("{error}");
    }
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
pub struct Check<S: Simulation> {
    setup: Arc<S::Setup>,
    seeds: Range<u64>,
    ticks: u32,
    view: Option<Inspector<S>>,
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
            view: Some(Inspector::new(Box::new(view))),
            ..self
        }
    }

    /// Runs the checks.
    ///
    /// # Errors
    /// With the seed and the report, at the first run that does not repeat, panics or cannot be hashed.
    pub fn run(mut self) -> Result<()> {
        for seed in self.seeds.clone() {
            let failed = |cause: &dyn std::fmt::Display| {
                Error::new(ErrorKind::State, format_args!("seed {seed}: {cause}"))
            };
            let replay = catch_panic(|| {
                let run = Run::<S>::new(self.setup.clone(), seed)?;
                let mut input = RandomInput::new(seed);
                record_in_memory(run, self.ticks, || input.sample())
            });
            let replay = Cursor::new(replay.map_err(|error| failed(&error))?);
            let view = &mut |run: &Run<S>| self.view.as_mut().map_or(Ok(()), |view| view.show(run));
            let report = verify_source(replay, Depth::Deep(view), &mut |_| ());
            if report.verdict != Verdict::Ok {
                return Err(failed(&report));
            }
        }
        Ok(())
    }
}

//! Makes a setup again when one of its files is saved, and brings the run over to it.
//!
//! The state cannot simply be kept, since it was made from the old setup and no replay could then
//! repeat it. So the inputs so far are played again under the new one.

use super::catch_up::CatchUp;
use super::recipe::{LoadSetup, LoadedSetup, SetupWishes};
use crate::runtime::Context;
use crate::storage::{Assets, FRAMES_BETWEEN_CHECKS, WatchedFile};
use std::time::Duration;
use tierce_core::Result;
use tierce_core::internal::catch_panic;
use tierce_core::replay::{Label, Playback};
use tierce_core::sim::{Run, Simulation};

/// If the old inputs now end the run, it goes on from this long before, with time to react.
const SECONDS_BEFORE_ENDING: f64 = 2.0;

/// After a failure it tries again this often. The file to mend may be one that no setup has read yet.
const FRAMES_BETWEEN_TRIES: u64 = 4 * FRAMES_BETWEEN_CHECKS;

pub(super) struct Reloader<S: Simulation> {
    load_setup: LoadSetup<S>,
    files: Vec<WatchedFile>,
    /// Why the last reload failed, if it did.
    failure: Option<String>,
    /// The run so far, which the session brings up to date before a reload.
    pub replay: Vec<u8>,
}

/// A run under the new setup, before its first tick.
pub(super) struct Reloaded<S: Simulation> {
    pub run: Run<S>,
    pub label: Label,
    pub catch_up: CatchUp<S>,
}

impl<S: Simulation> Reloader<S> {
    /// Watches the sources that the label names.
    pub fn new(load_setup: LoadSetup<S>, assets: &Assets, label: &Label) -> Self {
        Self {
            load_setup,
            files: assets.watch_sources(label.sources()),
            failure: None,
            replay: Vec::new(),
        }
    }

    /// Whether a file was saved since the last call, or a failed reload is to be tried again. In most
    /// frames it does not look.
    pub fn is_due(&mut self, context: &Context) -> bool {
        let frame = context.frame.number;
        if !frame.is_multiple_of(FRAMES_BETWEEN_CHECKS) {
            return false;
        }
        let mut is_due = self.failure.is_some() && frame.is_multiple_of(FRAMES_BETWEEN_TRIES);
        for file in &mut self.files {
            is_due |= file.changed();
        }
        is_due
    }

    /// `history` is how far back the new run should be able to rewind. There is no new run if the files hold
    /// what they held before. A failure is a warning, unless it is the last one again.
    pub fn reload(
        &mut self,
        assets: &Assets,
        old_label: &Label,
        history: Duration,
    ) -> Option<Reloaded<S>> {
        match self.load(assets, old_label, history) {
            Ok(reloaded) => {
                if let Some(reloaded) = &reloaded {
                    self.files = assets.watch_sources(reloaded.label.sources());
                }
                self.failure = None;
                reloaded
            }
            Err(error) => {
                let failure = Some(error.to_string());
                if failure != self.failure {
                    log::warn!("{error}");
                }
                self.failure = failure;
                None
            }
        }
    }

    fn load(
        &self,
        assets: &Assets,
        old_label: &Label,
        history: Duration,
    ) -> Result<Option<Reloaded<S>>> {
        // A map that is half made may well break the game, which should not cost the run.
        catch_panic(|| {
            let LoadedSetup { setup, label } = (self.load_setup)(
                assets,
                SetupWishes::offline(old_label.options()),
                old_label.clone(),
            )?;
            if label.sources() == old_label.sources() {
                return Ok(None);
            }
            let mut playback = Playback::<S>::from_bytes("the run so far", &self.replay)?;
            let run = Run::new(setup, playback.run().seed())?;
            let goal = tick_to_go_on_from(run.clone(), &mut playback);
            Ok(Some(Reloaded {
                run,
                label,
                catch_up: CatchUp::new(playback, goal, history),
            }))
        })
    }
}

/// The replay's last tick, unless its inputs end this run.
fn tick_to_go_on_from<S: Simulation>(mut run: Run<S>, playback: &mut Playback<S>) -> u32 {
    while run.ticks() < playback.info().playable_ticks() {
        run.step(playback.input_after(run.ticks()));
        if run.state().outcome().ending.is_some() {
            let margin = (SECONDS_BEFORE_ENDING * S::TICK_RATE.hz()) as u32;
            return run.ticks().saturating_sub(margin);
        }
    }
    run.ticks()
}

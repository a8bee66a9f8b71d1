//! How a session saves a checkpoint, and goes on from one.

use super::catch_up::CatchUp;
use super::recent_runs::record_recent_run;
use super::recipe::Recipe;
use super::session::{Progress, Session};
use super::view::View;
use crate::runtime::Context;
use crate::slowdown::SlowdownMeter;
use std::time::Duration;
use tierce_core::replay::Playback;
use tierce_core::sim::Simulation;
use tierce_core::{Error, Result};

const LEVELS_HAVE_CHANGED: &str =
    "The game has changed. This run goes on with the levels that it began with.";

impl<S: Simulation, V: View<S>> Session<S, V> {
    /// Saves the run so far as a *checkpoint*, in place of the last one, without waiting for the
    /// disk. A checkpoint is an ordinary replay, in the folder `checkpoints` of the game's
    /// [data folder](crate::app::Store::data_folder).
    ///
    /// # Errors
    /// If the file cannot be written, or the run has finished or is still catching up.
    pub fn save_checkpoint(&mut self, context: &mut Context) -> Result<()> {
        let slowdown = self.slowdown();
        match &mut self.progress {
            Progress::Recording(recorder) if self.catch_up.is_none() => {
                let replay = recorder.finished_copy(slowdown)?;
                self.store_checkpoint(context, replay)
            }
            _ => Err(Error::invalid(
                "no checkpoint can be saved of a run that has finished or is still loading",
            )),
        }
    }

    pub(super) fn store_checkpoint(
        &mut self,
        context: &mut Context,
        replay: Vec<u8>,
    ) -> Result<()> {
        context.checkpoints.save(replay, S::RULES)?;
        self.owns_checkpoint = true;
        Ok(())
    }

    /// Goes on from the [checkpoint](Self::save_checkpoint), with the setup that it was played with.
    /// The new replay holds the whole run, from its first tick.
    ///
    /// It returns at once. The run then [catches up](Self::catch_up) over the next frames, by up to
    /// 3,600 ticks in each.
    ///
    /// # Errors
    /// If there is no checkpoint, or it is damaged or of another version of the rules.
    pub fn from_checkpoint(context: &mut Context, view: V) -> Result<Self> {
        let recipe = Recipe::<S>::of(context)?;
        let file = context.checkpoints.saved_file()?;
        let playback = Playback::<S>::open(&file)?;
        let info = playback.info().clone();
        if info.is_cut_short() {
            return Err(Error::invalid("the checkpoint is cut short").in_file(&file));
        }
        let changed_sources = context.assets().changed_sources(&info.header.sources);
        if !changed_sources.is_empty() {
            let theme = recipe.theme(context.assets())?;
            context.notify(theme.word(LEVELS_HAVE_CHANGED));
        }

        let run = playback.run().clone();
        let ticks = info.playable_ticks();
        let mut catch_up = CatchUp::new(playback, ticks, Duration::ZERO);
        let mut slowdown = 0.0;
        if let Some(summary) = info.summary {
            catch_up.expected_hash = Some(summary.hash);
            slowdown = summary.slowdown;
        }

        let label = info.header.label().build(&recipe.version);
        let destination = record_recent_run(context.store(), S::ID);
        let mut session = Self::catching_up(run, catch_up, view, label, destination)?;
        session.slowdown = SlowdownMeter::after(ticks, slowdown, S::TICK_RATE);
        session.owns_checkpoint = true;
        session.following_recipe(context)
    }
}

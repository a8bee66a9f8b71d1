//! How a session follows the files that its setup was loaded from.

use super::recipe::SetupOrigin;
#[cfg(not(web))]
use super::reloader::Reloader;
use super::session::{Progress, Session};
use super::view::View;
use crate::runtime::Context;
use crate::storage::Assets;
use tierce_core::Result;
use tierce_core::replay::Recorder;
use tierce_core::sim::Simulation;

#[cfg(not(web))]
impl<S: Simulation, V: View<S>> Session<S, V> {
    pub(crate) fn follow_sources(&mut self, origin: &SetupOrigin<S>, assets: &Assets) {
        if let SetupOrigin::Loaded(load_setup) = origin {
            self.reloader = Some(Reloader::new(load_setup.clone(), assets, &self.label));
        }
    }

    /// If a file that [`App::load_setup`](crate::App::load_setup) read has been saved, starts the
    /// run over with the new setup, and plays the inputs so far again. A file that cannot be loaded
    /// is a warning, and changes nothing.
    ///
    /// [`update`](Self::update) does this until the run has finished. Call it in the other frames,
    /// so that an edit shows during a pause too. A run that has finished then goes on again, from
    /// two seconds before its ending.
    ///
    /// # Errors
    /// As [`update`](Self::update).
    pub fn reload(&mut self, context: &mut Context) -> Result<()> {
        if self.is_catching_up() {
            return Ok(());
        }
        if !self.reloader.as_mut().is_some_and(|it| it.is_due(context)) {
            return Ok(());
        }
        self.keep_replay_for_reloading();
        let Some(reloader) = &mut self.reloader else {
            return Ok(());
        };
        context.frame.is_loading = true;
        let Some(reloaded) = reloader.reload(context.assets(), &self.label, self.history) else {
            return Ok(());
        };

        context.notify("Reloaded");
        let destination = self.finish_for_another(context)?;
        self.label = reloaded.label;
        let recorder = Recorder::held(reloaded.run, self.label.clone(), destination)?;
        self.replace_recorder(recorder);
        self.catch_up = Some(Box::new(reloaded.catch_up));
        self.advance_catch_up(&mut || false)
    }

    /// A recorder is gone once it has finished, and its inputs with it.
    pub(super) fn keep_replay_for_reloading(&mut self) {
        if let Some(reloader) = &mut self.reloader
            && let Progress::Recording(recorder) = &mut self.progress
        {
            reloader.replay = recorder.finished_copy(0.0).unwrap_or_default();
        }
    }
}

/// What a page has downloaded never changes.
#[cfg(web)]
impl<S: Simulation, V: View<S>> Session<S, V> {
    pub(crate) fn follow_sources(&mut self, _: &SetupOrigin<S>, _: &Assets) {}

    /// Does nothing in a browser.
    pub fn reload(&mut self, _: &mut Context) -> Result<()> {
        Ok(())
    }
}

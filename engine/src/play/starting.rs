//! Starts a session: afresh in one call, with a seed and a file that the engine chooses, or from a
//! replay that it takes over.

use super::catch_up::CatchUp;
use super::later_replays::LaterReplays;
use super::recent_runs::record_recent_run;
use super::recipe::{GameOptions, Recipe, SetupWishes, named_options};
use super::seed::fresh_seed;
use super::session::Session;
use super::view::View;
use crate::runtime::Context;
use std::time::Duration;
use tierce_core::Result;
use tierce_core::replay::{Destination, Label, Playback};
use tierce_core::sim::{Run, Simulation};

impl<S: Simulation, V: View<S>> Session<S, V> {
    /// Starts a run with a fresh seed and the setup that [`App::load_setup`](crate::App::load_setup)
    /// makes, or else the default one. `options` are names and values for that function to
    /// [read](crate::app::Request::option), such as `&[("level", "2")]`.
    ///
    /// The run is recorded in the folder `recent-runs` of the game's
    /// [data folder](crate::app::Store::data_folder), which keeps the latest 20.
    ///
    /// # Errors
    /// If the setup cannot be loaded, and as [`new`](Self::new).
    pub fn start(context: &mut Context, view: V, options: &[(&str, &str)]) -> Result<Self> {
        Self::start_with_options(context, view, &named_options(options))
    }

    pub(super) fn start_with_options(
        context: &mut Context,
        view: V,
        options: &GameOptions,
    ) -> Result<Self> {
        let loaded = Recipe::<S>::of(context)?
            .load_setup(context.assets(), SetupWishes::offline(options))?;
        Self::start_labelled(context, view, loaded.setup, loaded.label)
    }

    /// As [`start`](Self::start), with a setup that the screen has made.
    ///
    /// # Errors
    /// If the simulation refuses the setup, and as [`new`](Self::new).
    pub fn start_with_setup(context: &mut Context, view: V, setup: S::Setup) -> Result<Self> {
        let label = Recipe::<S>::of(context)?.label();
        Self::start_labelled(context, view, setup, label)
    }

    fn start_labelled(
        context: &mut Context,
        view: V,
        setup: S::Setup,
        label: Label,
    ) -> Result<Self> {
        let run = Run::new(setup, fresh_seed())?;
        let destination = record_recent_run(context.store(), S::ID);
        Self::new(run, view, label, destination)?.following_recipe(context)
    }

    /// Takes over a replay at its present tick, with this much [history](Self::keep_history) already
    /// kept. The new recording starts with the old one's inputs.
    ///
    /// That takes as long as verifying the replay so far. In a frame, use
    /// [`take_over_gradually`](Self::take_over_gradually).
    ///
    /// # Errors
    /// As [`new`](Self::new) and [`Playback::seek`].
    pub fn take_over(
        playback: &mut Playback<S>,
        history: Duration,
        view: V,
        label: Label,
        destination: Option<Destination>,
    ) -> Result<Self> {
        let mut session = Self::take_over_gradually(playback, history, view, label, destination)?;
        session.advance_catch_up(&mut || false)?;
        Ok(session)
    }

    /// As [`take_over`](Self::take_over), but it returns at once, with the run at its start. The
    /// run then [catches up](Self::catch_up) with the replay over the next frames. Its file is
    /// written only from then on, so a session that ends sooner leaves none.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn take_over_gradually(
        playback: &Playback<S>,
        history: Duration,
        view: V,
        label: Label,
        destination: Option<Destination>,
    ) -> Result<Self> {
        let run = playback.run().restart(playback.run().seed())?;
        let catch_up = CatchUp::new(playback.clone(), playback.run().ticks(), history);
        Self::catching_up(run, catch_up, view, label, destination)
    }

    pub(super) fn following_recipe(mut self, context: &mut Context) -> Result<Self> {
        let recipe = Recipe::<S>::of(context)?;
        context.frame.is_loading = true;
        self.later_replays = LaterReplays::AmongEdited;
        self.is_checkpoint = recipe.is_checkpoint.clone();
        self.follow_sources(&recipe.setup_origin, context.assets());
        Ok(self)
    }
}

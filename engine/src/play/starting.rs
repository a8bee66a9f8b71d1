//! Starts a session in one call. The engine chooses the seed and the replay's file.

use super::catch_up::CatchUp;
use super::later_replays::LaterReplays;
use super::recent_runs::record_recent_run;
use super::recipe::{GameOptions, Recipe};
use super::seed::fresh_seed;
use super::session::Session;
use super::slowdown::SlowdownMeter;
use super::view::View;
use crate::runtime::Context;
use std::time::Duration;
use tierce_core::Result;
use tierce_core::replay::{Label, Playback};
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
        let mut named = GameOptions::new();
        for &(name, value) in options {
            named.insert(name.into(), value.into());
        }
        Self::start_with_options(context, view, &named)
    }

    pub(super) fn start_with_options(
        context: &mut Context,
        view: V,
        options: &GameOptions,
    ) -> Result<Self> {
        let loaded = Recipe::<S>::of(context)?.load_setup(context.assets(), options)?;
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

    /// Goes on from the [checkpoint](Self::save_checkpoint), with the setup that it was played with.
    /// The new replay holds the whole run, from its first tick.
    ///
    /// It returns at once. The run then [catches up](Self::catch_up) over the next frames, by up to
    /// 3,600 ticks in each.
    ///
    /// # Errors
    /// If there is no checkpoint, or it is damaged or of another version of the rules.
    pub fn from_checkpoint(context: &mut Context, view: V) -> Result<Self> {
        let playback = Playback::<S>::open(context.checkpoints.saved_file()?)?;
        let info = playback.info().clone();
        if !context
            .assets()
            .changed_sources(&info.header.sources)
            .is_empty()
        {
            context.notify(
                "The game has changed. This run goes on with the levels that it began with.",
            );
        }

        let run = playback.run().clone();
        let ticks = info.playable_ticks();
        let mut catch_up = CatchUp::new(playback, ticks, Duration::ZERO);
        let mut slowdown = 0.0;
        if let Some(summary) = info.summary {
            catch_up.expected_hash = Some(summary.hash);
            slowdown = summary.slowdown;
        }

        let label = info.header.label();
        let label = label.build(&Recipe::<S>::of(context)?.version);
        let destination = record_recent_run(context.store(), S::ID);
        let mut session = Self::catching_up(run, catch_up, view, label, destination)?;
        session.slowdown = SlowdownMeter::after(ticks, slowdown, S::TICK_RATE);
        session.has_checkpoint = true;
        session.following_recipe(context)
    }

    fn following_recipe(mut self, context: &mut Context) -> Result<Self> {
        let recipe = Recipe::<S>::of(context)?;
        context.frame.is_loading = true;
        self.later_replays = LaterReplays::AmongEdited;
        self.is_checkpoint = recipe.is_checkpoint.clone();
        self.follow_sources(&recipe.setup_origin, context.assets());
        Ok(self)
    }
}

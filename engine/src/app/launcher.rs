//! Starts a game's current rules: makes the setup, the run and the screen that plays it.

use super::game::Game;
#[cfg(not(target_family = "wasm"))]
use super::goals::Goals;
use super::request::{Request, SetupError};
use crate::input::Bindings;
use crate::play::{
    CoPilot, LaterReplays, PlainScreen, Recipe, Session, SetupWishes, fresh_seed, record_recent_run,
};
use crate::runtime::{Context, MakeScreen, RuntimeConfig, Screen};
use crate::storage::{Assets, Store};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use tierce_core::Result;
use tierce_core::internal::FailureSlot;
use tierce_core::replay::{Destination, Label};
use tierce_core::sim::{InputSource, Run, Simulation};

pub(super) type MakeSetup<S> = Box<dyn FnOnce(&mut Request) -> Result<<S as Simulation>::Setup>>;
pub(super) type MakePlayScreen<S> =
    Box<dyn FnOnce(&mut Context, Run<S>, Label, Option<Destination>) -> Result<Box<dyn Screen>>>;

/// How one run is to be played. Most fields are `play`'s options of the same names.
#[derive(Default)]
pub(crate) struct PlayOptions {
    pub seed: Option<u64>,
    pub autopilot: bool,
    pub ticks: Option<u32>,
    pub record: Option<PathBuf>,
    pub overwrite: bool,
    /// Where a failure to write `record` is left.
    pub failed_write: FailureSlot,
    pub player: Option<String>,
    /// The game's own options that were given, by name.
    pub game_options: BTreeMap<String, String>,
    /// Whether the plain screen records to the store, in place of `record`.
    pub keeps_recent_runs: bool,
    /// Where a run with no `record` is saved if it panics, in place of the store's folder for that.
    pub crash_folder: Option<PathBuf>,
    /// How many play, if it is hosted online.
    pub online_players: Option<usize>,
}

impl PlayOptions {
    /// Creates the file to record to, if there is to be one.
    pub fn destination(&self) -> Result<Option<Destination>> {
        let Some(file) = &self.record else {
            return Ok(None);
        };
        let destination = if self.overwrite {
            Destination::overwrite(file)?
        } else {
            Destination::create(file)?
        };
        destination.claim()?;
        Ok(Some(destination.reporting_to(&self.failed_write)))
    }

    pub fn player_name(&self) -> &str {
        match &self.player {
            Some(name) => name,
            None if self.autopilot => "autopilot",
            None => "",
        }
    }
}

/// A run before its first tick, and what its replay will say of it.
pub(crate) struct NewRun<S: Simulation> {
    pub run: Run<S>,
    pub label: Label,
}

/// The parts of an [`App`](crate::App) that know the simulation's type.
pub(crate) struct Launcher<S: Simulation> {
    pub recipe: Recipe<S>,
    pub(super) bindings: Bindings<S::Action>,
    pub autopilot: Box<dyn InputSource<S>>,
    pub co_pilot: Option<CoPilot<S>>,
    /// Without one, the setup is its default.
    pub(super) make_setup: Option<MakeSetup<S>>,
    #[cfg(not(target_family = "wasm"))]
    pub goals: Goals<S>,
    pub title_screen: Option<MakeScreen>,
    pub(super) play_screen: Option<MakePlayScreen<S>>,
}

impl<S: Simulation> Launcher<S> {
    pub fn runtime_config(&self, game: &Game, store: Store) -> RuntimeConfig {
        let mut config = RuntimeConfig::new(
            game.current.layout,
            S::TICK_RATE,
            game.assets.clone(),
            store,
        );
        config.settings.load_bindings(self.bindings.clone());
        config.rules = Some(S::RULES);
        config.recipe = Some(Rc::new(self.recipe.clone()));
        config
    }

    /// It uses up the game's setup function, so call it once.
    pub fn new_run(
        &mut self,
        assets: &Assets,
        options: &PlayOptions,
    ) -> Result<NewRun<S>, SetupError> {
        let label = self.recipe.label().player(options.player_name());
        let wishes = SetupWishes {
            options: &options.game_options,
            online_players: options.online_players,
        };
        let mut request = Request::new(assets, wishes, label);
        let setup = self.setup_for(&mut request)?;
        let seed = options.seed.unwrap_or_else(fresh_seed);
        let run = Run::new(setup, seed).map_err(SetupError::Other)?;
        Ok(NewRun {
            run,
            label: request.label,
        })
    }

    /// Today's setup, and the label that the game gives it. `old_replay` is the one that is being
    /// rerecorded. It uses up the game's setup function too.
    pub fn new_setup(
        &mut self,
        assets: &Assets,
        game_options: &BTreeMap<String, String>,
        old_replay: Option<&Path>,
    ) -> Result<(S::Setup, Label), SetupError> {
        let wishes = SetupWishes::offline(game_options);
        let mut request = Request::new(assets, wishes, self.recipe.label());
        request.old_replay = old_replay;
        let setup = self.setup_for(&mut request)?;
        Ok((setup, request.label))
    }

    /// Whether only the game's own screens know how to make a setup.
    pub fn makes_setups_only_in_menus(&self) -> bool {
        self.make_setup.is_none() && self.title_screen.is_some()
    }

    fn setup_for(&mut self, request: &mut Request) -> Result<S::Setup, SetupError> {
        let Some(make_setup) = self.make_setup.take() else {
            return Ok(S::Setup::default());
        };
        // A guest's assets are compared with those that the host has read.
        let setup = if request.online_players().is_some() {
            request.list_sources_of(make_setup)
        } else {
            make_setup(request)
        };
        #[cfg(not(web))]
        request.assets().warn_of_unread_files(&setup);
        setup.map_err(|error| request.classify(error))
    }

    /// As many as the game has bindings for, and at least two.
    #[cfg(online)]
    pub fn most_online_players(&self) -> u8 {
        self.bindings.player_count().max(2) as u8
    }

    /// The game's own screen for playing, or the engine's plain one.
    pub fn into_play_screen(mut self, new_run: NewRun<S>, options: PlayOptions) -> MakeScreen {
        // Only the plain screen knows the autopilot, and how to stop after so many ticks.
        let needs_plain_screen = options.autopilot || options.ticks.is_some();
        match self.play_screen.take() {
            Some(make_screen) if !needs_plain_screen => Box::new(move |context| {
                make_screen(context, new_run.run, new_run.label, options.destination()?)
            }),
            _ => Box::new(move |context| self.plain_screen(context, new_run, options)),
        }
    }

    fn plain_screen(
        self,
        context: &mut Context,
        new_run: NewRun<S>,
        options: PlayOptions,
    ) -> Result<Box<dyn Screen>> {
        let NewRun { run, label } = new_run;
        let mut view = self.recipe.ruleset.make_view(context.assets())?;
        view.open(context);

        let destination = if options.keeps_recent_runs {
            record_recent_run(context.store(), S::ID)
        } else {
            options.destination()?
        };
        let mut session = Session::new(run, view, label, destination)?;
        session.last_tick = options.ticks;
        session.crash_folder = options.crash_folder;
        session.co_pilot = self.co_pilot;
        if options.autopilot {
            session.autopilot = Some(self.autopilot);
        }
        if options.ticks.is_none() {
            session.follow_sources(&self.recipe.setup_origin, context.assets());
        }
        session.later_replays = match options.record {
            Some(first) => LaterReplays::After {
                first,
                failed_write: options.failed_write,
            },
            None if options.keeps_recent_runs => LaterReplays::AmongRecent,
            None => LaterReplays::Nowhere,
        };
        Ok(Box::new(PlainScreen::new(session, options.seed)))
    }
}

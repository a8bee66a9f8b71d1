//! From `main` to a game that the page can start.

use super::exports::leave_for_page;
use super::running::RunningGame;
use crate::app::{App, PlayOptions};
use crate::notices::install_logger;
use crate::platform::web::messages::show_panics;
use crate::storage::Store;
use std::ffi::OsString;
use std::process::ExitCode;
use tierce_core::Result;
use tierce_core::sim::Simulation;

impl<S: Simulation> App<S> {
    /// Hands the game to the page, which starts it once `main` has returned.
    #[must_use = "return it from `main`"]
    pub fn run(self) -> ExitCode {
        show_panics();
        install_logger();
        leave_for_page(S::ID, Box::new(move || start(self)));
        ExitCode::SUCCESS
    }

    /// As [`run`](Self::run). A page has no command line, so the arguments are not read.
    #[must_use = "return it from `main`"]
    pub fn run_with(self, _arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        self.run()
    }
}

/// Shows the title screen, or plays at once if the game has none.
fn start<S: Simulation>(app: App<S>) -> Result<RunningGame> {
    let (game, mut launcher) = app.into_parts();
    game.warn_of_repeated_versions();
    let config = launcher.runtime_config(&game, Store::of_game(game.id));
    let first_screen = match launcher.title_screen.take() {
        Some(title_screen) => title_screen,
        None => {
            let options = PlayOptions {
                keeps_recent_runs: true,
                ..PlayOptions::default()
            };
            let new_run = launcher.new_run(&game.assets, &options)?;
            launcher.into_play_screen(new_run, options)
        }
    };
    RunningGame::start(game, config, first_screen)
}

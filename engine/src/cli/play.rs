//! `play`.

use super::output::{Exit, print_error, print_line};
use super::play_arguments::{PlayArguments, warn_of_headless};
use super::window;
use crate::app::{Game, Launcher, NewRun, PlayOptions, SetupError};
use crate::input::Input;
use crate::play::crash_folder_of_game;
use crate::storage::Store;
use std::collections::BTreeMap;
use tierce_core::Result;
use tierce_core::replay::Recorder;
use tierce_core::sim::{Run, Simulation};

/// A headless game that does not end by itself stops after this much play.
const LONGEST_HEADLESS_SECONDS: f64 = 3600.0;

pub(super) fn play<S: Simulation>(
    game: &Game,
    mut launcher: Launcher<S>,
    arguments: PlayArguments,
    game_options: BTreeMap<String, String>,
) -> Result<Exit> {
    let options = play_options(game, &arguments, game_options);
    let new_run = match launcher.new_run(&game.assets, &options) {
        Ok(new_run) => new_run,
        Err(SetupError::Misuse(error)) => {
            print_error(&error);
            return Ok(Exit::Usage);
        }
        Err(SetupError::Other(error)) => return Err(error),
    };
    if arguments.headless {
        warn_of_headless(&arguments.display.given_for_window());
        warn_of_headless(&arguments.display.given_for_pacing());
        return play_headless(new_run, &mut launcher, &options);
    }

    let config = launcher.runtime_config(game, store_for(game, &arguments));
    let screen = launcher.into_play_screen(new_run, options);
    window::show(game, config, &arguments.display, screen)
}

pub(super) fn play_options(
    game: &Game,
    arguments: &PlayArguments,
    game_options: BTreeMap<String, String>,
) -> PlayOptions {
    PlayOptions {
        seed: arguments.seed,
        autopilot: arguments.autopilot,
        ticks: arguments.ticks,
        record: arguments.record.clone(),
        overwrite: arguments.display.overwrite,
        failed_write: game.failed_write.clone(),
        player: arguments.player.clone(),
        game_options,
        keeps_recent_runs: false,
        crash_folder: Some(crash_folder_of_game(game.id)),
        online_players: None,
    }
}

/// The autopilot touches no saved score or setting.
pub(super) fn store_for(game: &Game, arguments: &PlayArguments) -> Store {
    if arguments.autopilot {
        return Store::none();
    }
    Store::of_game(game.id)
}

fn play_headless<S: Simulation>(
    new_run: NewRun<S>,
    launcher: &mut Launcher<S>,
    options: &PlayOptions,
) -> Result<Exit> {
    let mut recorder = Recorder::new(new_run.run, new_run.label, options.destination()?)?;
    if let Some(folder) = &options.crash_folder {
        recorder.save_crash_in(folder);
    }
    while !is_over(recorder.run(), options.ticks) {
        let mut input = if options.autopilot {
            launcher.autopilot.next_input(recorder.run())
        } else {
            Input::default()
        };
        if let Some(co_pilot) = &mut launcher.co_pilot {
            input = co_pilot(recorder.run(), input);
        }
        recorder.step(input)?;
    }

    print_line(summary(recorder.run())?)?;
    if let Some(failure) = recorder.warning() {
        return Err(failure);
    }
    if let Some(mut saving) = recorder.finish(0.0)? {
        saving.wait()?;
    }
    Ok(Exit::Success)
}

fn is_over<S: Simulation>(run: &Run<S>, wanted_ticks: Option<u32>) -> bool {
    if let Some(wanted_ticks) = wanted_ticks {
        return run.ticks() >= wanted_ticks;
    }
    let most_ticks = (LONGEST_HEADLESS_SECONDS * S::TICK_RATE.hz()) as u32;
    run.ticks() >= most_ticks || run.state().outcome().ending.is_some()
}

pub(super) fn summary<S: Simulation>(run: &Run<S>) -> Result<String> {
    let seed = run.seed();
    let ticks = run.ticks();
    let outcome = run.state().outcome();
    let hash = run.hash()?;
    Ok(format!(
        "seed {seed}, {ticks} ticks, {outcome}, hash {hash:016x}"
    ))
}

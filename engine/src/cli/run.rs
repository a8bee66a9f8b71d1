//! From a program's arguments to its exit status.

use super::arguments::Command;
use super::file_uses::FileUses;
use super::output::{Exit, leave_standard_output_to_file, print_error};
use super::parse::{Grammar, Parsed};
use super::play_arguments::PlayArguments;
use super::signals::survive_file_size_limit;
use super::{diff, doctor, export, inspect, play, rerecord, verify, window};
use crate::app::{App, Game, Launcher};
use crate::notices::install_logger;
use crate::platform::{attach_to_terminal, errors_go_unseen, show_error};
use crate::storage::Store;
use std::ffi::OsString;
use std::io::IsTerminal;
use std::process::ExitCode;
use tierce_core::internal::catch_panic;
use tierce_core::sim::Simulation;
use tierce_core::{Error, Result};

impl<S: Simulation> App<S> {
    /// Runs the command line. Return the result from `main`.
    #[must_use = "return it from `main`"]
    pub fn run(self) -> ExitCode {
        self.run_with(std::env::args_os().skip(1))
    }

    /// As [`run`](Self::run), with these arguments, which leave out the program's name.
    #[must_use = "return it from `main`"]
    pub fn run_with(self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        let words = arguments.into_iter().map(Into::into).collect();
        ExitCode::from(run(self, words) as u8)
    }
}

fn run<S: Simulation>(app: App<S>, words: Vec<OsString>) -> Exit {
    attach_to_terminal();
    install_logger();
    survive_file_size_limit();
    let started_from_icon = words.is_empty() && !std::io::stderr().is_terminal();
    let grammar = Grammar {
        id: S::ID,
        title: &app.title,
        version: &app.launcher.recipe.version,
        options: &app.options,
        pattern_tools: app.pattern_tools,
        #[cfg(not(target_family = "wasm"))]
        goals: app.launcher.goals.names(),
    };
    let parsed = match grammar.parse(words) {
        Ok(parsed) => parsed,
        Err(message) => return print_help_or_mistake(&app.title, &message),
    };

    let title = app.title.clone();
    let is_for_player = is_for_player(parsed.arguments.command.as_ref());
    match catch_panic(|| execute(app, parsed)) {
        Ok(exit) => exit,
        Err(error) => {
            print_error(&error);
            // Someone with no terminal would otherwise see nothing happen.
            if started_from_icon || (is_for_player && errors_go_unseen()) {
                show_error(&title, &error.to_string());
            }
            Exit::Failure
        }
    }
}

/// Whether someone sits in front of it. A script would wait for ever on a message box.
fn is_for_player(command: Option<&Command>) -> bool {
    match command {
        None | Some(Command::Watch { .. }) => true,
        Some(Command::Play(arguments)) => !arguments.headless,
        #[cfg(online)]
        Some(Command::Host(arguments)) => !arguments.own.play.headless,
        #[cfg(online)]
        Some(Command::Join(arguments)) => !arguments.own.play.headless,
        Some(_) => false,
    }
}

fn print_help_or_mistake(title: &str, message: &clap::Error) -> Exit {
    let is_help = !message.use_stderr();
    // On Windows, a shortcut or a file dropped on the icon gives arguments with no terminal.
    if !is_help && errors_go_unseen() {
        show_error(title, &message.to_string());
    }
    match message.print() {
        Ok(()) if is_help => Exit::Success,
        _ => Exit::Usage,
    }
}

/// Runs a command between the checks that all commands share.
fn execute<S: Simulation>(mut app: App<S>, mut parsed: Parsed) -> Result<Exit> {
    let files = FileUses::of(&parsed.arguments, &parsed.game_options);
    if files.has_idle_overwrite() {
        let cause = "--overwrite has no effect, since no file to write is named";
        print_error(&Error::invalid(cause));
        return Ok(Exit::Usage);
    }
    files.check()?;
    app.assets.keep_from_being_outputs(files.replaced_files());
    if files.writes_standard_output() {
        leave_standard_output_to_file();
    }
    if let Some(folder) = parsed.arguments.assets.take() {
        app.assets.add_mod(folder)?;
    }
    #[cfg(online)]
    if let Some(Command::Host(host)) = &mut parsed.arguments.command {
        host.has_game_players = app.options.iter().any(|option| option.name == "players");
    }
    let (game, launcher) = app.into_parts();
    game.warn_of_repeated_versions();

    let exit = dispatch(&game, launcher, parsed)?;
    if exit != Exit::Usage {
        game.assets.warn_of_unused_mod();
    }
    // A game goes on when its replay or its frame log cannot be written, but it has still failed.
    match game.failed_write.get() {
        Some(failure) if exit == Exit::Success => Err(failure.clone()),
        _ => Ok(exit),
    }
}

fn dispatch<S: Simulation>(game: &Game, mut launcher: Launcher<S>, parsed: Parsed) -> Result<Exit> {
    let Parsed {
        arguments,
        game_options,
    } = parsed;
    let Some(command) = arguments.command else {
        if let Some(title_screen) = launcher.title_screen.take() {
            let config = launcher.runtime_config(game, Store::of_game(game.id));
            return window::show(game, config, &arguments.display, title_screen);
        }
        let at_once = PlayArguments {
            display: arguments.display,
            ..PlayArguments::default()
        };
        return play::play(game, launcher, at_once, game_options);
    };
    match command {
        Command::Play(arguments) => play::play(game, launcher, arguments, game_options),
        #[cfg(online)]
        Command::Host(arguments) => super::online::host(game, launcher, arguments, game_options),
        #[cfg(online)]
        Command::Join(arguments) => super::online::join(game, launcher, arguments, &game_options),
        Command::Watch { file, display } => window::watch(game, &file, &display),
        Command::Verify(arguments) => verify::verify(game, &arguments),
        Command::Rerecord(arguments) => {
            rerecord::rerecord(game, launcher, &arguments, game_options)
        }
        #[cfg(not(target_family = "wasm"))]
        Command::Explore(arguments) => {
            super::explore::explore(game, launcher, &arguments, &game_options)
        }
        #[cfg(not(target_family = "wasm"))]
        Command::Shrink(arguments) => {
            super::explore::shrink(game, &launcher.recipe.version, &arguments)
        }
        Command::Screenshot(arguments) => export::screenshot(game, &arguments),
        Command::Export(arguments) => export::export(game, &arguments),
        Command::Info { file, json } => inspect::info(game, &file, json),
        Command::Dump { file, tick, .. } => match tick {
            Some(tick) => inspect::dump_state(game, &file, tick),
            None => inspect::dump_setup(game, &file),
        },
        Command::Diff { first, second } => diff::diff(game, &first, &second),
        Command::Doctor(arguments) => doctor::doctor(game, &arguments),
        #[cfg(feature = "bullets")]
        Command::Pattern(tool) => super::pattern::run(game, tool),
    }
}

//! The command line that every game gets.

mod arguments;
mod doctor;
mod export;
mod inspect;
#[cfg(feature = "bullets")]
mod pattern;
#[cfg(feature = "bullets")]
mod pattern_view;
mod play;
mod progress;
mod rules;
mod verify;

pub(super) use rules::{Rules, Ruleset};

use super::frames::{Frames, Stage};
use super::{App, Assets, Store, Video, builder::MakeScreen, notices};
use crate::graphics::Layout;
use crate::input::{Action, Bindings};
use crate::replay::Info;
use crate::{Error, Result, Simulation, TickRate, pacing::Options};
use arguments::{Arguments, Command, Display};
use clap::{CommandFactory, FromArgMatches, parser::ValueSource};
use std::io::{IsTerminal, Write};
use std::{ffi::OsString, path::Path, process::ExitCode, sync::Arc};
use tierce_core::internal::{Printable, catch_panic};

/// Exit statuses.
const SUCCESS: u8 = 0;
const DIFFERENT: u8 = 1;
const USAGE: u8 = 2;
const FAILURE: u8 = 3;
const TRUNCATED: u8 = 4;

/// What commands need of a game, whatever its type.
struct Game {
    id: &'static str,
    title: String,
    assets: Arc<Assets>,
    /// The present rules first.
    rules: Vec<Box<dyn Ruleset>>,
}

impl Game {
    /// The rules that a replay names; if there are none such, the present ones, which will say so.
    fn rules_for(&self, replay: &Path) -> &dyn Ruleset {
        let version = (self.rules.len() > 1)
            .then(|| Info::read(replay).ok())
            .flatten()
            .map(|info| info.header.rules);
        &**self
            .rules
            .iter()
            .find(|rules| Some(rules.version()) == version)
            .unwrap_or(&self.rules[0])
    }

    fn stage<A: Action>(
        &self,
        display: &Display,
        store: Store,
        mut bindings: Bindings<A>,
    ) -> Stage {
        bindings.apply(&store.load());
        let saved: Video = store.load();
        let video = Video {
            fullscreen: saved.fullscreen || display.fullscreen || display.exclusive,
            pacing: display.pacing.unwrap_or(saved.pacing),
            low_latency: saved.low_latency || display.low_latency,
            ..saved
        };
        let (layout, rate) = self.rules[0].format();
        let pacing = Options::new(display.tick_rate.unwrap_or(rate));
        Stage {
            title: self.title.clone(),
            layout,
            assets: self.assets.clone(),
            store,
            bindings: Box::new(bindings),
            video,
            pacing: display
                .catch_up
                .map_or(pacing, |limit| pacing.catch_up(limit)),
            exclusive: display.exclusive,
            speed: display.speed.unwrap_or(1.0),
            frame_log: display.frame_log.clone(),
        }
    }

    /// A stage for a screen of the engine's own, which needs no bindings.
    fn tool_stage(&self, display: &Display, (layout, rate): (Layout, TickRate)) -> Stage {
        let stage = self.stage(
            display,
            Store::of_game(self.id),
            Bindings::<crate::input::Button>::default(),
        );
        Stage {
            layout,
            pacing: Options::new(display.tick_rate.unwrap_or(rate)).catch_up(
                display
                    .catch_up
                    .unwrap_or(std::num::NonZeroU32::new(5).unwrap()),
            ),
            ..stage
        }
    }
}

fn show(stage: Stage, screen: MakeScreen) -> Result<u8> {
    let mut frames = Frames::open(stage)?;
    let screen = screen(&mut frames.context)?;
    frames.run(screen, |_| true).map(|()| SUCCESS)
}

/// Prints a line. A reader that has gone, as `head` does, is no error.
fn say(text: impl std::fmt::Display) -> Result<()> {
    match std::io::stdout().write_all(format!("{text}\n").as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Error::from(error).in_file("standard output"))
        }
        _ => Ok(()),
    }
}

fn complain(error: &Error) {
    let _ = writeln!(std::io::stderr(), "error: {}", Printable(error));
}

/// Short enough to read out and type.
pub(super) fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) % 1_000_000_000
}

fn grammar<S: Simulation>(app: &App<S>) -> clap::Command {
    let version = format!("{} (tierce {})", app.version, env!("CARGO_PKG_VERSION"));
    let grammar = Arguments::command()
        .name(S::ID)
        .about(app.title.clone())
        .version(version.trim_start().to_owned());
    let grammar = grammar.mut_subcommand("play", |play| {
        let option = |&(name, help)| {
            clap::Arg::new(name)
                .long(name)
                .help(help)
                .value_name("VALUE")
                .help_heading("Game")
        };
        play.args(app.options.iter().map(option))
    });
    grammar.mut_subcommands(|command| {
        let hidden = command.get_name() == "pattern" && !app.pattern_tools;
        command.hide(hidden)
    })
}

pub(super) fn run<S: Simulation>(app: App<S>, arguments: Vec<OsString>) -> ExitCode {
    notices::install();
    // Someone who clicked an icon would otherwise see nothing happen.
    let (title, clicked) = (
        app.title.clone(),
        arguments.is_empty() && !std::io::stderr().is_terminal(),
    );
    let program = std::env::args_os().next().unwrap_or(S::ID.into());
    let mut grammar = grammar(&app);
    let parsed = grammar
        .try_get_matches_from_mut([program].into_iter().chain(arguments))
        .and_then(|matches| {
            let misplaced = matches.ids().find(|&id| {
                id != "assets"
                    && matches.value_source(id.as_str()) == Some(ValueSource::CommandLine)
            });
            if let Some(command) = matches.subcommand_name().filter(|_| misplaced.is_some()) {
                return Err(grammar.error(
                    clap::error::ErrorKind::ArgumentConflict,
                    format_args!("put options after `{command}`"),
                ));
            }
            Ok((Arguments::from_arg_matches(&matches)?, matches))
        });
    let result = match parsed {
        Ok((arguments, matches)) => catch_panic(|| execute(app, arguments, &matches)),
        Err(error) => error
            .print()
            .map(|()| if error.use_stderr() { USAGE } else { SUCCESS })
            .or(Ok(USAGE)),
    };
    ExitCode::from(result.unwrap_or_else(|error| {
        complain(&error);
        clicked.then(|| crate::platform::alert(&title, &error.to_string()));
        FAILURE
    }))
}

fn execute<S: Simulation>(
    mut app: App<S>,
    arguments: Arguments,
    matches: &clap::ArgMatches,
) -> Result<u8> {
    if let Some(folder) = arguments.assets {
        folder.read_dir().map_err(Error::io(&folder))?;
        app.assets.put_in_front(folder);
    }
    let App {
        title,
        version,
        assets,
        rules,
        mut older,
        bindings,
        pilot,
        options,
        setup,
        title_screen,
        play_screen,
        ..
    } = app;
    let view = rules.view.clone();
    older.insert(0, Box::new(rules));
    let game = Game {
        id: S::ID,
        title,
        assets: assets.into(),
        rules: older,
    };
    let given = |&(name, _): &(&'static str, _)| {
        Some((
            name,
            matches
                .subcommand_matches("play")?
                .get_one::<String>(name)?
                .clone(),
        ))
    };
    let options = options.iter().filter_map(given).collect();
    let player = play::Player {
        version,
        options,
        setup,
        view,
        bindings: bindings.clone(),
        pilot,
        screen: play_screen,
    };

    match (arguments.command, title_screen) {
        (None, Some(title)) => show(
            game.stage(&arguments.display, Store::of_game(S::ID), bindings),
            title,
        ),
        (None, None) => player.play(
            &game,
            arguments::Play {
                display: arguments.display,
                ..Default::default()
            },
        ),
        (Some(Command::Play(play)), _) => player.play(&game, play),
        (Some(command), _) => use_tool(&game, command),
    }
}

fn use_tool(game: &Game, command: Command) -> Result<u8> {
    match command {
        Command::Play(_) => Ok(USAGE),
        Command::Watch { file, display } => {
            let rules = game.rules_for(&file);
            let viewer = rules.viewer(&file, &game.assets)?;
            show(game.tool_stage(&display, rules.format()), viewer)
        }
        Command::Verify(arguments) => verify::verify(game, &arguments),
        Command::Screenshot {
            file,
            tick,
            output,
            scale,
        } => export::screenshot(game, &file, tick, &output, scale),
        Command::Export(arguments) => export::export(game, &arguments),
        Command::Info { file, json } => inspect::info(&file, json),
        Command::Dump { file, tick } => say(format_args!(
            "{:#}",
            game.rules_for(&file).state(&file, tick)?
        ))
        .map(|()| SUCCESS),
        Command::Diff { first, second } => inspect::diff(game, [&first, &second]),
        Command::Doctor(arguments) => doctor::doctor(game, &arguments),
        #[cfg(feature = "bullets")]
        Command::Pattern(tool) => pattern::run(game, tool),
    }
}

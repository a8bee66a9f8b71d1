//! Fits the grammar to one game, and reads the arguments with it.

use super::arguments::Arguments;
use crate::app::GameOption;
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, CommandFactory, FromArgMatches};
use std::collections::BTreeMap;
use std::ffi::OsString;

/// The commands that take the game's own options.
const COMMANDS_WITH_GAME_OPTIONS: [&str; 4] = ["play", "host", "rerecord", "explore"];

/// What one game adds to the grammar.
pub(super) struct Grammar<'a> {
    pub id: &'static str,
    pub title: &'a str,
    pub version: &'a str,
    pub options: &'a [GameOption],
    pub pattern_tools: bool,
    /// The names that `explore --goal` takes.
    #[cfg(not(target_family = "wasm"))]
    pub goals: Vec<&'static str>,
}

pub(super) struct Parsed {
    pub arguments: Arguments,
    /// The game's own options that were given, by name.
    pub game_options: BTreeMap<String, String>,
}

impl Grammar<'_> {
    /// `words` leaves out the program's name. A request for help is an error too.
    pub fn parse(&self, mut words: Vec<OsString>) -> Result<Parsed, clap::Error> {
        let program = std::env::args_os().next().unwrap_or(self.id.into());
        words.insert(0, program);

        let mut grammar = self.to_clap();
        let matches = grammar.try_get_matches_from_mut(words)?;
        if let Some(command) = matches.subcommand_name()
            && has_option_before_command(&matches)
        {
            let advice = format!("put options after `{command}`");
            return Err(grammar.error(ErrorKind::ArgumentConflict, advice));
        }
        Ok(Parsed {
            arguments: Arguments::from_arg_matches(&matches)?,
            game_options: self.given_options(&matches),
        })
    }

    fn to_clap(&self) -> clap::Command {
        let version = format!("{} (tierce {})", self.version, env!("CARGO_PKG_VERSION"));
        let grammar = Arguments::command()
            .name(self.id)
            .about(self.title.to_owned())
            .version(version.trim_start().to_owned());
        grammar.mut_subcommands(|command| self.fit_command(command))
    }

    fn fit_command(&self, mut command: clap::Command) -> clap::Command {
        if COMMANDS_WITH_GAME_OPTIONS.contains(&command.get_name()) {
            for option in self.options {
                // An option of the game's called `output`, say, is left to `play`.
                if command.get_name() != "play" && has_option(&command, option.name) {
                    continue;
                }
                let argument = Arg::new(id_of(option))
                    .long(option.name)
                    .help(option.help)
                    .value_name("VALUE")
                    .help_heading("Game");
                command = command.arg(argument);
            }
        }
        #[cfg(not(target_family = "wasm"))]
        if command.get_name() == "explore" {
            command = command.mut_arg("goal", |goal| goal.value_parser(self.goals.clone()));
        }
        let hidden = command.get_name() == "pattern" && !self.pattern_tools;
        command.hide(hidden)
    }

    fn given_options(&self, matches: &ArgMatches) -> BTreeMap<String, String> {
        let mut given = BTreeMap::new();
        if let Some((command, matches)) = matches.subcommand()
            && COMMANDS_WITH_GAME_OPTIONS.contains(&command)
        {
            for option in self.options {
                if let Ok(Some(value)) = matches.try_get_one::<String>(&id_of(option)) {
                    given.insert(option.name.to_owned(), value.clone());
                }
            }
        }
        given
    }
}

/// What clap knows one of the game's options by. No argument of the engine's has such an id.
fn id_of(option: &GameOption) -> String {
    format!("game {}", option.name)
}

fn has_option(command: &clap::Command, name: &str) -> bool {
    let mut arguments = command.get_arguments();
    arguments.any(|argument| argument.get_long() == Some(name))
}

/// Options before a command would be ignored, apart from `--assets`, which holds for all.
fn has_option_before_command(matches: &ArgMatches) -> bool {
    let was_typed = |id: &str| matches.value_source(id) == Some(ValueSource::CommandLine);
    matches
        .ids()
        .any(|id| id != "assets" && was_typed(id.as_str()))
}

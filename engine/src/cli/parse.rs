//! Fits the grammar to one game, and reads the arguments with it.

use super::arguments::Arguments;
use crate::app::GameOption;
use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, CommandFactory, FromArgMatches};
use std::collections::BTreeMap;
use std::ffi::OsString;

/// The commands that know the game's own options. `join` does so only to say whose they are.
const COMMANDS_WITH_GAME_OPTIONS: [&str; 5] = ["play", "host", "join", "rerecord", "explore"];
/// The commands that only a build with the feature `net` has.
const ONLINE_COMMANDS: [&str; 2] = ["host", "join"];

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
        let matches = grammar
            .try_get_matches_from_mut(words)
            .map_err(explain_missing_feature)?;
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
                command = with_game_option(command, option);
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

/// If the command has an option of that name already, the game's is `--game-NAME` on `host`, and
/// any other command leaves it to `play`.
fn with_game_option(command: clap::Command, option: &GameOption) -> clap::Command {
    let mut long = option.name.to_owned();
    if has_option(&command, option.name) {
        match command.get_name() {
            "play" => {}
            "host" => long = format!("game-{long}"),
            _ => return command,
        }
    }
    let argument = Arg::new(id_of(option))
        .long(long)
        .help(option.help)
        .value_name("VALUE")
        .help_heading("Game")
        .hide(command.get_name() == "join");
    command.arg(argument)
}

/// Says why a build has no `host` or `join`. Any other error is left as it is.
fn explain_missing_feature(error: clap::Error) -> clap::Error {
    let Some(command) = error.get(ContextKind::InvalidSubcommand) else {
        return error;
    };
    let command = command.to_string();
    if error.kind() != ErrorKind::InvalidSubcommand || !ONLINE_COMMANDS.contains(&&*command) {
        return error;
    }
    let cause = if cfg!(target_family = "wasm") {
        "a build for the web does not play online"
    } else {
        "this game was built without Tierce's feature `net`, which online play needs"
    };
    let message = format!("there is no `{command}`: {cause}\n");
    clap::Error::raw(ErrorKind::InvalidSubcommand, message)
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

#[cfg(test)]
mod tests {
    use super::*;

    fn error_of_offline_build(words: &str) -> clap::Error {
        let grammar = clap::Command::new("game").subcommand(clap::Command::new("play"));
        let error = grammar.try_get_matches_from(words.split(' ')).unwrap_err();
        explain_missing_feature(error)
    }

    #[test]
    fn a_build_without_online_play_names_the_feature() {
        for words in ["game host", "game join ::1 --code a", "game help host"] {
            let error = error_of_offline_build(words);
            assert!(error.to_string().contains("feature `net`"), "{error}");
            assert!(error.use_stderr());
        }
        let error = error_of_offline_build("game hoist");
        assert!(error.to_string().contains("unrecognized"), "{error}");
    }
}

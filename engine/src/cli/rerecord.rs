//! `rerecord`: a replay's inputs under today's rules and levels, with a report of what changed.

use super::arguments::RerecordArguments;
use super::files::StagedOutput;
use super::output::{Exit, print_error, print_line};
use crate::app::{Game, Launcher, SetupError};
use std::collections::BTreeMap;
use std::path::Path;
use tierce_core::internal::{Printable, rerecord_in_memory};
use tierce_core::replay::{self, Info, Label, RerecordReport, Verdict};
use tierce_core::sim::Simulation;
use tierce_core::{Error, ErrorKind, Result};

/// Enough to show what went another way, and few enough to keep the report on the screen.
const MAX_DIFFERENCES: usize = 10;

type GameOptions = BTreeMap<String, String>;

pub(super) fn rerecord<S: Simulation>(
    game: &Game,
    launcher: Launcher<S>,
    arguments: &RerecordArguments,
    given: GameOptions,
) -> Result<Exit> {
    let (setup, label) = match choose_setup(game, launcher, arguments, given) {
        Ok(chosen) => chosen,
        Err(SetupError::Misuse(error)) => {
            print_error(&error);
            return Ok(Exit::Usage);
        }
        Err(SetupError::Other(error)) => return Err(error),
    };
    let output = StagedOutput::new(&arguments.output, arguments.overwrite);
    let (replay, report) = rerecord_in_memory::<S>(&arguments.file, setup.into(), label)?;
    output.write_bytes(&replay)?;

    print_line(format_args!(
        "{}: {report}",
        Printable(arguments.output.display())
    ))?;
    // The file is written, so a failure to say more about it is no failure of the command.
    if arguments.output.is_file()
        && let Err(error) = print_differing_values(game, arguments, &report)
    {
        log::warn!("{error}");
    }
    Ok(Exit::Success)
}

fn choose_setup<S: Simulation>(
    game: &Game,
    mut launcher: Launcher<S>,
    arguments: &RerecordArguments,
    given: GameOptions,
) -> Result<(S::Setup, Label), SetupError> {
    let file = &arguments.file;
    let recorded = recorded_options(game, file).map_err(SetupError::Other)?;
    if arguments.keep_setup || launcher.makes_setups_only_in_menus() {
        if let Some(name) = given.keys().next() {
            let cause = format!("--{name} has no effect, since the old replay's setup is kept");
            return Err(SetupError::Misuse(Error::invalid(cause)));
        }
        let setup = replay::read_setup(file)
            .map_err(|error| SetupError::Other(with_way_around(&error, arguments)))?;
        return Ok((setup, launcher.recipe.label()));
    }

    let mut options = recorded.clone();
    options.extend(given);
    match launcher.new_setup(&game.assets, &options, Some(file)) {
        Err(SetupError::Misuse(error)) => Err(SetupError::Misuse(with_recorded(error, &recorded))),
        chosen => chosen,
    }
}

/// Adds how to do without the old replay's setup, which could not be read.
fn with_way_around(error: &Error, arguments: &RerecordArguments) -> Error {
    let way_around = if arguments.keep_setup {
        "leave out --keep-setup"
    } else {
        "give the game a setup function, with `App::setup`"
    };
    let cause = format!("{}; or {way_around}", error.cause());
    Error::new(error.kind(), cause).in_file(&arguments.file)
}

/// It checks the whole file first, so that the game is never asked about a bad or foreign one.
fn recorded_options(game: &Game, file: &Path) -> Result<GameOptions> {
    let header = Info::read(file)?.header;
    if header.game != game.id {
        let cause = format!("it is a replay of {:?}, not of {:?}", header.game, game.id);
        return Err(Error::new(ErrorKind::Unsupported, cause).in_file(file));
    }
    Ok(header.options)
}

/// Adds the options that the user did not type, but which the error may be about.
fn with_recorded(error: Error, recorded: &GameOptions) -> Error {
    if recorded.is_empty() {
        return error;
    }
    let mut cause = format!("{error}; the old replay was played with");
    for (name, value) in recorded {
        cause += &format!(" --{name} {value}");
    }
    Error::new(error.kind(), cause)
}

/// Shows both runs' values where they first differ, if the old run can still be played here.
fn print_differing_values(
    game: &Game,
    arguments: &RerecordArguments,
    report: &RerecordReport,
) -> Result<()> {
    let Some(divergence) = report.divergences.first() else {
        return Ok(());
    };
    let old_rules = &game.rules_for(&arguments.file).ruleset;
    let verdict = old_rules
        .verify(&arguments.file, &mut |_| (), &mut |_| ())
        .verdict;
    if !matches!(verdict, Verdict::Ok | Verdict::Truncated | Verdict::Fault) {
        return Ok(());
    }
    let tick = divergence
        .latest_tick
        .min(Info::read(&arguments.output)?.playable_ticks());
    let before = old_rules.state(&arguments.file, tick)?;
    let now = game.current.ruleset.state(&arguments.output, tick)?;
    print_line(format_args!(
        "  the values at tick {tick} (before and now):"
    ))?;
    let differences = before.differences_by_name(&now, "state", MAX_DIFFERENCES + 1);
    for difference in differences.iter().take(MAX_DIFFERENCES) {
        print_line(format_args!("    {}", Printable(difference)))?;
    }
    if differences.len() > MAX_DIFFERENCES {
        print_line("    and more")?;
    }
    Ok(())
}

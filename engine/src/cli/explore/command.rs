//! `explore`: from its arguments to an exploration.

use super::arguments::ExploreArguments;
use super::folder::Folder;
use super::report::report;
use super::status_line::StatusLine;
use crate::app::{Game, Launcher, SetupError};
use crate::cli::output::{Exit, print_error};
use std::collections::BTreeMap;
use std::path::Path;
use tierce_core::explore::Explorer;
use tierce_core::replay::Info;
use tierce_core::sim::Simulation;
use tierce_core::{Error, ErrorKind, Result};

type GameOptions = BTreeMap<String, String>;

pub(in crate::cli) fn explore<S: Simulation>(
    game: &Game,
    mut launcher: Launcher<S>,
    arguments: &ExploreArguments,
    given: &GameOptions,
) -> Result<Exit> {
    let mut explorer = match choose_start(game, &mut launcher, arguments, given) {
        Ok(explorer) => explorer,
        Err(SetupError::Misuse(error)) => {
            print_error(&error);
            return Ok(Exit::Usage);
        }
        Err(SetupError::Other(error)) => return Err(error),
    };
    if let Some(name) = &arguments.goal {
        explorer = explorer.goal(launcher.goals.take(name));
    }
    if let Some(threads) = arguments.threads {
        explorer = explorer.threads(threads as usize);
    }

    let screen = game.current.layout.size();
    let mut status_line = StatusLine::new(arguments.ticks);
    let exploration = explorer
        .ticks(arguments.ticks)
        .seed(arguments.seed)
        .screen(screen.x as u16, screen.y as u16)
        .version(&launcher.recipe.version)
        .progress(move |progress| status_line.show(progress))
        .run()?;
    let folder = Folder {
        path: &arguments.output,
        input: arguments.from.as_deref(),
    };
    report(&exploration, &folder, arguments)
}

fn choose_start<S: Simulation>(
    game: &Game,
    launcher: &mut Launcher<S>,
    arguments: &ExploreArguments,
    given: &GameOptions,
) -> Result<Explorer<S>, SetupError> {
    if let Some(file) = &arguments.from {
        check_replay(game, file, given)?;
        return Ok(Explorer::from_replay(file));
    }
    let (setup, label) = launcher.new_setup(&game.assets, given, None)?;
    Ok(Explorer::new(setup).label(label))
}

fn check_replay(game: &Game, file: &Path, given: &GameOptions) -> Result<(), SetupError> {
    if let Some(name) = given.keys().next() {
        let cause = format!("--{name} has no effect, since --from gives the setup");
        return Err(SetupError::Misuse(Error::invalid(cause)));
    }
    let header = Info::read(file).map_err(SetupError::Other)?.header;
    let current = game.current.ruleset.version();
    if header.game == game.id && header.rules != current {
        let cause = format!(
            "it was played under version {} of the rules, and `explore` searches version \
             {current}; run `rerecord` on it first",
            header.rules
        );
        let error = Error::new(ErrorKind::Unsupported, cause).in_file(file);
        return Err(SetupError::Other(error));
    }
    Ok(())
}

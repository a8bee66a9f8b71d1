//! `shrink`: the shortest and calmest replay that shows the same fault as another.

use super::arguments::ShrinkArguments;
use crate::app::Game;
use crate::cli::files::StagedOutput;
use crate::cli::output::{Exit, print_line};
use tierce_core::Result;
use tierce_core::internal::Printable;
use tierce_core::replay::Info;

pub(in crate::cli) fn shrink(
    game: &Game,
    version: &str,
    arguments: &ShrinkArguments,
) -> Result<Exit> {
    let file = &arguments.file;
    let old_ticks = Info::read(file)?.ticks;
    let output = StagedOutput::new(&arguments.output, arguments.overwrite);
    let ruleset = &game.rules_for(file).ruleset;
    let finding = ruleset.shrink(file, arguments.ticks, version)?;
    output.write_bytes(finding.replay())?;

    print_line(format_args!(
        "{}: cut from {old_ticks} ticks to {}: {}",
        Printable(arguments.output.display()),
        finding.ticks(),
        finding.fault()
    ))?;
    Ok(Exit::Success)
}

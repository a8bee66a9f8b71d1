//! `diff`: compares two dumps of a state, or two replays.

use super::output::{Exit, print_line};
use crate::app::Game;
use crate::text::{decode, read_limited};
use std::fmt::Display;
use std::path::Path;
use tierce_core::internal::{MAGIC, Parting, Printable, Tree, first_parting};
use tierce_core::replay::Info;
use tierce_core::{Error, ErrorKind, Result};

/// About a screenful. Later differences mostly follow from the first few.
const MAX_DIFFERENCES: usize = 20;

/// The size of the largest replay.
const MAX_FILE_BYTES: usize = 256 << 20;

enum Operand {
    Replay,
    Dump(Tree),
}

impl Operand {
    fn read(file: &Path) -> Result<Self> {
        let bytes = read_limited(file, MAX_FILE_BYTES)?;
        if bytes.starts_with(MAGIC) {
            return Ok(Self::Replay);
        }
        let text = decode(&bytes).map_err(|error| neither_kind(file, error))?;
        match serde_json::from_str(&text) {
            Ok(tree) => Ok(Self::Dump(tree)),
            // A tree takes any JSON that is not too large.
            Err(error) if error.is_data() => Err(Error::new(ErrorKind::Limit, error).in_file(file)),
            Err(error) => Err(neither_kind(file, error)),
        }
    }
}

fn neither_kind(file: &Path, cause: impl Display) -> Error {
    Error::invalid(format!("it is neither a replay nor a dump: {cause}")).in_file(file)
}

pub(super) fn diff(game: &Game, first: &Path, second: &Path) -> Result<Exit> {
    match (Operand::read(first)?, Operand::read(second)?) {
        (Operand::Dump(first), Operand::Dump(second)) => diff_dumps(&first, &second),
        (Operand::Replay, Operand::Replay) => diff_replays(game, first, second),
        _ => Err(Error::invalid(
            "a replay cannot be compared with a dump; `dump` it at the same tick first",
        )),
    }
}

/// Returns whether there are any.
fn print_differences(first: &Tree, second: &Tree) -> Result<bool> {
    let differences = first.differences(second, MAX_DIFFERENCES + 1);
    for difference in differences.iter().take(MAX_DIFFERENCES) {
        print_line(Printable(difference))?;
    }
    if differences.len() > MAX_DIFFERENCES {
        print_line("and more")?;
    }
    Ok(!differences.is_empty())
}

fn diff_dumps(first: &Tree, second: &Tree) -> Result<Exit> {
    if print_differences(first, second)? {
        return Ok(Exit::Different);
    }
    print_line("the states are the same")?;
    Ok(Exit::Success)
}

fn diff_replays(game: &Game, first: &Path, second: &Path) -> Result<Exit> {
    let parting = first_parting(first, second)?;
    let first_info = Info::read(first)?;
    let second_info = Info::read(second)?;
    print_fault(first, &first_info)?;
    print_fault(second, &second_info)?;
    let Some(parting) = parting else {
        return compare_endings(&first_info, &second_info);
    };
    print_parting(&parting)?;

    let tick = parting.tick;
    if tick > first_info.playable_ticks() || tick > second_info.playable_ticks() {
        // A fatal tick leaves no state.
        return Ok(Exit::Different);
    }
    let first_state = game.rules_for(first).ruleset.state(first, tick);
    let second_state = game.rules_for(second).ruleset.state(second, tick);
    let states_differ = print_differences(&first_state?, &second_state?)?;
    if !states_differ && !parting.inputs_differ {
        print_line(format_args!(
            "both give one state here; run `dump --tick {tick}` where each was recorded, and diff those"
        ))?;
    }
    Ok(Exit::Different)
}

fn print_fault(file: &Path, info: &Info) -> Result<()> {
    let Some(fatal) = &info.fatal_tick else {
        return Ok(());
    };
    let file = Printable(file.display());
    print_line(format_args!(
        "{file} ends in a fault at tick {}: {}",
        fatal.tick, fatal.fault
    ))
}

fn print_parting(parting: &Parting) -> Result<()> {
    let how = if parting.tick == 0 {
        "they start from different states"
    } else if parting.inputs_differ {
        "their inputs differ"
    } else {
        "the same inputs gave different states"
    };
    print_line(format_args!(
        "the replays part at tick {}: {how}",
        parting.tick
    ))?;
    if !parting.parts.is_empty() {
        let parts = Printable(parting.parts.join(", "));
        print_line(format_args!("they differ in: {parts}"))?;
    }
    Ok(())
}

/// For replays that agree for as long as both last.
fn compare_endings(first: &Info, second: &Info) -> Result<Exit> {
    if first.ticks != second.ticks {
        print_line(format_args!(
            "the replays agree as far as both go, but have {} and {} ticks",
            first.ticks, second.ticks
        ))?;
        return Ok(Exit::Different);
    }
    if first.fatal_tick != second.fatal_tick {
        print_line("the replays have the same inputs, but do not end in the same fault")?;
        return Ok(Exit::Different);
    }
    print_line(format_args!(
        "the replays agree on all {} ticks",
        first.ticks
    ))?;
    Ok(Exit::Success)
}

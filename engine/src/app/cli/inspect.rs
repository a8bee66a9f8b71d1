//! `info` and `diff`.

use super::{DIFFERENT, Game, SUCCESS, say};
use crate::replay::Info;
use crate::text::{decode, read_limited};
use crate::{Error, Result};
use std::path::Path;
use tierce_core::internal::Printable;
use tierce_core::internal::{MAGIC, Tree, first_parting};

const MOST_DIFFERENCES: usize = 20;
const LARGEST_DUMP: usize = 256 << 20;

pub(super) fn info(file: &Path, json: bool) -> Result<u8> {
    let info = Info::read(file)?;
    if json {
        return say(serde_json::to_string(&info).map_err(Error::invalid)?).map(|()| SUCCESS);
    }
    let (header, seconds) = (&info.header, info.duration().as_secs());
    let mut rows = vec![
        ("game", format!("{}, rules {}", header.game, header.rules)),
        ("player", header.player.clone()),
        ("date", format!("{} UTC", header.date_text())),
        ("seed", header.seed.to_string()),
        (
            "length",
            format!(
                "{} ticks at {} Hz, {}:{:02}",
                info.ticks,
                header.tick_rate(),
                seconds / 60,
                seconds % 60
            ),
        ),
        ("build", header.build.clone()),
        ("platform", header.platform.clone()),
        ("parts", header.parts.join(", ")),
    ];
    rows.extend(
        header
            .tags
            .iter()
            .map(|(key, value)| ("tag", format!("{key} = {value}"))),
    );
    match &info.summary {
        Some(summary) => rows.extend([
            (
                "result",
                format!("{} (as claimed; `verify` checks it)", summary.result),
            ),
            ("slowdown", format!("{:.2}%", summary.slowdown * 100.0)),
            ("hash", summary.hash.clone()),
        ]),
        None => rows.push(("result", "none, since the file is cut short".into())),
    }
    rows.iter()
        .try_for_each(|(name, value)| say(format_args!("{name:<9} {}", Printable(value))))
        .map(|()| SUCCESS)
}

/// Prints the differences, and returns whether there are any.
fn list_differences(first: &Tree, second: &Tree) -> Result<bool> {
    let differences = first.differences(second, MOST_DIFFERENCES + 1);
    differences
        .iter()
        .take(MOST_DIFFERENCES)
        .try_for_each(|difference| say(Printable(difference)))?;
    if differences.len() > MOST_DIFFERENCES {
        say("and more")?;
    }
    Ok(!differences.is_empty())
}

pub(super) fn diff(game: &Game, files: [&Path; 2]) -> Result<u8> {
    let [first, second] = files.map(|file| -> Result<Option<Tree>> {
        let bytes = read_limited(file, LARGEST_DUMP)?;
        if bytes.starts_with(MAGIC) {
            return Ok(None);
        }
        let neither = |cause: &dyn std::fmt::Display| {
            Error::invalid(format_args!("it is neither a replay nor a dump: {cause}")).in_file(file)
        };
        serde_json::from_str(&decode(&bytes).map_err(|error| neither(&error))?)
            .map_err(|error| neither(&error))
            .map(Some)
    });
    match (first?, second?) {
        (Some(first), Some(second)) if list_differences(&first, &second)? => Ok(DIFFERENT),
        (Some(_), Some(_)) => say("the states are the same").map(|()| SUCCESS),
        (None, None) => diff_replays(game, files),
        _ => Err(Error::invalid(
            "a replay cannot be compared with a dump; `dump` it at the same tick first",
        )),
    }
}

fn diff_replays(game: &Game, files: [&Path; 2]) -> Result<u8> {
    let Some(parting) = first_parting(files[0], files[1])? else {
        let (first, second) = (Info::read(files[0])?.ticks, Info::read(files[1])?.ticks);
        return match first == second {
            true => say(format_args!("the replays agree on all {first} ticks")).map(|()| SUCCESS),
            false => say(format_args!(
                "the replays agree as far as both go, but have {first} and {second} ticks"
            ))
            .map(|()| DIFFERENT),
        };
    };
    let tick = parting.tick;
    let how = match (tick, parting.inputs_differ) {
        (0, _) => "they start from different states",
        (_, true) => "their inputs differ",
        (_, false) => "the same inputs gave different states",
    };
    say(format_args!("the replays part at tick {tick}: {how}"))?;
    if !parting.parts.is_empty() {
        say(format_args!(
            "they differ in: {}",
            Printable(parting.parts.join(", "))
        ))?;
    }
    let [first, second] = files.map(|file| game.rules_for(file).state(file, tick));
    if !list_differences(&first?, &second?)? && !parting.inputs_differ {
        say(format_args!(
            "both give one state here; run `dump --tick {tick}` where each was recorded, and diff those"
        ))?;
    }
    Ok(DIFFERENT)
}

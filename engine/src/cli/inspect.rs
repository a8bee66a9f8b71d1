//! `info` and `dump`.

use super::output::{Exit, print_line};
use crate::app::Game;
use std::fmt::Display;
use std::path::Path;
use tierce_core::internal::Printable;
use tierce_core::replay::Info;
use tierce_core::{Error, Result};

pub(super) fn info(game: &Game, file: &Path, json: bool) -> Result<Exit> {
    let info = Info::read(file)?;
    if json {
        print_line(serde_json::to_string(&info).map_err(Error::invalid)?)?;
    } else {
        print_header(&info)?;
        print_sources(game, &info)?;
        print_summary(&info)?;
    }
    Ok(Exit::Success)
}

pub(super) fn dump(game: &Game, file: &Path, tick: u32) -> Result<Exit> {
    let state = game.rules_for(file).ruleset.state(file, tick)?;
    print_line(format_args!("{state:#}"))?;
    Ok(Exit::Success)
}

fn print_header(info: &Info) -> Result<()> {
    let header = &info.header;
    print_row("game", format!("{}, rules {}", header.game, header.rules))?;
    print_row("player", &header.player)?;
    print_row("date", format!("{} UTC", header.date_text()))?;
    print_row("seed", header.seed)?;
    print_row("length", length_text(info))?;
    print_row("build", &header.build)?;
    print_row("platform", &header.platform)?;
    print_row("parts", header.parts.join(", "))?;
    for (key, value) in &header.tags {
        print_row("tag", format!("{key} = {value}"))?;
    }
    for (name, value) in &header.options {
        print_row("option", format!("--{name} {value}"))?;
    }
    if let Some(origin) = &header.rerecorded {
        let played = format!("rules {} on {}", origin.rules, origin.build);
        print_row(
            "origin",
            format!("rerecorded, from inputs played under {played}"),
        )?;
    }
    Ok(())
}

fn print_sources(game: &Game, info: &Info) -> Result<()> {
    let sources = &info.header.sources;
    let changed = game.assets.changed_sources(sources);
    for path in sources.keys() {
        if changed.contains(&path.as_str()) {
            print_row("source", format!("{path}, which has changed since"))?;
        } else {
            print_row("source", path)?;
        }
    }
    Ok(())
}

fn print_summary(info: &Info) -> Result<()> {
    if let Some(fatal) = &info.fatal_tick {
        let claim = format!("a fault at tick {}", fatal.tick);
        print_row("result", claim + " (as claimed; `verify` checks it)")?;
        return print_row("fault", &fatal.fault.message);
    }
    let Some(summary) = &info.summary else {
        return print_row("result", "none, since the file is cut short");
    };
    print_row(
        "result",
        format!("{} (as claimed; `verify` checks it)", summary.result),
    )?;
    print_row("slowdown", format!("{:.2}%", summary.slowdown * 100.0))?;
    print_row("hash", &summary.hash)
}

fn length_text(info: &Info) -> String {
    let rate = info.header.tick_rate();
    let seconds = info.duration().as_secs();
    format!(
        "{} ticks at {rate} Hz, {}:{:02}",
        info.ticks,
        seconds / 60,
        seconds % 60
    )
}

fn print_row(name: &str, value: impl Display) -> Result<()> {
    print_line(format_args!("{name:<9} {}", Printable(value)))
}

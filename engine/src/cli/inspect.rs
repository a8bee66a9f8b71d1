//! `info` and `dump`.

use super::json::{print_json, print_json_tree};
use super::output::{Exit, print_line};
use super::setup_facts::SetupFacts;
use crate::app::Game;
use std::fmt::Display;
use std::path::Path;
use tierce_core::Result;
use tierce_core::internal::Printable;
use tierce_core::replay::Info;
use tierce_core::sim::Tags;

/// A replay of another game or of unknown rules is described too, by its own word alone.
pub(super) fn info(game: &Game, file: &Path, json: bool) -> Result<Exit> {
    let info = Info::read(file)?;
    let mut true_tags = Tags::new();
    let mut facts = None;
    if let Ok(recorded) = game.rules_for(file).ruleset.setup(file) {
        facts = Some(SetupFacts {
            tags: recorded.tags.to_map(),
            own_content: game.is_own_content(recorded.setup.as_ref()),
        });
        true_tags = recorded.tags;
    }
    let mut false_tags = Vec::new();
    for (name, claim) in &info.header.tags {
        if true_tags.contradicts(name, claim) {
            false_tags.push(name.as_str());
        }
    }

    if json {
        print_json(&JsonInfo {
            info: &info,
            setup: facts,
            false_tags: &false_tags,
        })?;
    } else {
        // There may be many of these, so they come where they push nothing off the screen.
        print_sources(game, &info)?;
        print_header(&info)?;
        print_setup(facts)?;
        print_tags(&info, &true_tags)?;
        print_options_and_origin(&info)?;
        print_summary(&info)?;
    }
    if !false_tags.is_empty() {
        return Ok(Exit::Different);
    }
    Ok(Exit::Success)
}

#[derive(serde::Serialize)]
struct JsonInfo<'a> {
    #[serde(flatten)]
    info: &'a Info,
    setup: Option<SetupFacts>,
    /// The names of the header's tags that the setup contradicts.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    false_tags: &'a [&'a str],
}

pub(super) fn dump_state(game: &Game, file: &Path, tick: u32) -> Result<Exit> {
    print_json_tree(&game.rules_for(file).ruleset.state(file, tick)?)?;
    Ok(Exit::Success)
}

pub(super) fn dump_setup(game: &Game, file: &Path) -> Result<Exit> {
    print_json_tree(&game.rules_for(file).ruleset.setup_tree(file)?)?;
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
    print_row("parts", header.parts.join(", "))
}

fn print_setup(facts: Option<SetupFacts>) -> Result<()> {
    let Some(facts) = facts else {
        return print_row("setup", "this game cannot read it; `verify` says why");
    };
    match facts.to_text() {
        Some(text) => print_row("setup", text),
        None => Ok(()),
    }
}

fn print_tags(info: &Info, true_tags: &Tags) -> Result<()> {
    for (name, claim) in &info.header.tags {
        let mut text = format!("{name} = {claim}");
        if true_tags.contradicts(name, claim) {
            let truth = true_tags.get(name).unwrap_or("none");
            text += &format!(" (MISLABELLED: the setup gives {truth})");
        } else if !true_tags.decides(name) {
            text += " (as claimed)";
        }
        print_row("tag", text)?;
    }
    Ok(())
}

fn print_options_and_origin(info: &Info) -> Result<()> {
    let header = &info.header;
    for (name, value) in &header.options {
        print_row("option", format!("--{name} {value} (as claimed)"))?;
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

//! Saves what an exploration found, and prints it: what was reached, and then the faults.

use super::arguments::ExploreArguments;
use super::folder::{FURTHEST_FILE, Folder, GOAL_FILE, NamedReplay, PICTURE_FILE, fault_file};
use super::heat_map;
use super::status_line::counted;
use crate::cli::json::print_json;
use crate::cli::output::{Exit, print_line};
use std::io::Write;
use std::path::Path;
use tierce_core::Result;
use tierce_core::explore::{Attempt, Exploration, Finding};
use tierce_core::internal::{Printable, places_of};
use tierce_core::sim::FaultKind;

pub(super) fn report(
    exploration: &Exploration,
    folder: &Folder,
    arguments: &ExploreArguments,
) -> Result<Exit> {
    let replays = name_replays(exploration);
    let picture = heat_map::draw(places_of(exploration.coverage()))?;
    folder.save(&replays, picture.as_ref())?;

    let mut lines = vec![format!("What was reached:\n{}", exploration.coverage())];
    if picture.is_some() {
        let path = folder.path_of(PICTURE_FILE);
        lines.push(format!("{}: the places visited", Printable(path.display())));
    }
    if let Some(attempt) = exploration.attempt() {
        let goal = arguments.goal.as_deref().unwrap_or_default();
        lines.push(attempt_line(attempt, goal, folder));
    }
    for (finding, replay) in exploration.findings().iter().zip(&replays) {
        let path = folder.path_of(&replay.name);
        lines.push(format!("{}: {finding}", Printable(path.display())));
        if arguments.json {
            print_json_line(&path, finding)?;
        }
    }
    lines.push(last_line(exploration));

    let text = lines.join("\n");
    if arguments.json {
        let _ = writeln!(std::io::stderr(), "{text}");
    } else {
        print_line(text)?;
    }
    Ok(exit_of(exploration))
}

/// The findings' replays in their order, and then the attempt's.
fn name_replays(exploration: &Exploration) -> Vec<NamedReplay<'_>> {
    let mut replays = Vec::new();
    for (index, finding) in exploration.findings().iter().enumerate() {
        replays.push(NamedReplay {
            name: fault_file(finding.fault().kind, index + 1),
            bytes: finding.replay(),
        });
    }
    if let Some(attempt) = exploration.attempt() {
        replays.push(NamedReplay {
            name: attempt_file(attempt).into(),
            bytes: attempt.replay(),
        });
    }
    replays
}

fn attempt_file(attempt: &Attempt) -> &'static str {
    if attempt.reaches_goal() {
        GOAL_FILE
    } else {
        FURTHEST_FILE
    }
}

fn attempt_line(attempt: &Attempt, goal: &str, folder: &Folder) -> String {
    let path = folder.path_of(attempt_file(attempt));
    let path = Printable(path.display());
    let ticks = counted(attempt.ticks().into(), "tick");
    if attempt.reaches_goal() {
        return format!("{path}: reaches the goal `{goal}` in {ticks}");
    }
    format!("{path}: the goal `{goal}` was not reached; this is the furthest attempt, of {ticks}")
}

fn last_line(exploration: &Exploration) -> String {
    let faults = counted(exploration.findings().len() as u64, "fault");
    let ticks = counted(exploration.ticks(), "tick");
    match exploration.ended_by() {
        None => format!("{faults} in {ticks}"),
        Some(fault) => format!(
            "{faults} in {ticks}; the search ended early, since {fault}; fix that and explore again"
        ),
    }
}

fn print_json_line(path: &Path, finding: &Finding) -> Result<()> {
    #[derive(serde::Serialize)]
    struct JsonLine<'a> {
        file: &'a str,
        kind: FaultKind,
        message: &'a str,
        ticks: u32,
    }

    let line = JsonLine {
        file: &path.to_string_lossy(),
        kind: finding.fault().kind,
        message: &finding.fault().message,
        ticks: finding.ticks(),
    };
    print_json(&line)
}

fn exit_of(exploration: &Exploration) -> Exit {
    if !exploration.findings().is_empty() {
        return Exit::Different;
    }
    match exploration.attempt() {
        Some(attempt) if !attempt.reaches_goal() => Exit::GoalMissed,
        _ => Exit::Success,
    }
}

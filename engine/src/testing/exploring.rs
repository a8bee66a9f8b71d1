//! Tests in which the engine plays the game.

use std::fs;
use std::io;
use std::path::PathBuf;
use tierce_core::Result;
use tierce_core::explore::{Exploration, Explorer};
use tierce_core::replay::EXTENSION;
use tierce_core::sim::Simulation;

/// Does what the command `explore` does, with this setup and this budget of simulated ticks. For
/// more choices, use an [`Explorer`].
///
/// # Panics
/// If it finds a fault, with each one and the path of a short replay that shows it. The replays are
/// saved in a folder `explored` beside the test's program, which is under `target`.
#[track_caller]
pub fn check_no_faults<S: Simulation>(setup: S::Setup, ticks: u64) {
    expect_no_faults(S::ID, Explorer::<S>::new(setup).ticks(ticks).run());
}

/// Checks that the explorer reaches a goal, with this setup and within this budget of simulated
/// ticks. It stops as soon as it does, so a generous budget costs nothing while the test passes.
///
/// # Panics
/// If it does not, with what it reached and the path of a replay of its furthest attempt. A fault on
/// the way does not fail this test.
#[track_caller]
pub fn check_reachable<S: Simulation>(
    setup: S::Setup,
    ticks: u64,
    goal: impl Fn(&S) -> bool + Send + Sync + 'static,
) {
    let explorer = Explorer::<S>::new(setup).ticks(ticks).shrinking_ticks(0);
    expect_goal(S::ID, explorer.goal(goal).run());
}

#[track_caller]
fn expect_no_faults(game: &str, explored: Result<Exploration>) {
    let exploration = expect_exploration(explored);
    if !exploration.findings().is_empty() {
        let faults = describe_faults(game, &exploration);
        panic!("the explorer found faults; `watch` shows a replay{faults}");
    }
}

#[track_caller]
fn expect_goal(game: &str, explored: Result<Exploration>) {
    let exploration = expect_exploration(explored);
    let attempt = exploration.attempt().expect("there was a goal");
    if attempt.reaches_goal() {
        return;
    }
    panic!(
        "the goal was not reached in {} ticks; `watch` shows a replay\n\
         the furthest attempt\n  {}{}\nwhat was reached:\n{}",
        exploration.ticks(),
        save(game, "furthest", attempt.replay()),
        describe_faults(game, &exploration),
        exploration.coverage()
    );
}

#[track_caller]
fn expect_exploration(explored: Result<Exploration>) -> Exploration {
    match explored {
        Ok(exploration) => exploration,
        Err(error) => panic!("the game cannot be explored: {error}"),
    }
}

/// Each fault starts a new line.
fn describe_faults(game: &str, exploration: &Exploration) -> String {
    let mut text = String::new();
    for (index, finding) in exploration.findings().iter().enumerate() {
        let name = format!("{}-{}", finding.fault().kind, index + 1);
        text += &format!("\n{finding}\n  {}", save(game, &name, finding.replay()));
    }
    text
}

/// Returns the file's path, or why there is no file.
fn save(game: &str, name: &str, replay: &[u8]) -> String {
    match write_replay(game, name, replay) {
        Ok(path) => path.display().to_string(),
        Err(error) => format!("(its replay could not be saved: {error})"),
    }
}

fn write_replay(game: &str, name: &str, replay: &[u8]) -> io::Result<PathBuf> {
    // Tests run at once, each on a thread that has its name.
    let thread = std::thread::current();
    let test = format!("{game}-{}", thread.name().unwrap_or("test"));
    let test = test.replace(
        |letter: char| !letter.is_alphanumeric() && letter != '_',
        "-",
    );
    let folder = std::env::current_exe()?
        .with_file_name("explored")
        .join(test);
    fs::create_dir_all(&folder)?;
    let path = folder.join(format!("{name}.{EXTENSION}"));
    fs::write(&path, replay)?;
    Ok(path)
}

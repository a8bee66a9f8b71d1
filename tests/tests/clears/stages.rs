//! Every stage has a stored clear on every difficulty.

use checks::{StageClear, flaw_in_last_tick, setup};
use refrain::rules::{Difficulty, Game};
use tierce::Error;
use tierce::prelude::*;
use tierce::replay::Playback;

#[test]
fn every_stage_has_a_clear_on_easy() {
    check_all(Difficulty::Easy);
}

#[test]
fn every_stage_has_a_clear_on_normal() {
    check_all(Difficulty::Normal);
}

#[test]
fn every_stage_has_a_clear_on_hard() {
    check_all(Difficulty::Hard);
}

#[test]
fn every_stage_has_a_clear_on_virtuoso() {
    check_all(Difficulty::Virtuoso);
}

fn check_all(difficulty: Difficulty) {
    let mut clears = StageClear::all();
    clears.retain(|clear| clear.difficulty == difficulty);
    assert!(!clears.is_empty());
    for clear in clears {
        if let Err(error) = check(clear) {
            panic!(
                "tests/clears/{}: {error}\nTo find a new clear, delete that file and run \
                 `cargo run -p checks --example find-clears`.",
                clear.file_name()
            );
        }
    }
}

/// Plays the replay as it was recorded, and beside it the same inputs on today's stage files.
fn check(clear: StageClear) -> Result<()> {
    let mut playback = Playback::<Game>::open(clear.path())?;
    if playback.run().setup().plan != clear.plan() {
        return Err(Error::invalid("it is a run of something else"));
    }
    let mut today = Run::<Game>::new(setup(clear.plan()), playback.run().seed())?;
    while playback.step()? {
        expect_no_flaw(playback.run(), "as it was recorded")?;
        today.step(*playback.run().input());
        expect_no_flaw(&today, "on today's stage files")?;
    }
    if let Some(tick) = playback.first_bad_tick() {
        let cause = format!("it does not verify, from tick {tick} on");
        return Err(Error::invalid(cause));
    }
    expect_finished(playback.run(), "as it was recorded")?;
    expect_finished(&today, "on today's stage files")
}

fn expect_no_flaw(run: &Run<Game>, how: &str) -> Result<()> {
    match flaw_in_last_tick(run) {
        Some(flaw) => {
            let cause = format!("{how}, tick {} has the flaw {flaw:?}", run.ticks());
            Err(Error::invalid(cause))
        }
        None => Ok(()),
    }
}

fn expect_finished(run: &Run<Game>, how: &str) -> Result<()> {
    if run.state().tally.ending == Some(Ending::Finished) {
        return Ok(());
    }
    Err(Error::invalid(format!("{how}, it does not finish")))
}

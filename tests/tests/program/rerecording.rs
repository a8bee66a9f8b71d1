//! `rerecord` on Refrain's own replays, and what it prints.

use crate::desk::{Desk, assert_contains};

/// A desk that has `old.replay`: practice on Hard, in version 1 of the format, which has no options.
fn with_stored_replay() -> Desk {
    let desk = Desk::headless();
    desk.write(
        "old.replay",
        include_bytes!("../../replays/practice-hard.replay"),
    );
    desk
}

#[test]
fn a_stored_replay_keeps_its_plan_and_is_marked_as_rerecorded() {
    let desk = with_stored_replay();
    let printed = desk.run(0, "rerecord old.replay --output new.replay");
    assert_contains(&printed, "new.replay: nothing changed");
    desk.run(0, "diff old.replay new.replay");
    let printed = desk.run(0, "info new.replay");
    assert_contains(&printed, "difficulty = Hard");
    assert_contains(&printed, "rerecorded, from inputs played under rules 1");
}

#[test]
fn an_option_changes_only_its_part_of_the_plan_and_both_runs_values_are_shown() {
    let desk = with_stored_replay();
    let printed = desk.run(
        0,
        "rerecord old.replay --output new.replay --difficulty easy",
    );
    assert_contains(&printed, "new.replay: the run changed");
    assert_contains(&printed, r#"plan.difficulty: "hard" and "easy""#);
    assert!(!printed.contains("plan.mode"), "{printed}");
    assert_contains(&printed, "the states first differ at tick");
    assert_contains(&printed, "the values at tick");
    desk.run(0, "verify new.replay");
    assert_contains(&desk.run(0, "info new.replay"), "--difficulty easy");
}

#[test]
fn an_option_that_clashes_with_a_recorded_one_is_told_so() {
    let desk = Desk::headless();
    desk.run(
        0,
        "play --headless --ticks 10 --stage 2 --record old.replay",
    );
    let printed = desk.run(2, "rerecord old.replay --output new.replay --mode endless");
    assert_contains(&printed, "the old replay was played with --stage 2");
}

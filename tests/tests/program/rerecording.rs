//! `rerecord` on Refrain's own replays, and what it prints.

use crate::desk::{Desk, assert_contains};
use refrain::rules::{Difficulty, Game, Mode, Plan, v1};
use tierce::replay::Playback;

/// A desk that has `old.replay`: practice on Hard under rules 1, in version 1 of the format, which
/// has no options.
fn with_stored_replay() -> Desk {
    let desk = Desk::headless();
    desk.write(
        "old.replay",
        include_bytes!("../../replays/practice-hard.replay"),
    );
    desk
}

/// A desk that has `old.replay`: practice on Hard under today's rules.
fn with_fresh_replay() -> Desk {
    let desk = Desk::headless();
    let plan = "--stage 2 --part midboss --difficulty hard";
    let record = "play --headless --autopilot --seed 1 --ticks 400 --record old.replay";
    desk.run(0, &format!("{record} {plan}"));
    desk
}

/// The plan of a replay, as its setup has it.
fn plan_of(desk: &Desk, replay: &str) -> Plan {
    let playback = Playback::<Game>::open(desk.path(replay)).unwrap();
    playback.run().setup().plan
}

#[test]
fn a_replay_of_rules_1_keeps_its_plan_and_is_marked_as_rerecorded() {
    let desk = with_stored_replay();
    desk.run(0, "rerecord old.replay --output new.replay");
    desk.run(0, "verify new.replay");
    let old = Playback::<v1::game::Game>::open(desk.path("old.replay")).unwrap();
    let plan = plan_of(&desk, "new.replay");
    assert_eq!(plan, old.run().setup().plan.into());
    assert_eq!(plan.difficulty, Difficulty::Hard);
    assert!(matches!(plan.mode, Mode::Practice { .. }));

    let printed = desk.run(0, "info new.replay");
    assert_contains(&printed, "rerecorded, from inputs played under rules 1");
}

#[test]
fn under_the_same_rules_and_assets_nothing_changes() {
    let desk = with_fresh_replay();
    let printed = desk.run(0, "rerecord old.replay --output new.replay");
    assert_contains(&printed, "new.replay: nothing changed");
    desk.run(0, "diff old.replay new.replay");
}

#[test]
fn an_option_changes_only_its_part_of_the_plan_and_both_runs_values_are_shown() {
    let desk = with_fresh_replay();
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

//! The `pattern` commands, and patterns as a game and its replays meet them.

use crate::desk::{Desk, assert_contains};
use crate::process::wait_until;

const SHOT: &str = "<bulletml><action label='top'><fire><direction type='absolute'>90</direction>
<speed>$rank + $rand</speed><bullet/></fire></action></bulletml>";

/// A `<repeat>` of two rounds and two actions, each of which fires once.
const TWO_ACTIONS: &str = include_str!("data/repeat-two-refs.xml");

/// Plays the first mid-boss, who fires `patterns/tuning.xml`, with the assets in the folder `mod`.
const PLAY_MID_BOSS: &str = "play --assets mod --headless --autopilot --mode practice --stage 1 \
                             --part midboss --seed 1 --ticks 240 --record new.replay";

/// What Refrain 0.1 recorded for [`PLAY_MID_BOSS`] with [`TWO_ACTIONS`] as that pattern.
const OLD_REPLAY: &[u8] = include_bytes!("data/two-actions-in-0.1.replay");
const OLD_HASH: &str = "hash 8809db786bcbd17d";

#[test]
fn trace_prints_positions_and_the_work_done() {
    let desk = Desk::headless();
    desk.write("shot.xml", SHOT);
    let printed = desk.run(0, "pattern trace shot.xml --rank 0.25 --rand 1");
    let trace = printed.replace("-0.000", "0.000");
    let first_rows = "tick,x,y\n60,73.750,0.000\n120,148.750,0.000\n";
    assert!(trace.starts_with(first_rows), "{trace}");
    assert_contains(&trace, "299 bullet-ticks in ");
}

#[test]
fn check_names_every_bad_file() {
    let desk = Desk::headless();
    let twice = "<fire><bulletRef label='b'/></fire>".repeat(2);
    let doubling = format!(
        "<bulletml><action label='top'>{twice}</action>
         <bullet label='b'><action>{twice}</action></bullet></bulletml>"
    );
    desk.write("shot.xml", SHOT);
    desk.write("doubling.xml", doubling);
    desk.write("typo.xml", SHOT.replace("$rank", "$rnak"));

    let printed = desk.run(3, "pattern check typo.xml shot.xml doubling.xml gone.xml");
    assert_contains(&printed, "shot.xml: ok");
    assert_contains(
        &printed,
        "error: typo.xml:2:1: <speed> has a bad expression",
    );
    assert_contains(&printed, "error: doubling.xml");
    assert_contains(&printed, "error: gone.xml: No such file");
}

#[test]
fn a_repeat_runs_both_its_actions() {
    let desk = Desk::headless();
    desk.write("two.xml", TWO_ACTIONS);
    let trace = desk.run(0, "pattern trace two.xml");
    let rows = trace.lines().filter(|row| row.starts_with("60,"));
    assert_eq!(rows.count(), 4, "{trace}");
}

#[test]
fn a_slip_is_named_once_by_the_tools_and_the_game_but_not_by_a_replay() {
    assert_slip_is_named_once(
        &SHOT.replace("type=", "typ="),
        "patterns/tuning.xml:1:48: the attribute \"typ\" is ignored",
    );
    assert_slip_is_named_once(
        &SHOT.replace("<bullet/>", "\n<speed>2</speed><bullet/>"),
        "patterns/tuning.xml:3:1: this <speed> is ignored",
    );
}

fn assert_slip_is_named_once(pattern: &str, warning: &str) {
    let desk = Desk::headless();
    desk.write("mod/patterns/tuning.xml", pattern);
    for command in [
        "pattern check mod/patterns/tuning.xml",
        "pattern trace mod/patterns/tuning.xml",
        PLAY_MID_BOSS,
    ] {
        let printed = desk.run(0, command);
        assert_contains(&printed, warning);
        assert_eq!(printed.matches("warning: ").count(), 1, "{printed}");
    }
    let printed = desk.run(0, "verify new.replay");
    assert!(!printed.contains("warning"), "{printed}");
}

#[test]
fn refrains_own_patterns_have_no_slips() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../resources/patterns");
    let mut count = 0;
    for entry in std::fs::read_dir(folder).unwrap() {
        let pattern = tierce::bullets::Pattern::load(entry.unwrap().path()).unwrap();
        assert_eq!(pattern.warnings(), []);
        count += 1;
    }
    assert!(count > 0);
}

#[test]
fn replays_verify_whether_a_repeats_second_action_ran_in_them_or_not() {
    let desk = Desk::headless();
    desk.write("old.replay", OLD_REPLAY);
    assert_contains(&desk.run(0, "verify old.replay"), OLD_HASH);

    desk.write("mod/patterns/tuning.xml", TWO_ACTIONS);
    desk.run(0, PLAY_MID_BOSS);
    let printed = desk.run(0, "verify new.replay");
    assert!(!printed.contains(OLD_HASH), "{printed}");
}

/// Whether there is red where the viewer writes its errors.
fn shows_error(desk: &Desk) -> bool {
    let image = desk.screenshot();
    for y in 300..330 {
        for x in 20..460 {
            let [red, green, blue, _] = image.pixel(x, y).to_bytes();
            if red >= 220 && green < 130 && blue < 130 {
                return true;
            }
        }
    }
    false
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn the_viewer_shows_an_error_without_closing_and_recovers_when_the_file_is_mended() {
    let desk = Desk::with_display();
    desk.write("p.xml", SHOT);
    let mut viewer = desk.start("pattern view p.xml");
    assert!(!shows_error(&desk));

    desk.write("p.xml", "<bulletml>");
    wait_until("the error", || shows_error(&desk));
    desk.write("p.xml", SHOT);
    wait_until("the error to go", || !shows_error(&desk));

    desk.keys("Escape");
    assert_eq!(viewer.status(), 0);
}

//! Flushing a file to the disk can take seconds. The thread that runs the frames, which is the main
//! one, must never do it, nor wait for a thread that does.

use crate::desk::{BINDINGS, Desk, OPTIONS, REPLAYS, SCORES, VIDEO, assert_contains};
use std::fs;

/// The files by which `slow_disk.c` reports and is controlled.
const FLUSHES: &str = "flushes";
const DISK_IS_BUSY: &str = "disk-is-busy";

/// Presses the keys, and checks that frames go on after them with no flush on their thread.
#[track_caller]
fn press_without_a_stall(desk: &Desk, keys: &str) {
    desk.keys_in_turn(keys);
    let flushes = desk.read(FLUSHES);
    assert!(
        !flushes.contains("main thread"),
        "the frame thread flushed a file after: {keys}"
    );
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn the_game_goes_on_while_no_flush_finishes_and_saves_all_once_they_do() {
    let desk = Desk::of_returning_player();
    desk.write(DISK_IS_BUSY, "");
    let mut game = desk.start_with_hooks("--speed 3", include_str!("slow_disk.c"));

    // In the options: turn the music down twice, and low latency on.
    press_without_a_stall(&desk, "Up Up Return Down Down Left Left");
    desk.wait_for_text(FLUSHES, "other thread");
    press_without_a_stall(&desk, "Down Down Down Down Down Return");
    // Go to the keys, bind the first action to Q, and go back to the title.
    press_without_a_stall(&desk, "Up Up Up Up Up Up Return Return q Escape Escape");

    // Play Arcade for long enough to score.
    press_without_a_stall(&desk, "Down Down Return Return");
    desk.wait_for_replays(1);
    let replay = &desk.files(REPLAYS)[0];
    desk.xdotool("keydown z");
    desk.wait_for_ticks(replay.to_str().unwrap(), 400);
    desk.xdotool("keyup z");

    // Starting again finishes that replay and saves its score. Leaving finishes the next.
    press_without_a_stall(&desk, "Escape Down Return");
    desk.wait_for_replays(2);
    press_without_a_stall(&desk, "Escape Up Return");

    // Open the browser and watch the newest replay. Taking it over shows that it could be read.
    press_without_a_stall(&desk, "Down Down Down Return Return");
    press_without_a_stall(&desk, "Home t");
    desk.wait_for_replays(3);

    fs::remove_file(desk.path(DISK_IS_BUSY)).unwrap();
    game.signal("TERM");
    assert_eq!(game.status(), 0);
    assert_contains(&desk.read(OPTIONS), "music = 5");
    assert_contains(&desk.read(VIDEO), "low_latency = true");
    assert_contains(&desk.read(BINDINGS), "\"Q\"");
    assert_contains(&desk.read(SCORES), "[[score]]");
    desk.run(0, &format!("verify {REPLAYS}"));
}

//! Flushing a file to the disk can take seconds, and so can opening one meanwhile. The thread that
//! runs the frames, which is the main one, must do neither to save, nor wait for a thread that does.

use crate::desk::{BINDINGS, Desk, OPTIONS, REPLAYS, SCORES, VIDEO, assert_contains};
use std::fs;

/// The files by which `slow_disk.c` reports and is controlled.
const DISK_CALLS: &str = "disk-calls";
const DISK_IS_BUSY: &str = "disk-is-busy";
const SAVES_ARE_SLOW: &str = "saves-are-slow";

/// Presses the keys, and checks that frames go on after them with no slow call on their thread.
#[track_caller]
fn press_without_a_stall(desk: &Desk, keys: &str) {
    desk.keys_in_turn(keys);
    let calls = desk.read(DISK_CALLS);
    assert!(
        !calls.contains("main thread"),
        "the frame thread used the disk after: {keys}"
    );
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn the_game_goes_on_while_no_save_finishes_and_saves_all_once_they_do() {
    let desk = Desk::of_returning_player();
    desk.write(DISK_IS_BUSY, "");
    let mut game = desk.start_with_hooks("--speed 3", include_str!("slow_disk.c"));
    desk.write(SAVES_ARE_SLOW, "");

    // In the options: turn the music down twice, and low latency on.
    press_without_a_stall(&desk, "Up Up Up Return Down Down Left Left");
    desk.wait_for_text(DISK_CALLS, "other thread");
    press_without_a_stall(&desk, "Down Down Down Down Down Return");
    // Go to the keys, bind the first action to Q, and go back to the title.
    press_without_a_stall(
        &desk,
        "Up Up Up Up Up Up Return Down Return q Escape Escape",
    );

    // Play Arcade for long enough to score.
    press_without_a_stall(&desk, "Down Down Down Return Return");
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
    press_without_a_stall(&desk, "Down Down Down Down Down Return Return");
    press_without_a_stall(&desk, "Home t");
    desk.wait_for_replays(3);

    // Nothing is saved yet when the game is told to end.
    assert_eq!(desk.read(SCORES), "");
    game.signal("TERM");
    fs::remove_file(desk.path(DISK_IS_BUSY)).unwrap();
    assert_eq!(game.status(), 0);
    assert_contains(&desk.read(OPTIONS), "music = 5");
    assert_contains(&desk.read(VIDEO), "low_latency = true");
    assert_contains(&desk.read(BINDINGS), "\"Q\"");
    assert_contains(&desk.read(SCORES), "[[score]]");
    desk.run(0, &format!("verify {REPLAYS}"));
}

#[test]
#[ignore = "needs what `tests/run` installs"]
fn a_save_that_fails_on_its_thread_is_a_warning() {
    let desk = Desk::with_display();
    let log = fs::File::create(desk.path("stderr")).unwrap();
    let _game = desk.start_command(desk.game("").stderr(log), "");
    desk.write(OPTIONS, "version = 99");

    // In the options, turn the music down.
    desk.keys_in_turn("Up Up Return Down Down Left");
    desk.wait_for_text("stderr", "options.toml: it is from a newer version");
    assert_eq!(desk.read(OPTIONS), "version = 99");
}

//! The way into the lesson, and from there into Arcade.

use crate::home::{Home, Stage};
use tierce::prelude::*;

/// The home of someone who has played only the first release.
fn newcomer() -> Home {
    let home = Home::with(Stage::Long);
    home.write("options.toml", "has_seen_controls = true");
    home
}

fn modes_played(home: &Home) -> Vec<String> {
    let replays = home.replays();
    let modes = replays.iter().map(|info| info.header.tags["mode"].clone());
    modes.collect()
}

#[test]
fn one_press_starts_the_lesson_and_one_more_leads_from_its_end_into_arcade() {
    let home = newcomer();
    let mut player = home.start();
    player.tap(Key::Enter);
    player.hold(Key::Up, 15);
    player.wait_for("On to Arcade");
    player.assert_shows("LESSON LEARNT");
    player.tap(Key::Enter);
    player.assert_shows("STAGE 1");
    player.quit();
    assert_eq!(modes_played(&home), ["Lesson", "Arcade"]);
    assert!(home.scores().is_empty());
}

#[test]
fn the_lesson_can_be_skipped_and_is_put_first_only_once() {
    let home = newcomer();
    let mut player = home.start();
    player.tap(Pad::A);
    player.assert_shows("skip the lesson");
    player.assert_hides("rewind");
    player.tap(Pad::Start);
    player.tap(Pad::DpadDown);
    player.tap(Pad::A);
    player.quit();
    assert_eq!(modes_played(&home), ["Lesson", "Arcade"]);

    let mut player = home.start();
    player.assert_hides("Start here");
    player.tap(Key::Enter);
    player.assert_shows("Race your best");
}

#[test]
fn a_newcomer_who_goes_straight_to_arcade_is_told_the_keys() {
    let home = newcomer();
    let mut player = home.start();
    player.tap(Key::Down);
    player.tap_times(Key::Enter, 2);
    player.assert_shows("X calls an echo");
    player.quit();
    home.start().assert_hides("Start here");
}

//! Rewinding, slow motion and retrying.

use crate::home::{Home, Stage};
use tierce::prelude::*;

const MIDBOSS: [(&str, &str); 1] = [("part", "midboss")];

#[test]
fn a_rewind_takes_back_the_score_and_the_recording() {
    let home = Home::with(Stage::Long);
    let mut player = home.play(&MIDBOSS);
    player.hold(Key::Z, 120);
    assert!(player.score() > 0);
    player.hold(Key::Backspace, 30);
    player.assert_shows("REWIND");
    assert_eq!(player.score(), 0);
    player.wait(1);
    player.assert_hides("REWIND");
    player.quit();

    let replay = home.replays().remove(0);
    // It goes back at double speed.
    assert!((54..=70).contains(&replay.ticks), "{}", replay.ticks);
    assert_eq!(replay.header.tags["practice"], "true");
}

#[test]
fn slow_motion_halves_the_speed_and_outlasts_a_retry() {
    let home = Home::with(Stage::Long);
    let mut player = home.play(&MIDBOSS);
    player.tap(Key::Tab);
    player.tap(Key::R);
    player.assert_shows("SLOW MOTION");
    player.wait_a_second();
    player.tap(Pad::Y);
    player.assert_hides("SLOW MOTION");
    player.quit();

    let replays = home.replays();
    assert_eq!(replays[0].header.seed, replays[1].header.seed);
    assert!(
        (28..=36).contains(&replays[1].ticks),
        "{}",
        replays[1].ticks
    );
}

#[test]
fn a_lost_game_waits_to_be_rewound_and_sets_no_score() {
    let home = Home::with(Stage::Lethal);
    let mut player = home.play(&MIDBOSS);
    player.game.press(Key::Z);
    player.wait_for("No ships left");
    player.wait(100);
    player.assert_hides("GAME OVER");
    player.hold(Pad::LeftShoulder, 70);
    player.wait(1);
    player.assert_hides("No ships left");
    assert!(player.score() > 0);
    player.quit();
    assert!(home.scores().is_empty());
}

#[test]
fn a_run_for_a_score_has_none_of_the_aids() {
    let home = Home::with(Stage::Long);
    let mut player = home.play(&[]);
    player.tap(Key::Tab);
    player.tap(Key::R);
    player.hold(Key::Backspace, 10);
    player.assert_hides("REWIND");
    player.assert_hides("SLOW MOTION");
    player.quit();
    assert_eq!(home.replays().len(), 1);
}

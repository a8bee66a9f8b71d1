//! Menus by tapping and clicking, and hints for a player who has no keys.

use crate::home::{Home, Stage};
use crate::player::{OPTIONS, Player, TITLE};
use tierce::prelude::*;

/// The middle of the title's row for Endless.
const ENDLESS_ROW: Vec2 = vec2(320.0, 275.0);
const HIGH_SCORES_ROW: Vec2 = vec2(320.0, 344.0);
const OPTIONS_ROW: Vec2 = vec2(320.0, 390.0);
const THIRD_NOTCH_OF_MUSIC: Vec2 = vec2(404.0, 164.0);

fn start_by_touch(home: &Home) -> Player {
    let mut player = home.start();
    player.game.use_touch(true);
    player.wait(1);
    player
}

#[track_caller]
fn assert_names_no_key(player: &Player) {
    for key in ["Enter", "Esc", "Arrows", "Alt+", "Backspace", "Shift"] {
        player.assert_hides(key);
    }
}

#[test]
fn one_tap_picks_a_row_and_one_beside_the_rows_does_nothing() {
    let home = Home::with(Stage::Short);
    let mut player = start_by_touch(&home);
    player.click(ENDLESS_ROW - vec2(200.0, 0.0));
    player.assert_shows("How to play");
    player.click(ENDLESS_ROW);
    player.assert_shows("ENDLESS");
}

#[test]
fn the_mouse_alone_turns_the_scores_sets_a_volume_and_goes_back() {
    let home = Home::with(Stage::Short);
    let mut player = home.start();
    player.click(HIGH_SCORES_ROW);
    player.click(vec2(472.0, 81.0));
    assert_eq!(player.value_of("Table"), "◂ Endless ▸");
    player.tap(Mouse::Right);
    player.click(OPTIONS_ROW);
    player.click(THIRD_NOTCH_OF_MUSIC);
    assert_eq!(player.value_of("Music"), "■■■·······");
    player.quit();
    assert!(home.read("options.toml").contains("music = 3"));
}

#[test]
fn by_touch_no_row_of_any_page_names_a_key() {
    let home = Home::with(Stage::Short);
    let mut player = start_by_touch(&home);
    for _page in 2..TITLE.len() {
        assert_names_no_key(&player);
        player.tap(Pad::A);
        for _row in OPTIONS {
            assert_names_no_key(&player);
            player.tap(Pad::LeftStickDown);
        }
        player.tap(Pad::B);
        player.tap(Pad::LeftStickDown);
    }
}

#[test]
fn by_touch_practice_names_no_key() {
    let home = Home::with(Stage::Long);
    let mut player = home.play(&[("mode", "practice")]);
    player.assert_shows("Backspace");
    player.game.use_touch(true);
    player.wait(1);
    player.assert_hides("Backspace");
}

#[test]
fn a_finger_on_the_picture_cancels_rebinding() {
    let home = Home::with(Stage::Short);
    let mut player = start_by_touch(&home);
    player.pick(&TITLE, "Options");
    player.assert_hides("Rotation");
    player.pick(&OPTIONS, "Keys and pad");
    player.tap(Pad::LeftStickDown);
    player.tap(Pad::A);
    player.assert_shows("Press a key");
    player.tap(Mouse::Left);
    assert_eq!(player.value_of("Left"), "Left / DpadLeft");
}

//! Runs with stages, patterns or puzzles from `--assets`.

use crate::home::{Home, Stage};
use crate::player::Player;
use tierce::prelude::*;

const NO_SCORE: &str = "No high score: the stages are changed.";

fn win_arcade(home: &Home) -> Player {
    let mut player = home.play(&[]);
    player.game.press(Key::Z);
    player.wait_for("Watch the replay");
    player
}

#[test]
fn a_run_with_a_changed_pattern_sets_no_score_and_its_result_says_why() {
    let mut home = Home::with(Stage::Short);
    home.override_with(Stage::Short);
    home.override_pattern();
    let player = win_arcade(&home);
    player.assert_shows(NO_SCORE);
    player.quit();
    assert!(home.scores().is_empty());
    assert_eq!(home.replays()[0].header.tags["practice"], "true");
}

#[test]
fn a_run_with_a_changed_stage_sets_no_score_when_it_is_left() {
    let mut home = Home::with(Stage::Short);
    home.override_with(Stage::Long);
    let mut player = home.play(&[]);
    player.hold(Key::Z, 120);
    assert!(player.score() > 0);
    player.quit();
    assert!(home.scores().is_empty());
}

#[test]
fn a_run_counts_if_all_the_files_that_it_uses_equal_the_games_own() {
    let mut home = Home::with(Stage::Short);
    home.override_with(Stage::Short);
    home.override_puzzle();
    let mut player = home.play(&[]);
    player.hold(Key::Z, 120);
    player.quit();
    assert_eq!(home.scores().len(), 1);
}

#[test]
fn a_changed_puzzle_sets_no_record_under_the_name_of_the_games_own() {
    let mut home = Home::with(Stage::Short);
    home.override_with(Stage::Short);
    home.override_puzzle();
    let mut player = home.play(&[("puzzle", "1")]);
    player.hold(Key::Up, 15);
    player.wait_for("Try again");
    player.assert_shows("No record: the puzzle is changed.");
    player.quit();
    assert!(!home.path("puzzles.toml").exists());
}

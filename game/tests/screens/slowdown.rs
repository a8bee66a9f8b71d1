//! Slowdown, by the option or by a slow machine, reaches the score and the replay.

use crate::home::{Home, Stage};
use crate::player::{Player, TITLE};
use std::time::Duration;
use tierce::prelude::*;

/// The first boss starts to fire, and can be struck, after this many ticks.
const REST: u32 = 82;

fn firing(home: &Home) -> Player {
    let mut player = home.play(&[("difficulty", "easy")]);
    player.game.press(Key::Z);
    player
}

/// Quits, and returns the slowdown, on which the score and the replay must agree.
fn recorded_slowdown(home: &Home, player: Player) -> f64 {
    player.quit();
    let in_score = home.scores()[0].slowdown;
    let in_replay = home.replays().remove(0).summary.unwrap().slowdown;
    assert!(
        (in_score - in_replay).abs() < 1e-3,
        "{in_score} {in_replay}"
    );
    in_score
}

#[test]
fn with_the_option_a_crowded_field_runs_at_three_fifths_of_the_speed() {
    let home = Home::with(Stage::Crowded);
    home.set_options("slowdown = true");
    let mut player = firing(&home);
    player.wait(REST);
    player.wait_a_second();
    let slowdown = recorded_slowdown(&home, player);
    // The second loses 24 of its 60 ticks.
    let expected = 24.0 / f64::from(REST + 60);
    assert!((slowdown - expected).abs() < 0.02, "{slowdown}");
}

#[test]
fn without_the_option_a_crowded_field_runs_at_full_speed() {
    let home = Home::with(Stage::Crowded);
    let mut player = firing(&home);
    player.wait(REST + 20);
    let slowdown = recorded_slowdown(&home, player);
    assert!(slowdown < 0.005, "{slowdown}");
}

#[test]
fn a_machine_that_cannot_keep_up_shows_in_the_table_and_the_browser() {
    let home = Home::with(Stage::Long);
    let mut player = firing(&home);
    // A frame catches up on five ticks at most, and this is ten.
    player.game.set_frame_cost(Duration::from_secs(10) / 60);
    player.wait(40);
    let slowdown = recorded_slowdown(&home, player);
    assert!((slowdown - 0.5).abs() < 0.02, "{slowdown}");

    let shown = format!("{:.1}%", slowdown * 100.0);
    let mut player = home.start();
    player.pick(&TITLE, "Replays");
    player.wait_for_verdicts();
    player.assert_shows(&shown);
    player.tap(Key::Escape);
    player.tap(Key::Down);
    player.tap(Key::Enter);
    player.assert_shows(&shown);
}

#[test]
fn a_process_that_is_stopped_in_a_frame_pauses_and_loses_nothing() {
    let home = Home::with(Stage::Long);
    let mut player = firing(&home);
    player.wait(REST + 20);
    player.game.set_frame_cost(Duration::from_secs(3));
    player.wait(1);
    player.game.set_frame_cost(Duration::ZERO);
    player.wait(1);
    player.assert_shows("PAUSED");
    player.tap(Key::Escape);
    player.wait(10);
    let slowdown = recorded_slowdown(&home, player);
    assert!(slowdown < 0.005, "{slowdown}");
}

#[test]
fn short_drags_of_the_title_bar_are_no_slowdown() {
    let home = Home::with(Stage::Long);
    let mut player = firing(&home);
    player.wait(REST + 20);
    for _ in 0..3 {
        player.game.interrupt(Duration::from_millis(300));
        player.wait(10);
    }
    assert!(!player.game.text().contains("PAUSED"));
    let slowdown = recorded_slowdown(&home, player);
    assert!(slowdown < 0.005, "{slowdown}");
}

#[test]
fn a_pause_is_no_slowdown() {
    let home = Home::with(Stage::Long);
    let mut player = firing(&home);
    player.wait(REST + 20);
    player.tap(Key::Escape);
    player.game.set_frame_cost(Duration::from_millis(500));
    player.wait(4);
    player.game.set_frame_cost(Duration::ZERO);
    player.wait(2);
    player.tap(Key::Escape);
    player.wait(10);
    let slowdown = recorded_slowdown(&home, player);
    assert!(slowdown < 0.005, "{slowdown}");
}

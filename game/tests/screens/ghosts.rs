//! Racing against the best run.

use crate::home::{Home, Stage};
use crate::player::{ARCADE, PAUSE, Player, TITLE};
use tierce::prelude::*;

const LEAD: &str = "AGAINST YOUR BEST";

/// A home whose best run on Easy has seed 7 and fires for two seconds.
fn home_with_a_best() -> Home {
    let home = Home::with(Stage::Long);
    let mut player = home.play(&[("difficulty", "easy")]);
    player.hold(Key::Z, 120);
    player.quit();
    home
}

fn race(home: &Home) -> Player {
    let mut player = home.start();
    player.pick(&TITLE, "Arcade");
    player.pick(&ARCADE, "Race your best");
    assert_eq!(player.value_of("Race your best"), "On");
    player.tap(Key::Down);
    player.tap(Key::Enter);
    player
}

#[test]
fn there_is_no_race_before_a_high_score() {
    let home = Home::with(Stage::Long);
    let mut player = home.start();
    player.pick(&TITLE, "Arcade");
    player.pick(&ARCADE, "Race your best");
    assert_eq!(player.value_of("Race your best"), "No run yet");
    player.tap(Key::Down);
    player.tap(Key::Enter);
    player.assert_shows("STAGE 1");
    player.assert_hides(LEAD);
}

#[test]
fn the_ghost_keeps_pace_on_its_own_seed_and_starts_again_with_the_player() {
    let home = home_with_a_best();
    let best = home.scores()[0].points;
    let mut player = race(&home);
    player.wait(100);
    let behind: i64 = player.value_of(LEAD).parse().unwrap();
    assert!(-best < behind && behind < 0, "{behind} of {best}");
    player.wait(30);
    assert_eq!(player.value_of(LEAD), format!("-{best}"));

    player.tap(Key::Escape);
    player.pick(&PAUSE, "Start again");
    assert_eq!(player.value_of(LEAD), "+0");
    player.hold(Key::Z, 160);
    let ahead = player.score() - best;
    assert_eq!(player.value_of(LEAD), format!("+{ahead}"));
    player.quit();

    let replays = home.replays();
    assert_eq!(replays.len(), 3);
    assert!(replays.iter().all(|replay| replay.header.seed == 7));
}

#[test]
fn a_lost_replay_is_a_message_and_the_run_starts_without_a_ghost() {
    let home = home_with_a_best();
    std::fs::remove_dir_all(home.path("replays")).unwrap();
    let player = race(&home);
    player.assert_shows("No ghost: ");
    player.assert_shows("STAGE 1");
    player.assert_hides(LEAD);
}

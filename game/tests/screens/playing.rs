//! A run from its start to its result, and the pause menu.

use crate::home::{Home, Stage};
use crate::player::{PAUSE, RESULT};
use refrain::rules::RULES;
use tierce::prelude::*;

#[test]
fn a_won_game_sets_a_score_whose_replay_can_be_watched_from_the_result() {
    let home = Home::with(Stage::Short);
    let mut player = home.play(&[]);
    player.game.press(Key::Z);
    player.wait_for("FINE");
    player.game.release(Key::Z);
    // While it fades in, the result ignores a stray press.
    player.tap(Key::Enter);
    player.wait_for("High score: number 1");
    player.assert_shows("The Maestro lowers the baton.");
    // The stage had no enemy and no miss, and its bosses were broken without an echo.
    player.assert_shows("High score: number 1\nA\nFIRE\n");
    player.assert_shows("Misses 0   Continues 0");
    let points = player.score();

    player.tap(Key::Enter);
    player.pick(&RESULT, "Watch the replay");
    player.assert_shows("T take over");
    player.tap(Key::Escape);
    player.tap(Key::Escape);
    assert!(!player.game.is_running());
    player.quit();

    let scores = home.scores();
    assert_eq!(scores.len(), 1);
    assert!(scores[0].won);
    assert_eq!(scores[0].points, points);
    assert_eq!(scores[0].rules, Some(RULES));
    assert!(home.path("replays").join(&scores[0].replay).exists());
    let summary = home.replays().remove(0).summary.unwrap();
    assert_eq!(summary.result, Outcome::new(points, Some(Ending::Won)));
}

#[test]
fn a_lost_game_can_be_played_again_on_a_new_seed() {
    let home = Home::with(Stage::Lethal);
    let mut player = home.play(&[]);
    player.turn_the_continue_down();
    player.wait_for("Play again");
    player.assert_shows("GAME OVER");
    player.assert_shows("Misses 3");
    player.assert_shows("Your name");
    player.tap(Key::Enter);
    player.pick(&RESULT, "Play again");
    player.assert_hides("GAME OVER");
    player.quit();

    let replays = home.replays();
    assert_eq!(replays.len(), 2);
    assert_ne!(replays[0].header.seed, replays[1].header.seed);
}

#[test]
fn a_pause_stops_the_game_and_only_escape_or_go_on_ends_it() {
    let home = Home::with(Stage::Long);
    let mut player = home.play(&[]);
    player.game.press(Key::Z);
    player.wait(120);
    player.tap(Key::Escape);
    let score = player.score();
    player.wait(20);
    // X would spend the refrain.
    player.tap(Key::X);
    player.assert_shows("PAUSED");
    assert_eq!(player.score(), score);

    player.game.release(Key::Z);
    player.tap(Key::Escape);
    player.assert_hides("PAUSED");
    player.hold(Key::Z, 30);
    assert!(player.score() > score);

    player.game.lose_focus();
    player.wait(1);
    player.assert_shows("PAUSED");
    player.pick(&PAUSE, "Go on");
    player.assert_hides("PAUSED");
}

#[test]
fn the_pause_menu_opens_the_options_starts_again_and_leaves_with_the_score_kept() {
    let home = Home::with(Stage::Long);
    let mut player = home.play(&[]);
    player.hold(Key::Z, 120);
    player.tap(Key::Escape);
    let score = player.score();
    player.pick(&PAUSE, "Options");
    player.assert_shows("OPTIONS");
    player.tap(Key::Escape);
    player.move_cursor(&PAUSE, "Options", "Start again");
    player.tap(Key::Enter);
    assert_eq!(player.score(), 0);
    assert_eq!(player.value_of("BEST"), score.to_string());

    player.tap(Key::Escape);
    player.pick(&PAUSE, "Leave");
    assert!(!player.game.is_running());
    player.quit();
    assert_eq!(home.scores().len(), 1);
    assert_eq!(home.replays().len(), 2);
}

#[test]
fn a_first_game_from_the_command_line_explains_the_keys_as_it_runs() {
    let home = Home::empty();
    let player = home.play(&[]);
    player.assert_shows("Z fires, and with Left Shift it is a laser.");
    home.set_options("");
    home.play(&[]).assert_hides("Z fires");
}

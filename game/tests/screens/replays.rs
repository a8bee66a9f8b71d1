//! The browser, the tables of high scores, watching and taking over.

use crate::home::{Home, Stage};
use crate::player::{FOUR_TICKS, PAUSE, Player, TITLE};
use refrain::rules::RULES;
use tierce::prelude::*;

/// A home with one run on Easy, which fires for two seconds.
fn home_with_a_run() -> Home {
    let home = Home::with(Stage::Long);
    let mut player = home.play(&[("difficulty", "easy")]);
    player.hold(Key::Z, 120);
    player.quit();
    home
}

/// An entry of the scores' file, for Arcade on Easy, with no replay.
fn score(name: &str, rules: u32, points: u32) -> String {
    format!(
        "[[score]]\nendless = false\ndifficulty = 'easy'\nrules = {rules}\nname = '{name}'\n\
         points = {points}\nreached = 2\nwon = false\nslowdown = 0.0\n"
    )
}

#[test]
fn the_browser_gives_each_file_its_verdict_and_stays_on_one_that_cannot_be_opened() {
    let home = home_with_a_run();
    let run = &home.scores()[0];
    let bytes = std::fs::read(home.path("replays").join(&run.replay)).unwrap();
    home.write("replays/cut.replay", &bytes[..bytes.len() - 5]);
    home.write("replays/junk.replay", "This is a letter, and not a replay.");

    let mut player = home.start();
    player.pick(&TITLE, "Replays");
    player.wait_for_verdicts();
    player.assert_shows("junk.replay\n");
    player.assert_shows("truncated\n");
    player.assert_shows(&format!("Arcade E\n{}\n0.0%\nok\n", run.points));
    player.tap(Key::Enter);
    player.assert_shows("junk.replay: ");
    player.assert_shows("REPLAYS");
}

#[test]
fn the_browser_turns_pages_and_stops_at_the_last() {
    let home = Home::with(Stage::Long);
    for number in 10..30 {
        home.write(&format!("replays/{number}.replay"), "");
    }
    let mut player = home.start();
    player.pick(&TITLE, "Replays");
    player.assert_shows("Page 1 of 2");
    player.assert_shows("29.replay");
    player.assert_hides("13.replay");
    player.tap_times(Key::Right, 2);
    player.assert_shows("Page 2 of 2");
    player.assert_shows("13.replay");
    player.tap(Key::Left);
    player.assert_shows("Page 1 of 2");
}

#[test]
fn empty_lists_say_so_and_can_be_left() {
    let home = Home::with(Stage::Long);
    let mut player = home.start();
    player.pick(&TITLE, "Replays");
    player.assert_shows("Every run that you play will be here.");
    player.tap(Key::Enter);
    player.tap(Key::Down);
    player.tap(Key::Enter);
    player.assert_shows("None yet.");
    player.tap(Key::Escape);
    player.assert_shows("Quit");
}

#[test]
fn taking_over_goes_on_as_practice_and_retries_from_the_same_tick() {
    let home = home_with_a_run();
    let points = home.scores()[0].points;
    let mut player = home.start();
    player.pick(&TITLE, "Replays");
    player.tap(Key::Enter);
    player.tap(Key::End);
    player.tap(Key::T);
    player.assert_shows("PAUSED");
    player.assert_shows("PRACTICE");
    assert_eq!(player.score(), points);

    player.pick(&PAUSE, "Go on");
    player.hold(Key::Z, 60);
    let reached = player.score();
    assert!(reached > points);
    player.tap(Key::R);
    assert_eq!(player.score(), points);

    player.pick(&PAUSE, "Leave");
    player.tap(Key::Escape);
    player.wait_for_verdicts();
    assert_eq!(player.game.text().matches("Practice E").count(), 2);
    player.quit();
    assert_eq!(home.scores().len(), 1);
    assert_eq!(home.replays().len(), 3);
}

/// A run that takes several frames to catch up with.
fn home_with_a_long_run() -> Home {
    let home = Home::with(Stage::Long);
    let mut player = home.play(&[("difficulty", "easy")]);
    player.game.set_frame_cost(FOUR_TICKS);
    player.hold(Key::Z, 1000);
    player.quit();
    home
}

fn take_over_at_the_end(home: &Home) -> Player {
    let mut player = home.start();
    player.pick(&TITLE, "Replays");
    player.tap(Key::Enter);
    player.tap(Key::End);
    player.tap(Key::T);
    player.assert_shows("CATCHING UP");
    player
}

#[test]
fn taking_over_a_long_run_catches_up_behind_the_pause_menu_and_again_on_a_retry() {
    let home = home_with_a_long_run();
    let points = home.scores()[0].points;

    let mut player = take_over_at_the_end(&home);
    player.assert_shows("PAUSED");
    player.wait(1);
    player.assert_hides("CATCHING UP");
    assert_eq!(player.score(), points);

    player.pick(&PAUSE, "Start again");
    player.assert_shows("CATCHING UP");
    player.wait(1);
    player.assert_hides("CATCHING UP");
    player.assert_shows("PAUSED");
    assert_eq!(player.score(), points);
    player.quit();
    assert_eq!(home.replays().len(), 3);
}

#[test]
fn going_on_while_catching_up_still_ends_in_a_pause() {
    let home = home_with_a_long_run();
    let mut player = take_over_at_the_end(&home);
    player.wait(1);
    player.pick(&PAUSE, "Start again");
    player.game.lose_focus();
    player.wait(1);
    player.assert_shows("CATCHING UP");
    player.pick(&PAUSE, "Go on");
    player.wait(10);
    player.assert_hides("CATCHING UP");
    player.assert_shows("PAUSED");
}

#[test]
fn leaving_while_catching_up_keeps_no_replay() {
    let home = home_with_a_long_run();
    take_over_at_the_end(&home).quit();
    assert_eq!(home.replays().len(), 1);
}

#[test]
fn a_score_that_another_copy_of_the_game_saved_meanwhile_is_kept() {
    let home = Home::with(Stage::Long);
    let mut player = home.play(&[("difficulty", "easy")]);
    player.hold(Key::Z, 120);
    home.write("scores.toml", score("OTHER", RULES, 5));
    player.quit();
    let names: Vec<_> = home.scores().into_iter().map(|score| score.name).collect();
    assert_eq!(names, ["OTHER", "PLAYER"]);
}

#[test]
fn a_high_score_opens_its_replay_and_the_tables_go_round() {
    let home = home_with_a_run();
    let mut player = home.start();
    player.pick(&TITLE, "High scores");
    assert_eq!(player.value_of("Table"), "◂ Arcade ▸");
    player.tap(Key::Up);
    player.assert_shows("Canon.");
    player.tap(Key::Enter);
    player.tap(Key::End);
    assert_eq!(player.score(), home.scores()[0].points);
    player.tap(Key::Escape);
    player.tap(Key::Left);
    assert_eq!(player.value_of("Difficulty"), "◂ Virtuoso ▸");
    player.tap(Key::Up);
    player.tap(Key::Left);
    assert_eq!(player.value_of("Table"), "◂ Endless duet ▸");
    player.assert_shows("None yet.");
}

#[test]
fn scores_under_older_rules_have_a_table_of_their_own_and_are_not_to_be_beaten() {
    let home = Home::with(Stage::Long);
    let older = RULES - 1;
    let mut scores = score("OLD", older, 900);
    for points in 1..=10 {
        scores += &score("NEW", RULES, points);
    }
    home.write("scores.toml", scores);

    let mut player = home.play(&[("difficulty", "easy")]);
    assert_eq!(player.value_of("BEST"), "10");
    player.hold(Key::Z, 120);
    player.quit();
    assert_eq!(home.scores().len(), 11);

    let mut player = home.start();
    player.pick(&TITLE, "High scores");
    player.assert_shows(" PLAYER\n");
    player.assert_hides("OLD");
    player.tap(Key::Left);
    player.assert_hides("NEW");
    player.tap(Key::Up);
    player.assert_shows(" 1 OLD\n900\n");
    player.assert_shows(&format!("Set under version {older} of the rules."));
    player.tap(Key::Enter);
    player.assert_shows("This run has no replay.");
}

#[test]
fn the_browser_lists_a_relabelled_replay_as_what_it_is_and_does_not_play_it() {
    let home = Home::with(Stage::Long);
    let relabelled = include_bytes!("../../../tests/tests/program/data/relabelled.replay");
    home.write("replays/best.replay", relabelled);
    let mut player = home.start();
    player.pick(&TITLE, "Replays");
    player.wait_for_verdicts();
    player.assert_shows("Practice E\n");
    player.assert_shows("mislabelled\n");
    player.assert_hides("Virtuoso");
    player.tap(Key::Enter);
    player.assert_shows("best.replay: ");
    player.assert_shows("REPLAYS");
}

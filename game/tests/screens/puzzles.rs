//! The list of puzzles, their times, and the ways back into one that is lost.

use crate::home::{Home, Stage};
use crate::player::{Player, TITLE};
use tierce::prelude::*;

fn at_the_list(home: &Home) -> Player {
    let mut player = home.start();
    player.pick(&TITLE, "Puzzles");
    player
}

/// Waits for so many frames, and then solves the puzzle. Returns the time that the result gives.
fn solve_after(player: &mut Player, frames: u32) -> String {
    player.wait(frames);
    player.hold(Key::Up, 15);
    player.wait_for("Try again");
    let mut lines = player.game.text().lines();
    lines
        .rfind(|line| line.len() == 6 && line.ends_with(" s"))
        .unwrap()
        .into()
}

fn lose(player: &mut Player) {
    player.hold(Key::Down, 15);
    player.wait_for("Try again");
    player.assert_shows("NOT SOLVED");
}

#[test]
fn a_time_that_another_copy_of_the_game_saved_meanwhile_is_kept() {
    let home = Home::with(Stage::Short);
    let mut player = at_the_list(&home);
    player.tap(Key::Enter);
    home.write("puzzles.toml", "[best_ticks]\nSecond = 99 # Lucky.\n");
    solve_after(&mut player, 0);
    player.quit();
    let saved = home.read("puzzles.toml");
    assert!(saved.contains("Second = 99 # Lucky.\nFirst = "), "{saved}");
}

#[test]
fn the_best_time_is_kept_and_the_list_opens_on_the_first_unsolved() {
    let home = Home::with(Stage::Short);
    let mut player = at_the_list(&home);
    player.assert_shows("0 of 2 solved");
    player.tap(Key::Enter);
    let slow = solve_after(&mut player, 30);
    player.tap(Key::R);
    let quick = solve_after(&mut player, 0);
    assert!(quick < slow, "{quick} {slow}");
    player.assert_shows("A new best, by 0.50 s");
    player.tap(Key::R);
    solve_after(&mut player, 10);
    player.assert_shows(&format!("Your best: {quick}"));
    player.quit();
    assert!(home.scores().is_empty());

    let mut player = at_the_list(&home);
    player.assert_shows("1 of 2 solved");
    assert_eq!(player.value_of(" 1 First"), quick);
    player.tap(Key::Enter);
    solve_after(&mut player, 0);
    player.assert_shows("Puzzle 2: Second");
    player.assert_hides("Next puzzle");
}

#[test]
fn a_solved_puzzle_leads_to_the_next_and_the_browser_names_both() {
    let home = Home::with(Stage::Short);
    let mut player = home.play(&[("puzzle", "1")]);
    solve_after(&mut player, 0);
    player.tap(Pad::A);
    player.assert_shows("Second");
    player.quit();

    let mut player = home.start();
    player.pick(&TITLE, "Replays");
    player.wait_for_verdicts();
    player.assert_shows("Puzzle 1\n");
    player.assert_shows("Puzzle 2\n");
    player.assert_shows("PLAYER: Puzzle, Retrograde");
}

#[test]
fn a_lost_puzzle_is_retried_or_rewound_from_its_result() {
    let home = Home::with(Stage::Short);
    let mut player = home.play(&[("puzzle", "1")]);
    lose(&mut player);
    player.tap(Key::R);
    player.assert_hides("NOT SOLVED");
    lose(&mut player);
    player.hold(Key::Backspace, 40);
    player.assert_hides("NOT SOLVED");
    solve_after(&mut player, 0);
    player.quit();

    let replays = home.replays();
    let endings = replays
        .iter()
        .map(|info| info.summary.as_ref().unwrap().result.ending);
    assert!(endings.eq([Some(Ending::Lost), Some(Ending::Won)]));
}

#[test]
fn a_puzzle_that_is_lost_left_or_played_invulnerable_stays_unsolved() {
    let home = Home::with(Stage::Short);
    let mut player = home.play(&[("puzzle", "1")]);
    lose(&mut player);
    player.tap(Key::R);
    player.quit();
    let mut player = home.play(&[("puzzle", "1"), ("invulnerable", "true")]);
    player.hold(Key::Up, 15);
    player.wait_for("Next puzzle");
    player.quit();
    at_the_list(&home).assert_shows("0 of 2 solved");
}

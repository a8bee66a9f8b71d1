//! Pausing, leaving and taking over while a continue is offered.

use crate::home::{Home, Stage};
use crate::player::{OFFER, PAUSE, Player, TITLE};
use tierce::prelude::*;

fn at_the_offer(home: &Home) -> Player {
    let mut player = home.play(&[("difficulty", "virtuoso")]);
    player.game.press(Key::Z);
    player.wait_for_the_offer();
    player.game.release(Key::Z);
    player.wait(1);
    player
}

#[test]
fn the_press_that_ends_a_pause_does_not_take_the_continue() {
    let home = Home::with(Stage::Lethal);
    let mut player = at_the_offer(&home);
    player.tap(Key::Escape);
    player.hold(Key::Z, 5);
    player.wait(1);
    player.assert_hides("PAUSED");
    player.assert_shows(OFFER);
    player.tap(Key::Z);
    player.assert_hides(OFFER);
}

#[test]
fn a_run_counts_for_its_best_and_its_score_notes_the_continue() {
    let home = Home::with(Stage::Lethal);
    let mut player = at_the_offer(&home);
    let best = player.score();
    player.tap(Key::Z);
    assert!(player.score() < best);
    player.tap(Key::Escape);
    player.pick(&PAUSE, "Leave");
    player.wait_for("Continues 1");
    // The account of its points is that of the part which counts.
    player.assert_shows("High score: number 1\nFIRE\n");
    player.quit();
    assert_eq!(home.scores()[0].points, best);
    assert_eq!(home.scores()[0].continues, 1);
}

#[test]
fn a_run_that_was_left_at_the_offer_is_scored_and_can_be_taken_over_and_rewound() {
    let home = Home::with(Stage::Lethal);
    at_the_offer(&home).quit();
    assert_eq!(home.scores().len(), 1);

    let mut player = home.start();
    player.pick(&TITLE, "Replays");
    player.tap(Key::Enter);
    player.tap(Key::End);
    player.tap(Key::T);
    player.wait(5);
    player.hold(Pad::A, 5);
    player.assert_hides("PAUSED");
    player.assert_shows(OFFER);
    player.hold(Key::Backspace, 40);
    player.assert_hides(OFFER);
}

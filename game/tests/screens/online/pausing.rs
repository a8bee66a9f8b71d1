//! One player's pause stops the game for both.

use super::pair::{GUEST, HOST, NEWS_FRAMES, Pair, last_run};
use crate::home::{Home, Stage};
use crate::player::OFFER;
use tierce::prelude::*;

/// The second in which both get ready, and the way of the news.
const RESUME_FRAMES: u32 = 60 + NEWS_FRAMES;

#[test]
fn the_partner_is_told_of_a_pause_which_only_its_owner_ends() {
    const PAUSE_FRAMES: u32 = 600;
    let homes = [Stage::Long; 2].map(Home::with);
    let mut pair = Pair::meet(&homes);
    pair.tap(GUEST, Key::Escape);
    // It is longer than a silent partner is waited for.
    pair.wait(PAUSE_FRAMES);
    pair.sides[GUEST].assert_shows("PAUSED\nGo on\nLeave\n");
    pair.sides[HOST].assert_shows("Your partner has paused");

    pair.tap(HOST, Key::Escape);
    pair.sides[HOST].assert_shows("Go on");
    pair.tap(HOST, Key::Enter);
    pair.wait(RESUME_FRAMES);
    pair.sides[HOST].assert_shows("Your partner has paused");

    pair.tap(GUEST, Key::Enter);
    pair.wait(NEWS_FRAMES);
    for side in &pair.sides {
        side.assert_shows("GET READY");
    }
    pair.wait(RESUME_FRAMES);
    for side in &pair.sides {
        side.assert_hides("GET READY");
        side.assert_hides("PAUSED");
    }
    pair.quit();
    assert!(last_run(&homes[HOST]).ticks() < PAUSE_FRAMES / 4);
}

#[test]
fn keys_that_are_held_from_a_pause_on_either_side_do_not_answer_the_offer() {
    let homes = [Stage::Lethal; 2].map(Home::with);
    let mut pair = Pair::meet(&homes);
    pair.wait_for_the_offer();
    pair.tap(HOST, Key::Escape);
    pair.wait(NEWS_FRAMES);
    pair.sides[GUEST].game.press(Key::X);
    pair.hold(HOST, Key::Z, RESUME_FRAMES + NEWS_FRAMES);
    for side in &pair.sides {
        side.assert_hides("PAUSED");
        side.assert_hides("GET READY");
        side.assert_shows(OFFER);
    }
    pair.tap(HOST, Key::Z);
    pair.sides[HOST].assert_hides(OFFER);
}

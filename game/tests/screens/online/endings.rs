//! The ways in which an online game ends, and what each side keeps of it.

use super::pair::{GUEST, HOST, NEWS_FRAMES, Pair, last_run};
use crate::home::{Home, Stage};
use crate::player::{DUET, Player, TITLE};
use tierce::prelude::*;

/// Both have fired at a boss, so there is a score.
fn with_a_score(homes: &[Home; 2]) -> Pair {
    let mut pair = Pair::meet(homes);
    pair.hold(HOST, Key::Right, 12);
    pair.hold(HOST, Key::Z, 150);
    assert!(pair.sides[GUEST].score() > 0);
    pair
}

fn dismiss_the_message(side: &mut Player) {
    side.wait_for("See the result");
    side.tap(Key::Enter);
    side.wait_for("High score: number 1");
}

#[test]
fn a_game_that_is_won_leaves_one_replay_and_one_score_in_both_homes() {
    let homes = [Stage::Short; 2].map(Home::with);
    homes[HOST].set_options("name = 'Ada'");
    homes[GUEST].set_options("name = 'Bo'");
    let mut pair = Pair::meet(&homes);
    pair.hold(HOST, Key::Right, 12);
    pair.sides[HOST].game.press(Key::Z);
    pair.wait_for("High score: number 1");
    let results = pair.sides.each_ref().map(|side| {
        let (_, result) = side.game.text().split_once("FINE").unwrap();
        result.split_once("Seed").unwrap().0
    });
    assert_eq!(results[HOST], results[GUEST]);
    pair.quit();

    let runs = homes.each_ref().map(last_run);
    assert_eq!(runs[HOST].ticks(), runs[GUEST].ticks());
    assert_eq!(runs[HOST].hash().unwrap(), runs[GUEST].hash().unwrap());
    for (home, name) in homes.iter().zip(["Ada", "Bo"]) {
        let header = &home.replays()[0].header;
        assert_eq!(header.player, name);
        assert_eq!(header.tags["players"], "2");
        assert_eq!(header.tags["practice"], "false");
        let score = &home.scores()[0];
        assert_eq!(score.name, name);
        assert_eq!(score.points, runs[HOST].state().tally.final_score());
        assert!(score.won && score.partner.is_some());
        assert!(score.slowdown < 0.05, "{}", score.slowdown);
        assert!(home.replay_files()[0].ends_with(&score.replay));
    }
}

#[test]
fn when_one_leaves_the_other_is_told_and_both_keep_the_score_so_far() {
    let homes = [Stage::Long; 2].map(Home::with);
    let mut pair = with_a_score(&homes);
    pair.tap(GUEST, Key::Escape);
    pair.tap(GUEST, Key::Down);
    pair.tap(GUEST, Key::Enter);
    pair.wait(NEWS_FRAMES);
    // A key that is still being hammered does not dismiss the message.
    pair.tap(HOST, Key::Z);
    let [mut host, mut guest] = pair.sides;
    host.assert_shows("DISCONNECTED\nPlayer 2 has left");
    guest.wait_for("High score: number 1");
    guest.quit();
    dismiss_the_message(&mut host);

    // The name, the replay, and the way back to the title, whose table has the score.
    host.tap(Key::Enter);
    host.tap(Key::Enter);
    host.assert_hides("High score");
    host.tap(Key::Escape);
    host.tap(Key::Escape);
    host.assert_shows(DUET[DUET.len() - 1]);
    host.tap(Key::Escape);
    host.move_cursor(&TITLE, "Duet", "High scores");
    host.tap(Key::Enter);
    host.tap_times(Key::Right, 2);
    assert_eq!(host.value_of("Table"), "◂ Arcade duet ▸");
    host.assert_hides("None yet.");
    host.quit();
    for home in &homes {
        assert_eq!(home.replays().len(), 1);
        let points = home.last_state().tally.final_score();
        assert_eq!(home.scores()[0].points, points);
    }
}

#[test]
fn a_cut_cable_is_waited_for_and_then_given_up() {
    let homes = [Stage::Long; 2].map(Home::with);
    let mut pair = with_a_score(&homes);
    pair.network.set_loss(1.0);
    pair.sides[HOST].game.press(Key::Z);
    pair.wait_for("Waiting for your partner");
    pair.wait_for("DISCONNECTED\nThe connection is lost");
    for side in &mut pair.sides {
        dismiss_the_message(side);
    }
    let shown_scores = pair.sides.each_ref().map(Player::score);
    pair.quit();
    for (home, shown_score) in homes.iter().zip(shown_scores) {
        assert_eq!(home.replays().len(), 1);
        assert_eq!(home.scores()[0].points, shown_score);
    }
}

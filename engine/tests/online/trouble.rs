//! A player who stalls, leaves or is cut off, and a desync.

use crate::game::app;
use crate::players::{GUEST, HOST, Players, SECOND};
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;
use tierce::prelude::*;
use tierce::replay::Verdict;

#[test]
fn a_stalled_player_is_waited_for_and_taps_made_meanwhile_are_forgotten() {
    let mut players = Players::playing();
    players.frames_without(GUEST, SECOND);
    players.assert_shows(HOST, "Waiting for player 2");
    let stalled_at = players.ticks(HOST);
    players.games[HOST].tap(Key::Z).unwrap();
    players.games[HOST].frames(SECOND - 2).unwrap();
    assert_eq!(players.ticks(HOST), stalled_at);

    players.games[GUEST].interrupt(Duration::from_secs(2));
    players.frames(2 * SECOND);
    assert!(players.ticks(HOST) > stalled_at + SECOND);
    assert!(!players.shows(HOST, "Waiting"));
    players.assert_shows(HOST, "shots=[0, 0]");
}

#[test]
fn when_one_of_three_leaves_the_others_are_told_who() {
    let never_ending = || app().on_ending(|_, _| panic!("the run has had no ending"));
    let mut players = Players::new(3, never_ending);
    players.meet();
    for key in [Key::Escape, Key::Down, Key::Enter] {
        players.tap(2, key);
    }
    players.assert_shows(2, "Tally");
    for player in [HOST, GUEST] {
        players.wait_for(player, "Disconnected\nPlayer 3 has left the game");
    }
}

#[test]
fn an_ending_counts_on_both_sides_although_one_leaves_before_the_game_has_run_out() {
    let endings = Rc::new(Cell::new(0));
    let counting_endings = || {
        let endings = Rc::clone(&endings);
        app().online_run_out(600).on_ending(move |_, _| {
            endings.set(endings.get() + 1);
            Ok(())
        })
    };
    let mut players = Players::new(2, counting_endings);
    players.meet();
    players.tap(GUEST, Key::E);
    players.frames(SECOND);
    players.games.pop().unwrap().close().unwrap();
    assert_eq!(endings.get(), 1);

    players.wait_for(HOST, "Player 2 has left the game");
    assert_eq!(endings.get(), 2);
    players.games.pop().unwrap().close().unwrap();
    assert_eq!(endings.get(), 2);
}

#[test]
fn a_player_who_hammers_a_button_still_gets_to_read_why_the_game_ended() {
    let mut players = Players::playing();
    players.games.pop().unwrap().close().unwrap();
    players.wait_for(HOST, "Player 2 has left the game");
    for _ in 0..8 {
        players.hold(HOST, Key::Z, SECOND / 4);
    }
    players.assert_shows(HOST, "Player 2 has left the game");
    players.frames(SECOND);
    players.tap(HOST, Key::Z);
    players.assert_shows(HOST, "Tally");
}

#[test]
fn a_cut_cable_ends_the_game_and_both_replays_verify() {
    let mut players = Players::playing();
    players.frames(SECOND);
    players.network.set_loss(1.0);
    players.wait_for(HOST, "Waiting for player 2");
    players.wait_for(HOST, "nothing came from player 2 for 8 seconds");
    players.wait_for(GUEST, "nothing came from player 1 for 8 seconds");
    for report in players.verify_replays() {
        assert_eq!(report.verdict, Verdict::Ok, "{report}");
        assert!(report.ticks > SECOND);
    }
}

#[test]
fn a_desync_names_the_tick_the_field_and_the_evidence_on_both_sides() {
    let mut players = Players::playing();
    let tick = players.ticks(GUEST) + 1;
    players.tap(GUEST, Key::Q);
    for player in [HOST, GUEST] {
        players.wait_for(player, "Out of sync");
        players.assert_shows(player, &format!("Desync at tick {tick} "));
        players.assert_shows(player, "leaked");
        let (_, rest) = players.text(player).split_once("evidence is in ").unwrap();
        let folder = std::path::Path::new(rest.lines().next().unwrap());
        assert!(folder.join("report.txt").is_file());
    }
}

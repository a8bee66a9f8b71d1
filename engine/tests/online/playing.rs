//! The controls, the pause, the ending and the replays.

use crate::game::app;
use crate::players::{GUEST, HOST, Players, SECOND};
use std::cell::RefCell;
use std::rc::Rc;
use tierce::prelude::*;
use tierce::replay::Verdict;

#[test]
fn either_players_keys_steer_ones_own_player_at_once() {
    let mut players = Players::playing();
    players.hold(HOST, Key::Right, 2);
    players.assert_shows(HOST, "steps=[2, 0]");
    players.hold(HOST, Key::D, 3);
    players.hold(GUEST, Key::D, 10);
    players.hold(GUEST, Key::Right, 20);
    players.frames(SECOND);
    for player in [HOST, GUEST] {
        players.assert_shows(player, "steps=[5, 30]");
    }
}

#[test]
fn what_is_tapped_before_the_first_tick_is_not_played() {
    let mut players = Players::new(2, app);
    let round_trip = std::time::Duration::from_millis(300);
    players.network.set_round_trip(round_trip);
    let invitation = players.host();
    players.join(GUEST, &invitation);
    players.wait_for(HOST, "ticks\n0\n");
    for _ in 0..3 {
        players.tap(HOST, Key::Z);
    }
    players.wait_for(HOST, "ticks\n30\n");
    players.assert_shows(HOST, "shots=[0, 0]");
}

#[test]
fn the_press_that_joins_does_not_fire_unless_it_is_kept_up() {
    for (frames, shots) in [(15, "shots=[0, 0]"), (SECOND, "shots=[0, 1]")] {
        let mut players = Players::new(2, app);
        let invitation = players.host();
        players.fill_in_form(GUEST, &invitation);
        players.hold(GUEST, Key::Z, frames);
        assert!(players.ticks(GUEST) > 1);
        players.frames(SECOND);
        players.assert_shows(HOST, shots);
    }
}

#[test]
fn a_pause_stops_both_sides_and_nothing_pressed_in_it_is_played() {
    let mut players = Players::playing();
    players.tap(GUEST, Key::Escape);
    players.assert_shows(GUEST, "Paused");
    players.wait_for(HOST, "Player 2 has paused the game");
    // That is longer than a silent player is waited for.
    players.frames(11 * SECOND);
    let paused_at = players.ticks(HOST);
    assert_eq!(players.ticks(GUEST), paused_at);

    players.tap(HOST, Key::Z);
    players.hold(GUEST, Key::Z, 10);
    for player in [GUEST, HOST] {
        players.wait_for(player, "Going on in a moment");
        assert_eq!(players.ticks(player), paused_at);
    }
    players.frames(2 * SECOND);
    for player in [HOST, GUEST] {
        assert!(players.ticks(player) > paused_at);
        players.assert_shows(player, "shots=[0, 0]");
    }
}

#[test]
fn losing_the_keyboard_does_not_pause_the_others() {
    let mut players = Players::playing();
    players.games[GUEST].lose_focus();
    players.wait_for(HOST, "ticks\n90\n");
}

#[test]
fn the_overlay_shows_the_ping_the_rollback_and_the_loss() {
    let mut players = Players::playing();
    players.tap(HOST, Key::F3);
    players.wait_for(HOST, "rollback 0 ticks, loss 0.0%");
    players.network.set_loss(0.2);
    for _ in 0..20 {
        players.hold(GUEST, Key::D, 10);
    }
    let figure_after = |name: &str| -> f64 {
        let (_, rest) = players.text(HOST).split_once(name).unwrap();
        rest.split([' ', '%']).next().unwrap().parse().unwrap()
    };
    assert!((140.0..190.0).contains(&figure_after("ping ")));
    assert!((4.0..12.0).contains(&figure_after("rollback ")));
    assert!((8.0..35.0).contains(&figure_after("loss ")));
}

#[test]
fn both_sides_have_one_ending_and_replays_that_verify_alike() {
    let scores = Rc::new(RefCell::new(Vec::new()));
    let keeping_scores = || {
        let scores = Rc::clone(&scores);
        app().online_run_out(15).on_ending(move |_, run| {
            scores.borrow_mut().push(run.state().outcome().score);
            Ok(())
        })
    };
    let mut players = Players::new(2, keeping_scores);
    players.meet();
    players.network.set_loss(0.1);
    players.hold(HOST, Key::D, 5);
    players.hold(GUEST, Key::D, 7);
    let winning_tick = players.ticks(GUEST) + 1;
    players.tap(GUEST, Key::E);
    for player in [HOST, GUEST] {
        players.wait_for(player, "You win\nScore 12");
    }
    players.frames(SECOND);
    assert_eq!(*scores.borrow(), [12, 12]);
    players.tap(GUEST, Key::Enter);
    players.assert_shows(GUEST, "Tally");

    let reports = players.verify_replays();
    for report in &reports {
        assert_eq!(report.verdict, Verdict::Ok, "{report}");
        assert_eq!(report.ticks, winning_tick + 15);
    }
    assert_eq!(reports[HOST].hash, reports[GUEST].hash);
}

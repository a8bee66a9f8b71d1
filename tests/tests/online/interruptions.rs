//! A player who stalls, leaves or is lost: what each side reads, and that each replay stays true.

use crate::support::{Plan, Table, milliseconds, ordinary, seconds, worst};
use tierce::net::OnlineStatus;

const LAST_TICK: u32 = 200;
/// How many play, and to whom it happens.
const CASES: [(usize, usize); 5] = [(2, 0), (2, 1), (3, 0), (3, 1), (3, 2)];

fn table_of(player_count: usize) -> Table {
    Table::in_play(Plan::new(player_count, ordinary()).last_tick(LAST_TICK))
}

fn waiting_for(player: usize) -> String {
    format!("Waiting for player {}", player + 1)
}

fn lost(player: usize) -> String {
    let number = player + 1;
    format!("The connection is lost: nothing came from player {number} for 8 seconds")
}

#[track_caller]
fn assert_the_others_read(table: &Table, player: usize, message: &str) {
    for seat in &table.seats {
        if seat.player != player {
            assert_eq!(seat.message(), message, "at player {}", seat.player);
        }
    }
}

/// Every input that the hands gave is in the local run, so none that was made in a stall is lost.
#[track_caller]
fn assert_goes_on_to_a_true_end(table: &mut Table) {
    assert_eq!(table.assert_all_finish(), LAST_TICK);
    table.assert_replays_are_true();
}

#[test]
fn the_others_wait_for_a_suspended_player_and_then_go_on() {
    for (player_count, player) in CASES {
        let mut table = table_of(player_count);
        table.seats[player].machine.suspend(seconds(7));
        table.run_for(seconds(1));
        assert_the_others_read(&table, player, &waiting_for(player));
        table.run_for(seconds(7));
        assert_eq!(table.messages(), vec!["Playing"; player_count]);
        assert_goes_on_to_a_true_end(&mut table);
    }
}

#[test]
fn a_stalled_peer_takes_no_input_so_that_a_tap_can_wait() {
    let mut table = table_of(2);
    table.seats[1].machine.suspend(seconds(3));
    table.run_for(seconds(1));
    let inputs = table.seats[0].notes.inputs.len();
    table.run_for(seconds(1));
    assert_eq!(table.seats[0].notes.inputs.len(), inputs);
    assert_goes_on_to_a_true_end(&mut table);
}

#[test]
fn the_wait_for_a_suspended_or_a_killed_player_is_no_slowdown() {
    let mut table = Table::in_play(Plan::new(2, ordinary()));
    table.seats[1].machine.suspend(seconds(3));
    table.run_for(seconds(15));
    assert!(table.seats[1].peer().slowdown() < 0.03);
    table.seats[1].is_killed = true;
    table.run_for(seconds(9));
    assert_the_others_read(&table, 1, &lost(1));
    assert!(table.seats[0].peer().slowdown() < 0.03);
}

#[test]
fn a_player_whose_machine_keeps_hitching_slows_everyone_down() {
    let mut table = table_of(2);
    for _ in 0..5 {
        table.seats[1].machine.suspend(milliseconds(300));
        table.run_for(milliseconds(600));
    }
    for seat in &table.seats {
        assert!(seat.peer().slowdown() > 0.2, "at player {}", seat.player);
    }
}

#[test]
fn a_short_hitch_gets_no_message() {
    let mut table = table_of(2);
    table.seats[1].machine.suspend(milliseconds(400));
    assert_goes_on_to_a_true_end(&mut table);
    let host = &table.seats[0];
    assert!(host.peer().statistics().stalled_frames > 0);
    assert!(!host.notes.statuses.contains(&OnlineStatus::Stalled(1)));
}

#[test]
fn a_player_who_is_suspended_for_too_long_learns_why_the_game_is_over() {
    for (player_count, player) in CASES {
        let mut table = table_of(player_count);
        table.seats[player].machine.suspend(seconds(20));
        table.run_to_the_end();
        assert_eq!(table.messages(), vec![lost(player); player_count]);
        table.assert_replays_are_true();
    }
}

#[test]
fn a_killed_player_is_given_up_after_eight_seconds() {
    for (player_count, player) in CASES {
        let mut table = table_of(player_count);
        table.seats[player].is_killed = true;
        table.run_for(milliseconds(7800));
        assert_the_others_read(&table, player, &waiting_for(player));
        table.run_for(milliseconds(500));
        assert_the_others_read(&table, player, &lost(player));
        table.assert_replays_are_true();
    }
}

#[test]
fn everyone_hears_at_once_of_a_player_who_leaves_even_on_the_worst_network() {
    for (player_count, player) in CASES {
        let mut table = Table::in_play(Plan::new(player_count, worst()));
        table.seats[player].finish();
        table.run_for(milliseconds(450));
        let message = format!("Player {} has left the game", player + 1);
        assert_eq!(table.messages(), vec![message; player_count]);
        table.assert_replays_are_true();
    }
}

#[test]
fn a_peer_that_is_dropped_says_that_it_has_left() {
    let mut table = table_of(3);
    table.seats[2].peer = None;
    table.seats[2].is_killed = true;
    table.run_for(milliseconds(200));
    assert_the_others_read(&table, 2, "Player 3 has left the game");
}

#[test]
fn a_game_goes_on_after_five_seconds_of_loss_in_one_direction() {
    for (player_count, from, to) in [(2, 0, 1), (2, 1, 0), (3, 0, 2), (3, 2, 0)] {
        let mut table = table_of(player_count);
        table.cut(from, to);
        table.run_for(seconds(5));
        assert_eq!(table.seats[to].message(), waiting_for(from));
        assert_eq!(table.seats[from].message(), waiting_for(to));
        table.network.mend();
        assert_goes_on_to_a_true_end(&mut table);
    }
}

#[test]
fn lasting_loss_in_one_direction_ends_the_game_and_names_the_one_who_is_not_heard() {
    for (player_count, from, to) in [(2, 0, 1), (2, 1, 0), (3, 0, 2), (3, 2, 0)] {
        let mut table = table_of(player_count);
        table.cut(from, to);
        table.run_for(milliseconds(8400));
        assert_eq!(table.messages(), vec![lost(from); player_count]);
        table.assert_replays_are_true();
    }
}

#[test]
fn a_guest_who_is_killed_before_the_start_is_given_up_too() {
    let mut table = Table::new(Plan::new(3, ordinary()));
    table.run_until(|table| table.seats[0].peer.is_some());
    table.seats[1].is_killed = true;
    table.run_to_the_end();
    assert_the_others_read(&table, 1, &lost(1));
}

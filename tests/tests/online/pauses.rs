//! Any player can pause the game for everyone, and it stops at the same tick on every side.

use crate::support::{Hands, Plan, Seat, Table, far, milliseconds, ordinary, seconds, worst};
use tierce::net::OnlineStatus;
use tierce::sim::Rng;

const LAST_TICK: u32 = 200;

fn set_paused(table: &mut Table, player: usize, is_paused: bool) {
    table.seats[player].peer_mut().set_paused(is_paused);
}

#[track_caller]
fn assert_everyone_reads(table: &Table, message: &str) {
    assert_eq!(table.messages(), vec![message; table.seats.len()]);
}

/// Returns the tick at which all stand.
#[track_caller]
fn assert_all_stand_still(table: &mut Table) -> u32 {
    let tick = table.seats[0].shown_ticks();
    table.run_for(milliseconds(300));
    for seat in &table.seats {
        assert_eq!(seat.shown_ticks(), tick);
        assert_eq!(seat.peer().confirmed_run().ticks(), tick);
    }
    tick
}

#[track_caller]
fn assert_all_record_one_game(table: &mut Table) {
    assert_eq!(table.assert_all_finish(), LAST_TICK);
    let hosts = table.recorded_hashes(0);
    for guest in 1..table.seats.len() {
        assert_eq!(table.recorded_hashes(guest), hosts);
    }
}

#[test]
fn a_pause_by_any_player_stops_everyone_where_that_player_was() {
    for (player_count, pauser) in [(2, 0), (2, 1), (3, 0), (3, 2)] {
        let mut table = Table::in_play(Plan::new(player_count, ordinary()).last_tick(LAST_TICK));
        let tick = table.seats[pauser].shown_ticks();
        set_paused(&mut table, pauser, true);
        // That is longer than any timeout.
        table.run_for(seconds(12));
        let message = format!("Player {} has paused the game", pauser + 1);
        assert_everyone_reads(&table, &message);
        assert_eq!(assert_all_stand_still(&mut table), tick);

        set_paused(&mut table, pauser, false);
        table.run_for(milliseconds(500));
        assert_everyone_reads(&table, "Going on in a moment");
        assert_eq!(assert_all_stand_still(&mut table), tick);
        table.run_for(milliseconds(500));
        assert_everyone_reads(&table, "Playing");
        assert_all_record_one_game(&mut table);
    }
}

#[test]
fn a_pause_that_comes_as_a_correction_takes_the_view_back_once() {
    let mut table = Table::in_play(Plan::new(3, far()).hands(Hands::Stick));
    set_paused(&mut table, 1, true);
    table.run_for(seconds(1));
    let tick = assert_all_stand_still(&mut table);
    assert!(table.seats[1].notes.viewer.resets().is_empty());
    for seat in [&table.seats[0], &table.seats[2]] {
        assert_eq!(seat.notes.viewer.resets(), [tick]);
        seat.notes.viewer.assert_last_saw(seat.peer().run());
    }
    for seat in &table.seats {
        seat.notes.viewer.assert_ticks_are_in_order();
    }
}

#[test]
fn a_game_that_two_have_paused_goes_on_when_both_do() {
    let mut table = Table::in_play(Plan::new(2, ordinary()).last_tick(LAST_TICK));
    set_paused(&mut table, 0, true);
    set_paused(&mut table, 1, true);
    table.run_for(seconds(1));
    set_paused(&mut table, 0, false);
    table.run_for(seconds(2));
    assert_everyone_reads(&table, "Player 2 has paused the game");
    assert_all_stand_still(&mut table);
    set_paused(&mut table, 1, false);
    assert_all_record_one_game(&mut table);
}

#[test]
fn a_pause_that_is_over_before_it_arrives_still_stops_everyone() {
    let mut table = Table::in_play(Plan::new(2, far()).last_tick(LAST_TICK));
    let tick = table.seats[1].shown_ticks();
    set_paused(&mut table, 1, true);
    table.run_for(milliseconds(30));
    set_paused(&mut table, 1, false);
    table.run_for(milliseconds(300));
    assert_everyone_reads(&table, "Going on in a moment");
    assert_eq!(assert_all_stand_still(&mut table), tick);
    assert_all_record_one_game(&mut table);
}

#[test]
fn a_player_can_leave_from_a_pause() {
    let mut table = Table::in_play(Plan::new(2, ordinary()));
    set_paused(&mut table, 1, true);
    table.run_for(seconds(1));
    let guests = table.recorded_hashes(1);
    table.run_to_the_end();
    assert_everyone_reads(&table, "Player 2 has left the game");
    assert_eq!(table.recorded_hashes(0), guests);
}

#[test]
fn pauses_at_random_on_the_worst_network_leave_everyone_with_one_game() {
    for seed in 0..20 {
        let mut plan = Plan::random(seed).last_tick(LAST_TICK);
        plan.conditions = worst();
        let mut table = Table::in_play(plan);
        let mut rng = Rng::new(seed);
        for _ in 0..4 {
            let pauser = rng.below(table.seats.len() as u32) as usize;
            set_paused(&mut table, pauser, true);
            table.run_for(milliseconds(rng.int(100, 400) as u64));
            set_paused(&mut table, pauser, false);
            table.run_for(milliseconds(rng.below(1500).into()));
        }
        assert_all_record_one_game(&mut table);
        let has_paused = |seat: &Seat| seat.notes.statuses.contains(&OnlineStatus::Resuming);
        assert!(table.seats.iter().all(has_paused));
    }
}

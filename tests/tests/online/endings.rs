//! Every side stops at the same tick, and knows that the others have.

use crate::support::{Plan, Table, far, milliseconds, ordinary, seconds, worst};
use tierce::net::{Conditions, OnlineStatus};

#[test]
fn the_games_own_ending_stops_everyone_at_one_tick_after_the_run_out() {
    for seed in 0..45 {
        let run_out_ticks = [0, 1, 40][seed as usize % 3];
        let mut plan = Plan::random(seed);
        plan.rules.last_shot = Some(12);
        plan.run_out_ticks = run_out_ticks;
        let mut table = Table::new(plan);
        let last_tick = table.assert_all_finish();
        let ended_at = table.seats[0].peer().run().state().ended_at.unwrap();
        assert_eq!(last_tick, ended_at + u32::from(run_out_ticks));
        table.assert_replays_are_true();
    }
}

#[test]
fn an_agreed_last_tick_holds_even_after_the_games_ending() {
    let mut plan = Plan::new(2, ordinary()).last_tick(100);
    plan.rules.last_shot = Some(1);
    let mut table = Table::new(plan);
    assert_eq!(table.assert_all_finish(), 100);
    assert!(table.seats[0].peer().run().state().ended_at.unwrap() < 50);
}

#[test]
fn a_game_of_no_tick_or_of_one_finishes() {
    for last_tick in [0, 1] {
        for seed in 0..30 {
            let mut table = Table::new(Plan::random(seed).last_tick(last_tick));
            assert_eq!(table.assert_all_finish(), last_tick);
            table.assert_replays_are_true();
        }
    }
}

#[test]
fn everyone_finishes_when_half_of_all_packets_are_lost() {
    let dreadful = Conditions {
        loss: 0.5,
        ..worst()
    };
    for seed in 0..60 {
        let mut table = Table::new(Plan::random(seed).last_tick(20));
        table.run_until(|table| table.seats[0].shown_ticks() > 0);
        table.network.set_conditions(dreadful);
        assert_eq!(table.assert_all_finish(), 20);
    }
}

#[test]
fn an_ordinary_end_is_not_called_a_stall() {
    let slow = Conditions {
        round_trip: milliseconds(450),
        ..far()
    };
    let mut table = Table::new(Plan::new(2, slow).last_tick(10));
    table.run_until(|table| table.seats[0].confirmed_ticks() == 10);
    let began = table.now();
    table.run_until(|table| table.seats[0].is_done());
    assert!(table.now() - began > milliseconds(350));
    table.assert_all_finish();
    for seat in &table.seats {
        let is_stall = |status: &OnlineStatus| matches!(status, OnlineStatus::Stalled(_));
        assert!(!seat.notes.statuses.iter().any(is_stall));
    }
}

#[test]
fn a_peer_finishes_even_if_the_last_word_of_the_other_is_lost() {
    for seed in 0..6 {
        let mut table = Table::new(Plan::new(2, far()).seed(seed).last_tick(30));
        table.run_until(|table| table.seats[1].confirmed_ticks() == 30);
        table.cut(1, 0);
        let began = table.now();
        table.run_until(|table| table.seats[0].is_done());
        assert_eq!(table.seats[0].status(), OnlineStatus::Finished);
        assert!(table.now() - began < seconds(2));
        table.assert_all_finish();
    }
}

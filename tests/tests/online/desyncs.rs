//! A planted desync is reported with its tick and its field on every side, and leaves evidence.

use crate::support::{Arena, Plan, Seat, Table, ordinary, seconds, worst};
use std::fs;
use tierce::input::MAX_PLAYERS;
use tierce::net::{Conditions, OnlineStatus};
use tierce::replay::verify_bytes;

const LAST_TICK: u32 = 90;
/// How many play, and whose game is the odd one.
const CASES: [(usize, usize); 5] = [(2, 0), (2, 1), (3, 0), (3, 1), (3, 2)];

fn plan_of(player_count: usize, conditions: Conditions) -> Plan {
    Plan::new(player_count, conditions).last_tick(LAST_TICK)
}

fn assert_is_reported(mut plan: Plan, odd_player: usize, tick: u32) {
    plan.players[odd_player].odd_tick = Some(tick);
    let mut table = Table::new(plan);
    table.run_to_the_end();
    let mut values = [Some("0"), Some("1")];
    if odd_player == 0 {
        values.reverse();
    }
    for seat in &table.seats {
        let OnlineStatus::Desynced(message) = seat.status() else {
            panic!("player {} reads: {}", seat.player, seat.message());
        };
        let headline = format!("Desync at tick {tick} between players 1 and ");
        assert!(message.starts_with(&headline), "{message}");
        let (_, field) = message.split_once("weather.gusts").expect(&message);
        let mut numbers = field.matches(char::is_numeric);
        assert_eq!([numbers.next(), numbers.next()], values);
    }
    // One guest at least has got as far as the host who finds the desync.
    let has_evidence = |seat: &&Seat| has_evidence(seat, tick);
    let witnesses = Vec::from_iter(
        table
            .seats
            .iter()
            .filter(has_evidence)
            .map(|seat| seat.player),
    );
    assert!(witnesses.len() >= 2, "{witnesses:?}");
    assert!(witnesses.contains(&0) && witnesses.contains(&odd_player));
}

/// Whether it has saved its own state and another's. Everyone must have saved a replay.
fn has_evidence(seat: &Seat, tick: u32) -> bool {
    let mut folders = fs::read_dir(seat.evidence_folder()).unwrap();
    let folder = folders.next().unwrap().unwrap().path();
    assert!(seat.message().contains(folder.to_str().unwrap()));
    let replay = fs::read(folder.join("run.replay")).unwrap();
    let info = verify_bytes::<Arena>(&replay).info.unwrap();
    assert_eq!(info.ticks, seat.peer().confirmed_run().ticks());

    let state_of = |player: usize| {
        let name = format!("player-{}-tick-{tick}.json", player + 1);
        fs::read_to_string(folder.join(name)).ok()
    };
    let Some(own) = state_of(seat.player) else {
        return false;
    };
    let report = fs::read_to_string(folder.join("report.txt")).unwrap();
    assert!(report.contains("weather.gusts"), "{report}");
    (0..MAX_PLAYERS)
        .filter_map(state_of)
        .any(|other| other != own)
}

#[test]
fn a_desync_is_named_whoever_is_the_odd_one() {
    for (player_count, odd_player) in CASES {
        assert_is_reported(plan_of(player_count, ordinary()), odd_player, 37);
    }
}

#[test]
fn a_desync_before_the_first_tick_is_named() {
    for (player_count, odd_player) in CASES {
        assert_is_reported(plan_of(player_count, ordinary()), odd_player, 0);
    }
}

#[test]
fn a_desync_in_the_last_tick_lets_nobody_finish() {
    for (player_count, odd_player) in CASES {
        assert_is_reported(plan_of(player_count, ordinary()), odd_player, LAST_TICK);
    }
}

#[test]
fn a_guest_does_not_finish_before_a_late_guest_is_found_to_differ() {
    let mut plan = plan_of(3, ordinary());
    plan.players[2].odd_tick = Some(LAST_TICK);
    // The odd guest's inputs are out long before its last tick, which comes late.
    plan.players[2].delay = 20;
    let mut table = Table::new(plan);
    table.run_until(|table| table.seats[2].shown_ticks() == LAST_TICK - 5);
    table.seats[2].machine.suspend(seconds(3));
    table.run_to_the_end();
    for message in table.messages() {
        assert!(message.starts_with("Desync at tick 90 "), "{message}");
    }
}

#[test]
fn a_desync_is_named_on_any_network() {
    for seed in 0..60 {
        let plan = Plan::random(seed).last_tick(LAST_TICK);
        let odd_player = seed as usize / 4 % plan.players.len();
        let tick = [0, 1, 20, LAST_TICK - 1, LAST_TICK][seed as usize % 5];
        assert_is_reported(plan, odd_player, tick);
    }
}

#[test]
fn a_desync_in_a_large_state_is_named_on_the_worst_network() {
    let mut plan = plan_of(2, worst());
    // Packed, its dump is about 200 KB.
    plan.rules.ballast = 40_000;
    assert_is_reported(plan, 1, 5);
}

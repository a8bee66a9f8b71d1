//! Peers whose clocks differ stay at the same frame, and nobody sees how.

use crate::support::{Plan, Screen, Seat, Table, milliseconds, ordinary, seconds};
use std::time::Duration;

/// With the other clock true, this is the hardest way for two to be 0.5% apart.
const SLOW_CLOCK: f64 = 0.995;
const LEAST_TICKS_A_SECOND: f64 = 59.5;

/// What was seen in a span of play.
#[derive(Debug)]
struct Span {
    /// That of the slowest player, in true time.
    ticks_a_second: f64,
    most_ticks_in_a_frame: u32,
    slowest_speed: f64,
    fastest_speed: f64,
    /// In ticks, between the players who were furthest apart.
    largest_lead: u32,
}

fn start(player_count: usize, slow_player: usize, screen: Screen, seed: u64) -> Table {
    let mut plan = Plan::new(player_count, ordinary()).seed(seed);
    plan.players[slow_player].clock_rate = SLOW_CLOCK;
    for player in &mut plan.players {
        player.screen = screen;
    }
    let mut table = Table::new(plan);
    table.run_until(|table| table.seats.iter().all(|seat| seat.shown_ticks() > 0));
    table
}

fn lead(table: &Table) -> u32 {
    let ticks = table.seats.iter().map(Seat::shown_ticks);
    ticks.clone().max().unwrap() - ticks.min().unwrap()
}

fn watch(table: &mut Table, time: Duration) -> Span {
    let mut span = Span {
        ticks_a_second: f64::MAX,
        most_ticks_in_a_frame: 0,
        slowest_speed: 1.0,
        fastest_speed: 1.0,
        largest_lead: 0,
    };
    let first_ticks = Vec::from_iter(table.seats.iter().map(Seat::shown_ticks));
    let first_times = Vec::from_iter(table.seats.iter().map(|seat| seat.machine.true_time()));
    let mut ticks = first_ticks.clone();
    let end = table.now() + time;
    while table.now() < end {
        let player = table.step();
        let seat = &table.seats[player];
        let new_ticks = seat.shown_ticks() - ticks[player];
        ticks[player] = seat.shown_ticks();
        span.most_ticks_in_a_frame = span.most_ticks_in_a_frame.max(new_ticks);
        span.slowest_speed = span.slowest_speed.min(seat.peer().speed());
        span.fastest_speed = span.fastest_speed.max(seat.peer().speed());
        span.largest_lead = span.largest_lead.max(lead(table));
    }
    for (player, seat) in table.seats.iter().enumerate() {
        let time = seat.machine.true_time() - first_times[player];
        let rate = f64::from(ticks[player] - first_ticks[player]) / time.as_secs_f64();
        span.ticks_a_second = span.ticks_a_second.min(rate);
    }
    span
}

#[track_caller]
fn assert_stays_level(table: &mut Table, time: Duration, largest_lead: u32) {
    let span = watch(table, time);
    println!("{time:?}: {span:?}");
    assert!(span.ticks_a_second >= LEAST_TICKS_A_SECOND, "{span:?}");
    assert_eq!(span.most_ticks_in_a_frame, 1, "{span:?}");
    assert!(span.slowest_speed >= 0.99, "{span:?}");
    assert!(span.fastest_speed <= 1.01, "{span:?}");
    assert!(span.largest_lead <= largest_lead, "{span:?}");
}

fn stalled_frames(table: &Table) -> u32 {
    let stalled = |seat: &Seat| seat.peer().statistics().stalled_frames;
    table.seats.iter().map(stalled).sum()
}

#[test]
fn two_players_stay_level_for_minutes_whichever_is_slow() {
    for slow_player in 0..2 {
        let mut table = start(2, slow_player, Screen::Timer, 0);
        assert_stays_level(&mut table, seconds(150), 2);
        assert_eq!(stalled_frames(&table), 0);
    }
}

#[test]
fn the_first_ten_seconds_are_at_full_speed_too() {
    for seed in 0..20 {
        let mut table = start(2, seed as usize % 2, Screen::Timer, seed);
        assert_stays_level(&mut table, seconds(10), 3);
        assert_eq!(stalled_frames(&table), 0);
    }
}

#[test]
fn players_stay_level_under_vsync() {
    for slow_player in 0..2 {
        let mut table = start(2, slow_player, Screen::Vsync(60.0), 0);
        table.run_for(seconds(3));
        assert!(table.seats.iter().all(|seat| seat.machine.has_vsync()));
        assert_stays_level(&mut table, seconds(90), 3);
        assert_eq!(stalled_frames(&table), 0);
    }
}

/// A guest follows the host, who follows the slowest guest, so two leads add up.
#[test]
fn four_players_stay_level_with_a_slow_guest() {
    let mut table = start(4, 2, Screen::Timer, 0);
    assert_stays_level(&mut table, seconds(60), 4);
    assert_eq!(stalled_frames(&table), 0);
}

#[test]
fn the_lead_that_a_hitch_leaves_is_gone_in_seconds() {
    for hitching_player in 0..2 {
        let mut table = start(2, 1, Screen::Timer, 0);
        table.run_for(seconds(2));
        table.seats[hitching_player].machine.suspend(seconds(1));
        table.run_for(milliseconds(1200));
        assert!(lead(&table) > 8, "the lead is only {}", lead(&table));

        let recovery = watch(&mut table, seconds(4));
        assert_eq!(recovery.most_ticks_in_a_frame, 1);
        assert!(recovery.slowest_speed >= 0.95);
        assert!(lead(&table) <= 7, "the lead is still {}", lead(&table));

        let stalled_before = stalled_frames(&table);
        table.run_for(seconds(20));
        assert_stays_level(&mut table, seconds(20), 2);
        assert_eq!(stalled_frames(&table), stalled_before);
    }
}

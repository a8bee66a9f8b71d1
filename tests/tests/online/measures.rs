//! The ping, the loss and the bytes that a peer measures, against what the network really did.

use crate::support::{Hands, Plan, Table, milliseconds, ordinary, seconds, worst};
use tierce::net::Conditions;

/// Those of UDP and IPv4.
const HEADER_BYTES: usize = 28;
const MOST_BYTES_A_SECOND: f64 = 10_000.0;

#[test]
fn ping_and_loss_are_measured_rightly() {
    let no_duplicates = Conditions {
        duplicates: 0.0,
        ..worst()
    };
    for conditions in [Conditions::default(), ordinary(), no_duplicates] {
        let mut table = Table::in_play(Plan::new(2, conditions));
        table.run_for(seconds(5));
        let mut ping = milliseconds(0);
        let mut loss = 0.0;
        let readings = 30;
        for reading in 0..readings {
            table.run_for(seconds(1));
            let statistics = table.seats[reading as usize % 2].peer().statistics();
            ping += statistics.ping / readings;
            loss += statistics.loss / f64::from(readings);
        }
        println!("{conditions:?}: ping {ping:?}, loss {loss:.3}");
        // A packet that is overtaken is not timed, so heavy jitter makes the ping a little low.
        let true_ping = conditions.round_trip + conditions.jitter;
        let tolerance = milliseconds(2) + conditions.jitter / 3;
        assert!(ping.abs_diff(true_ping) <= tolerance);
        let true_loss = f64::from(conditions.loss);
        assert!((loss - true_loss).abs() <= true_loss / 4.0);
    }
}

/// What each player sends in a second, as the network counts it.
fn bytes_a_second(player_count: usize, conditions: Conditions, hands: &Hands) -> Vec<f64> {
    let mut table = Table::in_play(Plan::new(player_count, conditions).hands(hands.clone()));
    let time = seconds(8);
    table.network.capture();
    table.run_for(time);
    let captured = table.network.capture();

    let mut rates = Vec::new();
    for seat in &table.seats {
        let own = captured.iter().filter(|sent| sent.from.ip() == seat.ip);
        let bytes: usize = own.map(|sent| HEADER_BYTES + sent.datagram.len()).sum();
        let rate = bytes as f64 / time.as_secs_f64();
        let measured = seat.peer().statistics().sent_bytes_a_second;
        assert!((measured / rate - 1.0).abs() < 0.05, "{measured}, {rate}");
        rates.push(rate);
    }
    let round_trip = conditions.round_trip + conditions.jitter;
    println!("{player_count} players, {round_trip:?}, {hands:?}: {rates:.0?}");
    rates
}

fn far_and_lossy() -> Conditions {
    Conditions {
        round_trip: milliseconds(240),
        loss: 0.2,
        ..ordinary()
    }
}

#[track_caller]
fn assert_all_are_under(rates: &[f64], limit: f64) {
    assert!(rates.iter().all(|&rate| rate < limit), "{rates:?}");
}

#[test]
fn each_of_two_players_sends_under_ten_kilobytes_a_second() {
    for hands in [Hands::Keys, Hands::Stick, Hands::StickAndPointer] {
        let rates = bytes_a_second(2, ordinary(), &hands);
        assert_all_are_under(&rates, MOST_BYTES_A_SECOND);
    }
}

#[test]
fn on_a_far_and_lossy_link_only_a_restless_pointer_takes_more() {
    for hands in [Hands::Keys, Hands::Stick] {
        let rates = bytes_a_second(2, far_and_lossy(), &hands);
        assert_all_are_under(&rates, MOST_BYTES_A_SECOND);
    }
    let rates = bytes_a_second(2, far_and_lossy(), &Hands::StickAndPointer);
    assert_all_are_under(&rates, 11_500.0);
}

#[test]
fn among_more_players_a_guest_sends_as_little_and_the_host_that_much_to_each() {
    for player_count in [3, 4] {
        let rates = bytes_a_second(player_count, ordinary(), &Hands::Keys);
        let links = (player_count - 1) as f64;
        assert_all_are_under(&rates[1..], MOST_BYTES_A_SECOND);
        assert_all_are_under(&rates[..1], MOST_BYTES_A_SECOND * links);
        for conditions in [ordinary(), far_and_lossy()] {
            let rates = bytes_a_second(player_count, conditions, &Hands::Stick);
            assert_all_are_under(&rates[1..], MOST_BYTES_A_SECOND);
        }
    }
}

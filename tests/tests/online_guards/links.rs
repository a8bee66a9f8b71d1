//! Which envelopes a link takes, where it answers, and what it measures.

use crate::caller::{Caller, key};
use crate::room::{FRAME, HOST, Room, SECOND};
use std::net::SocketAddr;
use std::time::Duration;
use tierce::net::wire::{Ask, Body, Envelope, Packet, Parcel};
use tierce::net::{Conditions, Statistics};

fn ask_for_a_piece() -> Body {
    Body::Ask(Ask {
        parcel: Parcel::Setup,
        pieces: vec![0],
    })
}

fn is_answered(room: &mut Room, caller: &mut Caller, envelope: Envelope) -> bool {
    caller.send(&Packet::Envelope(envelope));
    room.step();
    caller.receive().iter().any(|packet| match packet {
        Packet::Envelope(envelope) => matches!(envelope.body, Body::Piece(_)),
        _ => false,
    })
}

#[test]
fn an_envelope_counts_once_and_only_until_64_have_overtaken_it() {
    let mut room = Room::for_players(2);
    let mut caller = Caller::admitted(&mut room);
    let mut counts = |number| {
        caller.number = number;
        let envelope = caller.wrap(ask_for_a_piece());
        is_answered(&mut room, &mut caller, envelope)
    };
    for number in [0, 100, 99, 37, 101, 1_000_000, 999_999] {
        assert!(counts(number), "{number}");
        assert!(!counts(number), "{number} again");
    }
    assert!(!counts(1_000_000 - 64));
    assert!(counts(1_000_000 - 63));
    assert!(!counts(100));
}

#[test]
fn an_envelope_with_another_ticket_or_direction_does_not_count() {
    let mut room = Room::for_players(2);
    let mut caller = Caller::admitted(&mut room);
    let right = caller.wrap(ask_for_a_piece());
    let mut with_other_ticket = right.clone();
    with_other_ticket.ticket[0] ^= 1;
    let mut from_the_host = right.clone();
    from_the_host.is_from_host = true;

    assert!(!is_answered(&mut room, &mut caller, with_other_ticket));
    assert!(!is_answered(&mut room, &mut caller, from_the_host));
    assert!(is_answered(&mut room, &mut caller, right));
}

#[test]
fn the_host_follows_a_guest_to_another_port_but_not_to_another_machine() {
    let mut room = Room::for_players(2);
    let mut caller = Caller::admitted(&mut room);
    let new_port = SocketAddr::new(caller.socket.address().ip(), 1234);
    let bystander = SocketAddr::new(room.network.add_machine().ip(), 1234);
    for from in [new_port, bystander] {
        let packet = Packet::Envelope(caller.wrap(ask_for_a_piece()));
        room.network.send(from, room.address, &key().seal(&packet));
        room.network.capture();
        room.run_for(SECOND);
        let answers = room.network.capture();
        assert!(!answers.is_empty());
        assert!(answers.iter().all(|answer| answer.to == new_port));
    }
}

/// The host's, after it has waited in its lobby for long enough to have many samples.
fn statistics_under(conditions: Conditions) -> Statistics {
    let mut room = Room::for_players(3);
    room.network.set_conditions(conditions);
    room.add_guest();
    room.run_for(30 * SECOND);
    room.add_guest();
    room.play_to_the_end();
    room.players[HOST].peer.as_ref().unwrap().statistics()
}

#[test]
fn the_ping_is_the_round_trip_without_the_wait_for_a_frame() {
    let round_trip = Duration::from_millis(120);
    let statistics = statistics_under(Conditions {
        round_trip,
        ..Conditions::default()
    });
    let error = statistics.ping.abs_diff(round_trip);
    assert!(error < FRAME / 4, "{statistics}");
}

#[test]
fn the_loss_is_the_share_that_never_comes() {
    let statistics = statistics_under(Conditions {
        loss: 0.2,
        ..Conditions::default()
    });
    assert!((0.13..0.27).contains(&statistics.loss), "{statistics}");
}

#[test]
fn envelopes_that_are_late_or_come_twice_are_no_loss() {
    let statistics = statistics_under(Conditions {
        jitter: Duration::from_millis(150),
        duplicates: 0.3,
        ..Conditions::default()
    });
    assert_eq!(statistics.loss, 0.0);
}

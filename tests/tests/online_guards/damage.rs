//! Damaged and oversized datagrams, and how little a caller can make the host send.

use crate::caller::{Caller, greeting, key, knock};
use crate::games::setup_of_size;
use crate::room::Room;
use std::collections::BTreeMap;
use tierce::net::wire::{Body, Farewell, Greeting, Key, MAX_DATAGRAM_BYTES, Packet};
use tierce::replay::Label;

/// One datagram of each length that a whole game has.
fn datagrams_of_a_game() -> Vec<Vec<u8>> {
    let mut room = Room::open(2, setup_of_size(1024), Label::default()).unwrap();
    room.network.capture();
    room.add_guest();
    room.play_to_the_end();
    let mut by_length = BTreeMap::new();
    for captured in room.network.capture() {
        by_length.insert(captured.datagram.len(), captured.datagram);
    }
    assert!(by_length.len() >= 8, "{:?}", by_length.keys());
    by_length.into_values().collect()
}

/// A damaged knock must not even count as a stranger's, or its guest would hear of a wrong code.
#[test]
fn a_datagram_with_any_one_bit_changed_is_dropped() {
    let key = key();
    for datagram in datagrams_of_a_game() {
        assert!(key.screen(&datagram).is_some());
        for bit in 0..8 * datagram.len() {
            let mut damaged = datagram.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            assert!(key.screen(&damaged).is_none(), "bit {bit} of {datagram:?}");
        }
    }
}

#[test]
fn a_datagram_that_is_cut_short_or_lengthened_is_dropped() {
    let key = key();
    for datagram in datagrams_of_a_game() {
        for length in 0..datagram.len() {
            let cut = &datagram[..length];
            assert!(key.screen(cut).is_none(), "{length} of {datagram:?}");
        }
        assert!(key.screen(&[&datagram[..], &[0]].concat()).is_none());
    }
}

#[test]
fn an_oversized_datagram_is_dropped_even_with_the_right_tag() {
    let mut caller = Caller::new(&Room::for_players(2));
    let mut lengths_that_pass = Vec::new();
    for letters in (1100..1300).chain([60_000]) {
        caller.number = 0;
        let envelope = caller.wrap(Body::Farewell(Farewell::Unfit("x".repeat(letters))));
        let datagram = key().seal(&Packet::Envelope(envelope));
        if key().screen(&datagram).is_some() {
            lengths_that_pass.push(datagram.len());
        }
    }
    assert_eq!(lengths_that_pass.last(), Some(&MAX_DATAGRAM_BYTES));
}

#[track_caller]
fn assert_answer_is_shorter(room: &mut Room, datagram: &[u8]) {
    let mut caller = Caller::new(room);
    caller.socket.send(room.address, datagram);
    room.network.capture();
    for _ in 0..20 {
        room.step();
    }
    let mut answers = room.network.capture();
    answers.retain(|captured| captured.to == caller.socket.address());
    assert_eq!(answers.len(), 1);
    assert!(answers[0].datagram.len() < datagram.len());
}

#[test]
fn a_caller_who_is_not_admitted_gets_fewer_bytes_than_they_sent() {
    let mut room = Room::for_players(2);
    let right_knock = knock(greeting(), None);
    let shortest_greeting = Greeting {
        game: String::new(),
        ..greeting()
    };
    let for_a_challenge = key().seal(&right_knock);
    let for_a_difference = key().seal(&knock(shortest_greeting, None));
    let for_a_wrong_code = Key::new(b"guess").seal(&right_knock);
    for datagram in [&for_a_challenge, &for_a_difference, &for_a_wrong_code] {
        assert_answer_is_shorter(&mut room, datagram);
    }

    let _seated = Caller::admitted(&mut room);
    assert_answer_is_shorter(&mut room, &for_a_challenge);
}

#[test]
fn a_knock_cannot_do_without_its_padding_by_passing_as_another_kind() {
    let packet = postcard::to_stdvec(&knock(greeting(), None)).unwrap();
    for start in [b"TrceK", b"TrceP"] {
        let mut datagram = [&start[..], &packet].concat();
        datagram.extend(key().tag(&datagram));
        assert!(key().screen(&datagram).is_none());
    }
}

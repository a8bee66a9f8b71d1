//! What someone can do who records datagrams and sends them again.

use crate::caller::key;
use crate::room::{HOST, Room, SECOND};
use tierce::net::Captured;
use tierce::net::wire::{Packet, Screened};

/// A whole game, in which the first guest came and left before two others played.
fn recording() -> Vec<Captured> {
    let mut room = Room::for_players(3);
    room.network.capture();
    come_and_leave(&mut room);
    room.add_guest();
    room.add_guest();
    room.play_to_the_end();
    room.network.capture()
}

fn come_and_leave(room: &mut Room) {
    room.add_guest();
    room.run_for(SECOND / 4);
    let mut lobby = room.players.pop().unwrap().lobby.unwrap();
    lobby.leave(room.now());
    room.step();
}

fn send_again(room: &Room, captured: &Captured) {
    let Captured { from, to, datagram } = captured;
    room.network.send(*from, *to, datagram);
}

#[test]
fn an_earlier_game_with_the_same_code_gets_no_seat_at_a_new_host() {
    let mut room = Room::for_players(3);
    for captured in recording() {
        send_again(&room, &captured);
        room.network.capture();
        room.step();
        for answer in room.network.capture() {
            let content = key().screen(&answer.datagram);
            let is_challenge =
                matches!(content, Some(Screened::Authentic(Packet::Challenge { .. })));
            assert!(is_challenge, "{content:?}");
        }
    }
    assert!(room.news().is_empty(), "{:?}", room.news());
}

/// The new guests have the addresses of the old ones, so each hears all that its forerunner did.
#[test]
fn an_earlier_game_with_the_same_code_does_not_disturb_a_new_one() {
    let recording = recording();
    let mut room = Room::for_players(3);
    room.add_guest();
    room.add_guest();
    let mut parts = recording.chunks(10).cycle();
    room.run_until(|room| {
        for captured in parts.next().unwrap() {
            send_again(room, captured);
        }
        room.has_finished()
    });
    assert!(room.players.iter().all(|player| player.error.is_none()));
}

#[test]
fn the_recording_of_a_guest_who_has_left_does_not_take_the_seat_again() {
    let mut room = Room::for_players(3);
    room.network.capture();
    come_and_leave(&mut room);
    for captured in room.network.capture() {
        send_again(&room, &captured);
        room.step();
    }
    assert_eq!(room.players[HOST].news.len(), 2, "{:?}", room.news());
}

#[test]
fn a_game_ends_well_though_every_datagram_is_repeated_and_sent_back() {
    let mut room = Room::for_players(3);
    room.network.capture();
    room.add_guest();
    room.add_guest();
    room.run_until(|room| {
        for captured in room.network.capture() {
            send_again(room, &captured);
            let Captured { from, to, datagram } = captured;
            room.network.send(to, from, &datagram);
        }
        // The copies are not copied again.
        room.network.capture();
        room.has_finished()
    });
}

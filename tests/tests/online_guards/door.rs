//! Who is refused, and what both sides are told.

use crate::caller::{Caller, greeting, key, knock};
use crate::games::{Counter, OtherActions, OtherGame, OtherRules, OtherTickRate};
use crate::room::{CODE, HOST, Room, SECOND};
use std::collections::BTreeMap;
use std::fs;
use tierce::net::wire::{Greeting, PROTOCOL, Packet, Refusal, Screened};
use tierce::net::{GuestLobby, Lobby, OnlineStatus};
use tierce::prelude::*;
use tierce::replay::Label;

/// That of `one\ntwo\n`.
const FINGERPRINT: &str = "6e628429ca24c01d";

#[track_caller]
fn error_of<S: Simulation>(room: &mut Room, mut guest: GuestLobby<S>) -> String {
    let end = room.now() + SECOND;
    while room.now() < end {
        room.step();
        if let Err(error) = guest.update(room.now()) {
            room.step();
            return error.to_string();
        }
    }
    panic!("the guest is not refused within a second");
}

/// Both sides name the cause, and the seat is still to be had.
#[track_caller]
fn assert_refused<S: Simulation>(room: &mut Room, code: &str, assets: Assets, cause: &str) {
    let guest = room.guest_lobby::<S>(code, assets);
    let error = error_of(room, guest);
    assert_eq!(
        error,
        format!("192.0.2.1:7373 refused the connection: {cause}")
    );
    let news = format!("A player at 192.0.2.2 was refused: {cause}");
    assert_eq!(room.news(), [news]);
    Caller::admitted(room);
}

#[track_caller]
fn assert_build_refused<S: Simulation>(cause: &str) {
    assert_refused::<S>(&mut Room::for_players(2), CODE, Assets::default(), cause);
}

#[test]
fn a_wrong_code_is_refused() {
    let mut room = Room::for_players(2);
    let cause = "the join code is wrong";
    assert_refused::<Counter>(&mut room, "guess", Assets::default(), cause);
}

#[test]
fn another_game_is_refused() {
    let cause = "it is a different game: the host has counter and the guest other";
    assert_build_refused::<OtherGame>(cause);
}

#[test]
fn another_rules_version_is_refused() {
    assert_build_refused::<OtherRules>("the rules version differs: the host has 1 and the guest 2");
}

#[test]
fn another_tick_rate_is_refused() {
    assert_build_refused::<OtherTickRate>("the rules differ: they have another tick rate");
}

#[test]
fn other_actions_are_refused() {
    assert_build_refused::<OtherActions>("the rules differ: they have other actions");
}

fn later_greeting() -> Greeting {
    Greeting {
        protocol: PROTOCOL + 1,
        ..greeting()
    }
}

#[test]
fn a_host_refuses_another_protocol_with_its_own_greeting() {
    let mut room = Room::for_players(2);
    let mut caller = Caller::new(&room);
    caller.send(&knock(later_greeting(), None));
    room.step();

    let [Packet::Refusal { reason, .. }] = &caller.receive()[..] else {
        panic!("the host has sent no refusal");
    };
    assert!(matches!(reason, Refusal::Different(hosts) if *hosts == greeting()));
    let cause = format!(
        "network protocol differs: the host has {PROTOCOL} and the guest {}",
        PROTOCOL + 1
    );
    assert!(room.news()[0].ends_with(&cause), "{:?}", room.news());
}

#[test]
fn a_guest_says_that_its_host_has_another_protocol() {
    let mut room = Room::for_players(2);
    let mut later_host = Caller::new(&room);
    room.address = later_host.socket.address();
    let guest = room.add_guest();
    room.step();

    let call = later_host.socket.receive().unwrap();
    let Screened::Authentic(Packet::Knock(knock)) = call.content else {
        panic!("the guest has not knocked");
    };
    let refusal = Packet::Refusal {
        nonce: knock.nonce,
        reason: Refusal::Different(later_greeting()),
    };
    later_host.socket.send(call.from, &key().seal(&refusal));
    room.step();

    let error = room.players[guest].error.as_ref().unwrap();
    let cause = format!(
        "network protocol differs: the host has {} and the guest {PROTOCOL}",
        PROTOCOL + 1
    );
    assert!(error.ends_with(&cause), "{error}");
}

#[test]
fn a_games_name_cannot_steer_the_hosts_terminal() {
    let mut room = Room::for_players(2);
    let game = "\x1b[2J\n".into();
    Caller::new(&room).send(&knock(Greeting { game, ..greeting() }, None));
    room.step();
    assert!(room.news()[0].ends_with(r"the guest \u{1b}[2J\n"));
}

fn room_with_sources(paths: &[&str]) -> Room {
    let mut sources = BTreeMap::new();
    for path in paths {
        sources.insert(path.to_string(), FINGERPRINT.to_owned());
    }
    Room::open(2, Vec::new(), Label::default().with_sources(sources)).unwrap()
}

#[test]
fn changed_and_missing_content_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("same.txt"), "one\ntwo\n").unwrap();
    fs::write(folder.path().join("changed.txt"), "one\ntoo\n").unwrap();
    let mut room = room_with_sources(&["changed.txt", "missing.txt", "same.txt"]);
    let cause = "the content differs: changed.txt, missing.txt";
    assert_refused::<Counter>(&mut room, CODE, Assets::folder(folder.path()), cause);
}

#[test]
fn a_refusal_names_only_the_first_files() {
    let mut room = room_with_sources(&["a", "b", "c", "d", "e"]);
    let cause = "the content differs: a, b, c and 2 more";
    assert_refused::<Counter>(&mut room, CODE, Assets::default(), cause);
}

#[test]
fn the_line_ends_of_windows_are_the_same_content() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("level.txt"), "one\r\ntwo\r\n").unwrap();
    let mut room = room_with_sources(&["level.txt"]);
    room.add_guest_with(CODE, Assets::folder(folder.path()));
    room.play_to_the_end();
}

#[test]
fn a_guest_is_refused_when_every_seat_is_taken() {
    let mut room = Room::for_players(2);
    let _seated = Caller::admitted(&mut room);
    let guest = room.guest_lobby::<Counter>(CODE, Assets::default());
    assert!(error_of(&mut room, guest).ends_with("refused the connection: the game is full"));
    let news = "A player at 192.0.2.3 was refused: the game is full";
    assert_eq!(room.news(), [news]);
}

#[test]
fn a_latecomer_is_refused_and_the_game_goes_on() {
    let mut room = Room::for_players(2);
    room.add_guest();
    room.run_until(|room| room.players[HOST].has_status(OnlineStatus::Playing));
    let guest = room.guest_lobby::<Counter>(CODE, Assets::default());
    assert!(error_of(&mut room, guest).ends_with("refused the connection: the game is full"));
    room.play_to_the_end();
}

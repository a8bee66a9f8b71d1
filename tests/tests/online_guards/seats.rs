//! Nobody can keep a seat from those who want to play.

use crate::caller::{Caller, greeting, knock};
use crate::room::{Room, SECOND};
use tierce::net::wire::{Body, Key};

#[test]
fn a_guest_who_leaves_the_lobby_frees_the_seat() {
    let mut room = Room::for_players(3);
    room.add_guest();
    room.run_for(SECOND);
    let mut lobby = room.players.pop().unwrap().lobby.unwrap();
    lobby.leave(room.now());
    room.step();
    let news = [
        "A player at 192.0.2.2 has joined",
        "A player at 192.0.2.2 has left",
    ];
    assert_eq!(room.news(), news);

    room.add_guest();
    room.add_guest();
    room.play_to_the_end();
}

#[test]
fn a_guest_who_falls_silent_frees_the_seat() {
    let mut room = Room::for_players(2);
    Caller::admitted(&mut room);
    room.run_for(9 * SECOND);
    assert_eq!(room.news(), ["A player at 192.0.2.2 no longer answers"]);
    room.add_guest();
    room.play_to_the_end();
}

#[test]
fn a_guest_who_talks_and_never_gets_ready_loses_the_seat() {
    let mut room = Room::for_players(2);
    let mut idler = Caller::admitted(&mut room);
    room.run_until(|room| {
        idler.say(Body::Fetching);
        !room.news().is_empty()
    });
    assert_eq!(room.now().as_secs(), 20);
    let news = "A player at 192.0.2.2 took too long to fetch the setup";
    assert_eq!(room.news(), [news]);
    room.add_guest();
    room.play_to_the_end();
}

#[test]
fn a_crowd_of_strangers_neither_keeps_a_guest_out_nor_fills_the_news() {
    let mut room = Room::for_players(2);
    let strangers_knock = Key::new(b"guess").seal(&knock(greeting(), None));
    let mut strangers = Vec::from_iter((0..30).map(|_| Caller::new(&room)));
    room.add_guest();
    // The guest speaks before the host, so that its knock is the last in the queue.
    room.players.reverse();
    while !room.has_finished() {
        strangers.rotate_left(8);
        for stranger in &mut strangers {
            stranger.socket.send(room.address, &strangers_knock);
        }
        room.step();
        assert_eq!(room.players[0].error, None);
    }
    room.players.reverse();
    let refusals = room.news().iter().filter(|news| news.contains("refused"));
    assert_eq!(refusals.count(), 20);
}

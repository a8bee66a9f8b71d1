//! Setups that are large, too large, or never arrive.

use crate::caller::{Caller, key};
use crate::games::setup_of_size;
use crate::room::{Room, SECOND};
use std::net::SocketAddr;
use std::time::Duration;
use tierce::ErrorKind;
use tierce::net::Conditions;
use tierce::net::wire::{Body, Packet, Screened, Ticket, Waiting};
use tierce::replay::Label;

#[test]
fn a_setup_of_three_megabytes_arrives_in_under_a_minute_on_a_bad_line() {
    let setup = setup_of_size(3 << 20);
    let mut room = Room::open(2, setup.clone(), Label::default()).unwrap();
    room.network.set_conditions(Conditions {
        round_trip: Duration::from_millis(120),
        jitter: Duration::from_millis(20),
        loss: 0.2,
        duplicates: 0.05,
    });
    let guest = room.add_guest();
    room.run_until(|room| room.players[guest].lobby.is_none());
    println!("it took {:?}", room.now());
    assert!(room.now() < 60 * SECOND);
    let peer = room.players[guest].peer.as_ref().unwrap();
    assert!(*peer.run().setup() == setup);
}

#[test]
fn a_host_does_not_open_with_a_setup_past_the_limit() {
    // Each of these numbers takes more than eight bytes.
    let setup = vec![u64::MAX; 2 << 20];
    let error = Room::open(2, setup, Label::default()).err().unwrap();
    assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
}

/// Answers the next knock, and returns the guest's address.
fn challenge(host: &mut Caller) -> SocketAddr {
    let call = host.socket.receive().unwrap();
    let Screened::Authentic(Packet::Knock(knock)) = call.content else {
        panic!("the guest has not knocked");
    };
    let challenge = Packet::Challenge {
        nonce: knock.nonce,
        ticket: Ticket::default(),
    };
    host.socket.send(call.from, &key().seal(&challenge));
    call.from
}

struct Failure {
    error: String,
    time: Duration,
}

/// How a guest fails whose host admits it, and then says only this.
fn failure_when_host_repeats(body: Body) -> Failure {
    let mut room = Room::for_players(2);
    let mut host = Caller::new(&room);
    room.address = host.socket.address();
    let guest = room.add_guest();
    room.step();
    let guests_address = challenge(&mut host);
    room.run_until(|room| {
        let mut envelope = host.wrap(body.clone());
        envelope.is_from_host = true;
        let datagram = key().seal(&Packet::Envelope(envelope));
        host.socket.send(guests_address, &datagram);
        room.players[guest].error.is_some()
    });
    Failure {
        error: room.players[guest].error.take().unwrap(),
        time: room.now(),
    }
}

fn announcement(setup_bytes: u32) -> Body {
    Body::Waiting(Waiting {
        setup_bytes,
        missing_players: 1,
        tick_rate: (60, 1),
    })
}

#[test]
fn a_guest_refuses_a_setup_past_the_limit_at_once() {
    for setup_bytes in [(17 << 20) + 1, u32::MAX] {
        let Failure { error, time } = failure_when_host_repeats(announcement(setup_bytes));
        assert!(error.ends_with("the protocol does not allow"), "{error}");
        assert!(time < SECOND / 10);
    }
}

#[test]
fn a_guest_gives_up_on_a_host_that_talks_and_sends_no_setup() {
    for body in [announcement(17 << 20), Body::Fetching] {
        let Failure { error, time } = failure_when_host_repeats(body);
        assert!(error.ends_with("its setup arrives too slowly"), "{error}");
        assert_eq!(time.as_secs(), 20);
    }
}

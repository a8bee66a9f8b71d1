//! A socket that has the code, and says to the room's host whatever a test wants.

use crate::room::{CODE, Room};
use std::net::{Ipv4Addr, SocketAddr};
use tierce::net::wire::{Body, Envelope, Greeting, Key, Knock, PROTOCOL, Packet, Screened, Ticket};
use tierce::net::{Network, Socket};

pub fn key() -> Key {
    Key::new(CODE.as_bytes())
}

/// What the room's host expects.
pub fn greeting() -> Greeting {
    Greeting {
        protocol: PROTOCOL,
        game: "counter".into(),
        rules: 1,
    }
}

pub fn knock(greeting: Greeting, ticket: Option<Ticket>) -> Packet {
    Packet::Knock(Knock {
        nonce: [7; 16],
        ticket,
        greeting,
    })
}

pub struct Caller {
    pub socket: Box<dyn Socket>,
    host: SocketAddr,
    ticket: Ticket,
    /// That of the next envelope.
    pub number: u32,
}

impl Caller {
    pub fn new(room: &Room) -> Self {
        let any_port = SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), 0);
        Self {
            socket: room.network.add_machine().open(any_port, key()).unwrap(),
            host: room.address,
            ticket: Ticket::default(),
            number: 0,
        }
    }

    /// One that has a seat.
    pub fn admitted(room: &mut Room) -> Self {
        let mut caller = Self::new(room);
        caller.send(&knock(greeting(), None));
        room.step();
        let [Packet::Challenge { ticket, .. }] = caller.receive()[..] else {
            panic!("the host has sent no challenge");
        };
        caller.ticket = ticket;
        caller.send(&knock(greeting(), Some(ticket)));
        room.step();
        caller
    }

    pub fn send(&mut self, packet: &Packet) {
        self.socket.send(self.host, &key().seal(packet));
    }

    pub fn wrap(&mut self, body: Body) -> Envelope {
        let number = self.number;
        self.number += 1;
        Envelope {
            ticket: self.ticket,
            is_from_host: false,
            number,
            stamp: 0,
            echo: None,
            body,
        }
    }

    pub fn say(&mut self, body: Body) {
        let envelope = self.wrap(body);
        self.send(&Packet::Envelope(envelope));
    }

    pub fn receive(&mut self) -> Vec<Packet> {
        let mut packets = Vec::new();
        while let Some(arrival) = self.socket.receive() {
            if let Screened::Authentic(packet) = arrival.content {
                packets.push(packet);
            }
        }
        packets
    }
}

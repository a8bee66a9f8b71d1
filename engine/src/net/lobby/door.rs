//! The host's answer to those who knock.
//!
//! It keeps nothing about a guest who has not yet proved, by repeating a ticket, that they have the
//! code now and hear what is sent to their address. A recorded knock therefore takes no seat.

use crate::net::code::random_bytes;
use crate::net::connection::Connection;
use crate::net::link::Link;
use crate::net::sockets::Arrival;
use crate::net::wire::{
    Greeting, Key, Knock, PROTOCOL, Packet, Refusal, Screened, Ticket, wrong_code_notice,
};
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;
use tierce_core::internal::Printable;
use tierce_core::{Result, Simulation};

/// It remembers this many of the guests who were admitted.
const MOST_USED_TICKETS: usize = 256;
/// A greeting has no more of the game's ID, so that it fits a knock. The setup has all of it.
const LONGEST_GAME_BYTES: usize = 128;

/// What came of a call that the host's player may want to know of.
pub enum Answer {
    Admitted,
    Refused(String),
}

pub struct Door {
    greeting: Greeting,
    /// Tickets are made with it.
    secret: Key,
    /// A ticket admits once, or a recording of a guest who has left could take their seat.
    used_tickets: VecDeque<Ticket>,
}

impl Door {
    pub fn new<S: Simulation>() -> Result<Self> {
        Ok(Self {
            greeting: greeting_of::<S>(),
            secret: Key::new(&random_bytes::<32>()?),
            used_tickets: VecDeque::new(),
        })
    }

    /// A guest who is admitted gets the connection's last link.
    pub fn answer(
        &mut self,
        call: Arrival,
        has_room: bool,
        connection: &mut Connection,
        now: Duration,
    ) -> Option<Answer> {
        match call.content {
            Screened::Authentic(Packet::Knock(knock)) => {
                self.answer_knock(knock, call.from, has_room, connection, now)
            }
            Screened::StrangersKnock(tag) => {
                connection.send_datagram(call.from, &wrong_code_notice(tag));
                Some(Answer::Refused("the join code is wrong".into()))
            }
            _ => None,
        }
    }

    fn answer_knock(
        &mut self,
        knock: Knock,
        from: SocketAddr,
        has_room: bool,
        connection: &mut Connection,
        now: Duration,
    ) -> Option<Answer> {
        let nonce = knock.nonce;
        let ticket = self.ticket_for(&knock, from);
        if self.used_tickets.contains(&ticket) {
            return None;
        }
        if let Some(cause) = difference(&self.greeting, &knock.greeting) {
            let reason = Refusal::Different(self.greeting.clone());
            connection.send_packet(from, &Packet::Refusal { nonce, reason });
            return Some(Answer::Refused(cause));
        }
        if !has_room {
            let reason = Refusal::Full;
            connection.send_packet(from, &Packet::Refusal { nonce, reason });
            return Some(Answer::Refused(FULL.into()));
        }
        if knock.ticket != Some(ticket) {
            connection.send_packet(from, &Packet::Challenge { nonce, ticket });
            return None;
        }
        if self.used_tickets.len() == MOST_USED_TICKETS {
            self.used_tickets.pop_front();
        }
        self.used_tickets.push_back(ticket);
        connection.links.push(Link::new(ticket, from, now));
        Some(Answer::Admitted)
    }

    fn ticket_for(&self, knock: &Knock, from: SocketAddr) -> Ticket {
        let address = from.to_string();
        let tag = self
            .secret
            .tag(&[&knock.nonce, address.as_bytes()].concat());
        std::array::from_fn(|index| tag[index])
    }
}

pub const FULL: &str = "the game is full";

pub fn greeting_of<S: Simulation>() -> Greeting {
    Greeting {
        protocol: PROTOCOL,
        game: S::ID[..S::ID.floor_char_boundary(LONGEST_GAME_BYTES)].into(),
        rules: S::RULES,
    }
}

/// Why the two cannot play together, if they cannot.
pub fn difference(host: &Greeting, guest: &Greeting) -> Option<String> {
    if host.game != guest.game {
        return Some(format!(
            "it is a different game: the host has {} and the guest {}",
            Printable(&host.game),
            Printable(&guest.game)
        ));
    }
    if host.rules != guest.rules {
        return Some(format!(
            "the rules version differs: the host has {} and the guest {}",
            host.rules, guest.rules
        ));
    }
    if host.protocol != guest.protocol {
        return Some(format!(
            "the engine's network protocol differs: the host has {} and the guest {}",
            host.protocol, guest.protocol
        ));
    }
    None
}

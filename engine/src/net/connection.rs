//! A socket and the links that share it: one to each guest for the host, and one for a guest.

use super::link::{Freshness, Link};
use super::sockets::{Arrival, Socket};
use super::wire::{Body, Envelope, Key, Packet, Screened, Ticket};
use std::net::SocketAddr;
use std::time::Duration;

/// One update takes no more, so that a peer who floods us cannot make it last.
const MOST_ARRIVALS: usize = 1024;
/// Nor does it answer more of those who are not admitted. Those with the code and those without it
/// are counted apart, so that strangers cannot keep a guest out.
const MOST_CALLERS: usize = 8;
/// A last word is never answered, so it is said this often. With 20% loss, 1 in 400,000 goes unheard.
const LAST_WORD_COPIES: usize = 8;
/// What UDP and IP add to each datagram.
const IPV4_HEADER_BYTES: usize = 28;
const IPV6_HEADER_BYTES: usize = 48;

/// What a peer has said on a link.
pub struct Message {
    /// Its index in [`Connection::links`].
    pub link: usize,
    pub body: Body,
    /// Whether nothing that was sent after it has come before it.
    pub is_newest: bool,
}

/// All that has come since the last update.
#[derive(Default)]
pub struct Inbox {
    pub messages: Vec<Message>,
    /// What belongs to no link.
    pub calls: Vec<Arrival>,
}

pub struct Connection {
    socket: Box<dyn Socket>,
    key: Key,
    is_host: bool,
    pub links: Vec<Link>,
    /// With the headers of UDP and IP.
    sent_bytes: u64,
}

impl Connection {
    pub fn new(socket: Box<dyn Socket>, key: Key, is_host: bool) -> Self {
        Self {
            socket,
            key,
            is_host,
            links: Vec::new(),
            sent_bytes: 0,
        }
    }

    pub fn sent_bytes(&self) -> u64 {
        self.sent_bytes
    }

    pub fn link_with(&self, ticket: Ticket) -> Option<usize> {
        self.links.iter().position(|link| link.ticket == ticket)
    }

    pub fn receive(&mut self, now: Duration) -> Inbox {
        let mut inbox = Inbox::default();
        let mut strangers_calls = Vec::new();
        for _ in 0..MOST_ARRIVALS {
            let Some(arrival) = self.socket.receive() else {
                break;
            };
            if let Screened::Authentic(Packet::Envelope(envelope)) = arrival.content {
                let arrived = now.saturating_sub(arrival.age);
                let message = self.unwrap(envelope, arrival.from, arrived);
                inbox.messages.extend(message);
                continue;
            }
            let calls = match arrival.content {
                Screened::Authentic(_) => &mut inbox.calls,
                Screened::StrangersKnock(_) | Screened::WrongCode(_) => &mut strangers_calls,
            };
            if calls.len() < MOST_CALLERS {
                calls.push(arrival);
            }
        }
        inbox.calls.append(&mut strangers_calls);
        inbox
    }

    fn unwrap(
        &mut self,
        envelope: Envelope,
        from: SocketAddr,
        arrived: Duration,
    ) -> Option<Message> {
        if envelope.is_from_host == self.is_host {
            return None;
        }
        let link = self.link_with(envelope.ticket)?;
        let is_newest = match self.links[link].accept(&envelope, arrived) {
            Freshness::Newest => true,
            Freshness::Overtaken => false,
            Freshness::Repeated => return None,
        };
        // A guest's router may give it another port. Another IP address is not followed, since the
        // guest has not proved it, and could have the host flood someone else. The host's address
        // stays as the guest was told it, since a machine with several may answer from another.
        if is_newest && self.is_host && from.ip() == self.links[link].address.ip() {
            self.links[link].address = from;
        }
        Some(Message {
            link,
            body: envelope.body,
            is_newest,
        })
    }

    pub fn send(&mut self, link: usize, body: Body, now: Duration) {
        let envelope = self.links[link].wrap(body, self.is_host, now);
        self.send_packet(self.links[link].address, &Packet::Envelope(envelope));
    }

    pub fn send_last_word(&mut self, link: usize, body: &Body, now: Duration) {
        for _ in 0..LAST_WORD_COPIES {
            self.send(link, body.clone(), now);
        }
    }

    pub fn send_last_word_to_all(&mut self, body: &Body, now: Duration) {
        for link in 0..self.links.len() {
            self.send_last_word(link, body, now);
        }
    }

    /// Returns the datagram.
    pub fn send_packet(&mut self, to: SocketAddr, packet: &Packet) -> Vec<u8> {
        let datagram = self.key.seal(packet);
        self.send_datagram(to, &datagram);
        datagram
    }

    pub fn send_datagram(&mut self, to: SocketAddr, datagram: &[u8]) {
        let headers = if to.ip().to_canonical().is_ipv4() {
            IPV4_HEADER_BYTES
        } else {
            IPV6_HEADER_BYTES
        };
        self.sent_bytes += (headers + datagram.len()) as u64;
        self.socket.send(to, datagram);
    }
}

/// Says when it is time to repeat something.
#[derive(Default)]
pub struct Repeater {
    last: Option<Duration>,
}

impl Repeater {
    /// Slow enough to cost nothing, and quick enough that a lost packet is hardly noticed.
    const INTERVAL: Duration = Duration::from_millis(50);

    /// If it is, the caller repeats it.
    pub fn is_due(&mut self, now: Duration) -> bool {
        let is_due = self.last.is_none_or(|last| now >= last + Self::INTERVAL);
        if is_due {
            self.last = Some(now);
        }
        is_due
    }

    /// It has just been said.
    pub fn restart(&mut self, now: Duration) {
        self.last = Some(now);
    }
}

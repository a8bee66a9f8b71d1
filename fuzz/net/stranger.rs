//! Someone without the code, who sees every datagram after it has arrived and can send from any
//! address.

use super::choices::Choices;
use super::forgeries::any_body;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use tierce::net::Captured;
use tierce::net::wire::{Key, Packet};

/// No player has it.
const ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::new(192, 0, 2, 200)), 1000);
const BYTES_BEFORE_PACKET: usize = b"TrceP".len();

pub struct Stranger<'a> {
    choices: Choices<'a>,
    seen: Vec<Vec<u8>>,
}

impl<'a> Stranger<'a> {
    pub fn new(choices: Choices<'a>) -> Self {
        Self {
            choices,
            seen: Vec::new(),
        }
    }

    /// The honest datagram, and perhaps one of the stranger's after it.
    pub fn relay(&mut self, sent: Captured) -> Vec<Captured> {
        // The answer to a knock that was copied to another address can mislead the guest who made
        // it. `docs/online-protocol.md` states that limit.
        if sent.from == sent.to {
            return Vec::new();
        }
        self.seen.push(sent.datagram.clone());
        if !self.choices.one_in(4) {
            return vec![sent];
        }
        let forged = Captured {
            from: self.choices.pick(&[ADDRESS, sent.from, sent.to]),
            to: self.choices.pick(&[sent.to, sent.from]),
            datagram: self.datagram(),
        };
        vec![sent, forged]
    }

    fn datagram(&mut self) -> Vec<u8> {
        let choices = &mut self.choices;
        let mut seen = choices.pick(&self.seen);
        let place = choices.below(seen.len());
        match choices.below(6) {
            0 => return choices.0.to_vec(),
            1 => return [&seen[..place], choices.clone().bytes(16)].concat(),
            2 => return with_another_code(&seen, choices),
            3 => seen[place] ^= choices.byte().max(1),
            4 => seen.resize(choices.below(3000), 0),
            _ => {}
        }
        seen
    }
}

/// Nothing is encrypted, so a stranger can make a packet that is right in all but its tag.
fn with_another_code(seen: &[u8], choices: &mut Choices) -> Vec<u8> {
    let Ok(mut packet) = postcard::from_bytes(&seen[BYTES_BEFORE_PACKET..]) else {
        return seen.to_vec();
    };
    if let Packet::Envelope(envelope) = &mut packet {
        envelope.number += 1;
        envelope.body = any_body(choices);
    }
    Key::new(b"guess").seal(&packet)
}

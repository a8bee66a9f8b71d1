//! Someone who has the code, and sits between honest players. To the host it is a guest that sends
//! wrong values, and to each guest it is such a host.

use super::choices::Choices;
use super::forgeries;
use super::mutation::mutated;
use super::rules::{Rule, Target, target_of};
use super::session::{CODE, Receiver};
use std::collections::{BTreeMap, BTreeSet};
use tierce::net::Captured;
use tierce::net::wire::{Ask, Body, Envelope, Key, Packet, Parcel, Piece, Screened, Tag, Ticket};

const MOST_RULES: usize = 8;
const PIECE_BYTES: usize = 1024;

pub struct Meddler<'a> {
    key: Key,
    rules: Vec<Rule<'a>>,
    /// These are sent in the place of the honest parcels.
    setup: Option<Vec<u8>>,
    dump: Option<Vec<u8>>,
    /// By link and direction. It numbers all envelopes anew, so that it can add its own.
    next_numbers: BTreeMap<(Ticket, bool), u32>,
    /// Where a changed packet has passed the receiver's screening.
    pub reached: BTreeSet<Target>,
}

impl<'a> Meddler<'a> {
    pub fn new(mut choices: Choices<'a>) -> Self {
        let mut meddler = Self {
            key: Key::new(CODE.as_bytes()),
            rules: Vec::new(),
            setup: None,
            dump: None,
            next_numbers: BTreeMap::new(),
            reached: BTreeSet::new(),
        };
        if choices.one_in(6) {
            meddler.setup = Some(forgeries::setup(&mut choices));
        }
        if choices.one_in(2) {
            meddler.dump = Some(forgeries::dump(&mut choices));
        }
        while !choices.is_used_up() && meddler.rules.len() < MOST_RULES {
            meddler.rules.push(Rule::choose(&mut choices));
        }
        meddler
    }

    pub fn relay(&mut self, sent: Captured, receiver: Receiver) -> Vec<Captured> {
        let Captured { from, to, datagram } = sent;
        let Some(Screened::Authentic(mut packet)) = self.key.screen(&datagram) else {
            return vec![Captured { from, to, datagram }];
        };
        if let Packet::Envelope(envelope) = &mut packet {
            if let Some(pieces) = self.forged_pieces(envelope) {
                let answer = |datagram| Captured {
                    from: to,
                    to: from,
                    datagram,
                };
                return pieces.into_iter().map(answer).collect();
            }
            self.announce_forgeries(&mut envelope.body);
            self.renumber(envelope);
        }
        let datagrams = self.apply_rules(packet, receiver);
        let onward = |datagram| Captured { from, to, datagram };
        datagrams.into_iter().map(onward).collect()
    }

    fn renumber(&mut self, envelope: &mut Envelope) {
        let link = (envelope.ticket, envelope.is_from_host);
        let next_number = self.next_numbers.entry(link).or_default();
        envelope.number = *next_number;
        *next_number += 1;
    }

    fn announce_forgeries(&self, body: &mut Body) {
        if let Body::Waiting(waiting) = body
            && let Some(setup) = &self.setup
        {
            waiting.setup_bytes = setup.len() as u32;
        }
        if let Body::Dispute(dispute) = body
            && let Some(dump) = &self.dump
        {
            dispute.dump_bytes = Some(dump.len() as u32);
        }
    }

    /// The answer, if the envelope asks for a parcel that is forged.
    fn forged_pieces(&mut self, asking: &Envelope) -> Option<Vec<Vec<u8>>> {
        let Body::Ask(Ask { parcel, pieces }) = &asking.body else {
            return None;
        };
        let whole = match parcel {
            Parcel::Setup => self.setup.clone()?,
            Parcel::Dump => self.dump.clone()?,
        };
        let mut datagrams = Vec::new();
        for &index in pieces {
            let bytes = whole.chunks(PIECE_BYTES).nth(index as usize)?;
            let mut envelope = Envelope {
                is_from_host: !asking.is_from_host,
                echo: None,
                body: Body::Piece(Piece {
                    parcel: *parcel,
                    index,
                    bytes: bytes.to_vec(),
                }),
                ..*asking
            };
            self.renumber(&mut envelope);
            datagrams.push(self.key.seal(&Packet::Envelope(envelope)));
        }
        Some(datagrams)
    }

    fn apply_rules(&mut self, packet: Packet, receiver: Receiver) -> Vec<Vec<u8>> {
        let honest = self.key.seal(&packet);
        let Some(target) = target_of(&packet, receiver) else {
            return vec![honest];
        };
        let mut rules = self.rules.iter_mut();
        let Some(index) = rules.position(|rule| rule.applies_to(target)) else {
            return vec![honest];
        };
        let datagrams = self.changed(packet, self.rules[index].change.clone());
        for datagram in &datagrams {
            if *datagram != honest && self.key.screen(datagram).is_some() {
                self.reached.insert(target);
            }
        }
        datagrams
    }

    fn changed(&mut self, packet: Packet, mut choices: Choices) -> Vec<Vec<u8>> {
        let choices = &mut choices;
        let honest = self.key.seal(&packet);
        let changed = match (choices.below(10), packet) {
            (0, _) => return Vec::new(),
            (1, Packet::Envelope(_)) => return vec![self.overwritten(honest, choices)],
            (2 | 3, Packet::Envelope(mut envelope)) => {
                envelope.body = forgeries::any_body(choices);
                if choices.one_in(2) {
                    envelope.body = mutated(&envelope.body, choices);
                }
                self.renumber(&mut envelope);
                let added = self.key.seal(&Packet::Envelope(envelope));
                let with_honest = vec![honest, added.clone()];
                return choices.pick(&[with_honest, vec![added]]);
            }
            (4..=8, Packet::Envelope(mut envelope)) => {
                for _ in 0..=choices.below(2) {
                    envelope.body = mutated(&envelope.body, choices);
                }
                Packet::Envelope(envelope)
            }
            (_, packet) => mutated(&packet, choices),
        };
        vec![self.key.seal(&changed)]
    }

    /// With raw bytes somewhere in it, and a tag that is right for them.
    fn overwritten(&self, mut datagram: Vec<u8>, choices: &mut Choices) -> Vec<u8> {
        datagram.truncate(datagram.len() - size_of::<Tag>());
        let start = choices.below(datagram.len());
        let length = 1 + choices.below(12);
        let end = datagram.len().min(start + length);
        datagram.splice(start..end, choices.bytes(length).iter().copied());
        datagram.extend(self.key.tag(&datagram));
        datagram
    }
}

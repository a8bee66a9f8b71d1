//! Which packets the meddler changes.

use super::choices::Choices;
use super::player::Stage;
use super::session::Receiver;
use tierce::net::wire::Packet;

/// The bytes that choose what one rule does.
const RULE_BYTES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Handshake,
    /// From the handshake to the start: the setup's transfer, and the terms.
    Lobby,
    Start,
    Play,
    Inquest,
}

/// The packets that one side gets in one phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target {
    pub phase: Phase,
    pub is_host: bool,
}

/// Lets some of a target's packets pass, and then changes some, all in the same way.
pub struct Rule<'a> {
    target: Target,
    to_skip: usize,
    to_change: usize,
    pub change: Choices<'a>,
}

impl<'a> Rule<'a> {
    pub fn choose(choices: &mut Choices<'a>) -> Self {
        // Each has about as many packets as this. Those that end a game early are chosen seldom.
        let (phase, packets) = match choices.below(12) {
            0 => (Phase::Handshake, 2),
            1 | 2 => (Phase::Lobby, 6),
            3 => (Phase::Start, 1),
            4..=8 => (Phase::Play, 30),
            _ => (Phase::Inquest, 5),
        };
        let is_host = choices.one_in(2);
        Self {
            target: Target { phase, is_host },
            to_skip: choices.below(packets),
            to_change: choices.pick(&[1, 1, 5, usize::MAX]),
            change: Choices(choices.bytes(RULE_BYTES)),
        }
    }

    pub fn applies_to(&mut self, target: Target) -> bool {
        if target != self.target || self.to_change == 0 {
            return false;
        }
        if self.to_skip > 0 {
            self.to_skip -= 1;
            return false;
        }
        self.to_change -= 1;
        true
    }
}

pub fn target_of(packet: &Packet, receiver: Receiver) -> Option<Target> {
    let phase = match receiver.stage {
        Stage::Over => return None,
        _ if !matches!(packet, Packet::Envelope(_)) => Phase::Handshake,
        Stage::Joining | Stage::Waiting => Phase::Lobby,
        Stage::Starting => Phase::Start,
        Stage::Playing | Stage::Stalled => Phase::Play,
        Stage::Inquest => Phase::Inquest,
    };
    let is_host = receiver.is_host;
    Some(Target { phase, is_host })
}

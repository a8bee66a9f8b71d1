//! After a check has failed: finds the tick at which each peer parted from us, and swaps dumps of it.

use super::agreement::MOST_UNCOMPARED_TICKS;
use super::evidence::{Dump, Finding};
use super::history::History;
use crate::net::connection::{Connection, Repeater};
use crate::net::link::TIMEOUT;
use crate::net::transfer::{Download, send_pieces};
use crate::net::wire::{Ask, Body, Dispute, Farewell, Parcel};
use std::time::Duration;
use tierce_core::internal::Printable;
use tierce_core::sim::Simulation;

/// After this long it makes do with what it has.
const LONGEST: Duration = Duration::from_secs(30);
/// It leaves room for an envelope around it.
const LONGEST_VERDICT_BYTES: usize = 1000;

/// The tick at which one other peer's state first differs.
struct Parting {
    tick: u32,
    /// `None` if our state cannot be written.
    our_dump: Option<Dump>,
    their_dump: TheirDump,
}

enum TheirDump {
    Unannounced,
    Fetching(Download),
    /// It is too large to be a state like ours, or we have none to compare it with.
    Declined,
}

/// What is known of the peer on one link.
struct Witness {
    player: usize,
    has_answered: bool,
    /// `None` too if it has had the same states as we, and the difference is another guest's.
    parting: Option<Parting>,
    has_our_dump: bool,
    has_gone: bool,
    /// Its latest request for pieces, until that is answered.
    ask: Option<Ask>,
}

pub struct Inquest {
    local_player: usize,
    began: Duration,
    /// By link.
    witnesses: Vec<Witness>,
    /// What another peer has found, which is all that a guest learns of two others' desync.
    hearsay: Option<String>,
    repeater: Repeater,
}

impl Inquest {
    /// `players` are those at the other ends of the links.
    pub fn new(local_player: usize, players: &[usize], now: Duration) -> Self {
        Self {
            local_player,
            began: now,
            witnesses: players.iter().map(|&player| Witness::new(player)).collect(),
            hearsay: None,
            repeater: Repeater::default(),
        }
    }

    pub fn hear<S: Simulation>(&mut self, link: usize, body: Body, history: &History<S>) {
        let witness = &mut self.witnesses[link];
        match body {
            Body::Dispute(dispute) => witness.hear_dispute(&dispute, history),
            Body::Ask(ask) if ask.parcel == Parcel::Dump => witness.ask = Some(ask),
            Body::Piece(piece) => {
                if let Some(download) = witness.download() {
                    download.accept(&piece);
                }
            }
            Body::Farewell(farewell) => {
                witness.has_gone = true;
                if let Farewell::Desync(verdict) = farewell {
                    self.hearsay = Some(verdict);
                }
            }
            _ => {}
        }
    }

    pub fn send<S: Simulation>(
        &mut self,
        connection: &mut Connection,
        history: &History<S>,
        now: Duration,
    ) {
        let is_due = self.repeater.is_due(now);
        for (link, witness) in self.witnesses.iter_mut().enumerate() {
            witness.has_gone |= connection.links[link].silence(now) > TIMEOUT;
            if is_due {
                connection.send(link, Body::Dispute(witness.dispute(history)), now);
            }
            if let Some(ask) = witness.ask.take()
                && let Some(dump) = witness.our_dump()
            {
                send_pieces(connection, link, &ask, &dump.packed, now);
            }
            if let Some(download) = witness.download() {
                download.ask(connection, link, now);
            }
        }
    }

    /// A guest that agrees with the host waits for the host to say what it has found.
    pub fn is_done(&self, now: Duration) -> bool {
        let is_host = self.local_player == 0;
        let is_heard_out = |witness: &Witness| match &witness.parting {
            _ if witness.has_gone => true,
            Some(parting) => parting.needs_no_more() && witness.has_our_dump,
            None => witness.has_answered && is_host,
        };
        now >= self.began + LONGEST || self.witnesses.iter().all(is_heard_out)
    }

    /// One for each peer whose states were found to differ from ours.
    pub fn take_findings(&mut self) -> Vec<Finding> {
        let mut findings = Vec::new();
        for witness in &mut self.witnesses {
            let Some(parting) = witness.parting.take() else {
                continue;
            };
            let their_dump = match &parting.their_dump {
                TheirDump::Fetching(download) => download.whole(),
                TheirDump::Unannounced | TheirDump::Declined => None,
            };
            let mut finding = Finding::new(parting.tick, self.local_player, witness.player);
            if let Some(our_dump) = parting.our_dump {
                finding.compare(our_dump, their_dump);
            }
            findings.push(finding);
        }
        findings
    }

    /// A sentence for the player, which fits a packet.
    pub fn verdict(&self, findings: &[Finding]) -> String {
        let earliest = findings.iter().min_by_key(|finding| finding.tick());
        let mut verdict = match (earliest, &self.hearsay) {
            (Some(finding), _) => finding.sentence(),
            (None, Some(hearsay)) => Printable(hearsay).to_string(),
            (None, None) => "Desync, at a tick that the other side did not help to find".into(),
        };
        verdict.truncate(verdict.floor_char_boundary(LONGEST_VERDICT_BYTES));
        verdict
    }
}

impl Witness {
    fn new(player: usize) -> Self {
        Self {
            player,
            has_answered: false,
            parting: None,
            has_our_dump: false,
            has_gone: false,
            ask: None,
        }
    }

    fn our_dump(&self) -> Option<&Dump> {
        self.parting.as_ref()?.our_dump.as_ref()
    }

    fn download(&mut self) -> Option<&mut Download> {
        match &mut self.parting.as_mut()?.their_dump {
            TheirDump::Fetching(download) => Some(download),
            TheirDump::Unannounced | TheirDump::Declined => None,
        }
    }

    fn hear_dispute<S: Simulation>(&mut self, dispute: &Dispute, history: &History<S>) {
        if !self.has_answered {
            self.has_answered = true;
            self.parting = Parting::find(dispute, history);
        }
        self.has_our_dump |= dispute.has_dump;
        if let Some(parting) = &mut self.parting
            && let Some(length) = dispute.dump_bytes
        {
            parting.expect_dump(length as usize);
        }
    }

    fn dispute<S: Simulation>(&self, history: &History<S>) -> Dispute {
        let first_tick = history.first_tick();
        let ticks = (first_tick..).take(MOST_UNCOMPARED_TICKS as usize + 1);
        let dump_bytes = self.our_dump().map_or(0, |dump| dump.packed.len() as u32);
        Dispute {
            first_tick,
            hashes: ticks.map_while(|tick| history.hash_at(tick)).collect(),
            dump_bytes: self.parting.as_ref().map(|_| dump_bytes),
            has_dump: self.parting.as_ref().is_some_and(Parting::needs_no_more),
        }
    }
}

impl Parting {
    fn find<S: Simulation>(dispute: &Dispute, history: &History<S>) -> Option<Self> {
        for (tick, &theirs) in (dispute.first_tick..u32::MAX).zip(&dispute.hashes) {
            if history.hash_at(tick).is_some_and(|ours| ours != theirs) {
                return Some(Self {
                    tick,
                    our_dump: Dump::of(history.run_at(tick)?.state()),
                    their_dump: TheirDump::Unannounced,
                });
            }
        }
        None
    }

    fn expect_dump(&mut self, length: usize) {
        if !matches!(self.their_dump, TheirDump::Unannounced) {
            return;
        }
        self.their_dump = match &self.our_dump {
            Some(ours) if length <= ours.most_bytes_of_another() => {
                TheirDump::Fetching(Download::new(Parcel::Dump, length))
            }
            _ => TheirDump::Declined,
        };
    }

    fn needs_no_more(&self) -> bool {
        match &self.their_dump {
            TheirDump::Unannounced => false,
            TheirDump::Fetching(download) => download.whole().is_some(),
            TheirDump::Declined => true,
        }
    }
}

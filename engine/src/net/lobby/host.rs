//! The host waits until every seat has a guest who is ready.

use super::addresses::{addresses_of, listen};
use super::door::{Answer, Door};
use super::setup;
use super::start::{Lobby, Start};
use crate::net::code::JoinCode;
use crate::net::connection::{Connection, Message, Repeater};
use crate::net::link::TIMEOUT;
use crate::net::sockets::{Arrival, Network};
use crate::net::transfer::{send_pieces, time_allowed};
use crate::net::wire::{Ask, Body, Farewell, Key, Parcel, Terms, Waiting};
use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::time::Duration;
use tierce_core::Result;
use tierce_core::replay::Label;
use tierce_core::sim::{Run, Simulation};

/// The player hears of no more refusals than this, so that strangers cannot fill the screen or a log.
const MOST_TOLD_REFUSALS: usize = 20;

pub struct HostOptions {
    /// Without one, it is the default port on all of the machine's addresses.
    pub listen: Option<SocketAddr>,
    pub code: JoinCode,
    /// From 2 to 4.
    pub player_count: u8,
    pub last_tick: Option<u32>,
    pub run_out_ticks: u16,
    pub speed: f64,
}

#[derive(Default)]
struct Guest {
    admitted: Duration,
    is_ready: bool,
    last_tick: Option<u32>,
    /// Its latest request for pieces, until that is answered.
    ask: Option<Ask>,
    /// The rest of a sentence about it, if it is to be dropped.
    departure: Option<String>,
}

pub struct HostLobby<S: Simulation> {
    options: HostOptions,
    run: Run<S>,
    label: Label,
    packed_setup: Vec<u8>,
    addresses: Vec<SocketAddr>,
    connection: Connection,
    door: Door,
    /// One for each of the connection's links.
    guests: Vec<Guest>,
    repeater: Repeater,
    news: Vec<String>,
    /// A guest knocks many times, and each refusal is told once.
    told_refusals: BTreeSet<String>,
}

impl<S: Simulation> HostLobby<S> {
    pub fn open(
        network: &dyn Network,
        options: HostOptions,
        run: Run<S>,
        label: Label,
    ) -> Result<Self> {
        let packed_setup = setup::pack(&run, &label)?;
        let key = Key::of_code(&options.code);
        let socket = listen(network, options.listen, &key)?;
        Ok(Self {
            options,
            run,
            label,
            packed_setup,
            addresses: addresses_of(socket.address(), network),
            connection: Connection::new(socket, key, true),
            door: Door::new::<S>()?,
            guests: Vec::new(),
            repeater: Repeater::default(),
            news: Vec::new(),
            told_refusals: BTreeSet::new(),
        })
    }

    /// Where guests can knock, the likeliest first. There is at least one.
    pub fn addresses(&self) -> &[SocketAddr] {
        &self.addresses
    }

    pub fn code(&self) -> &JoinCode {
        &self.options.code
    }

    fn missing_players(&self) -> u8 {
        let ready = self.guests.iter().filter(|guest| guest.is_ready).count();
        self.options.player_count - 1 - ready as u8
    }

    fn answer(&mut self, call: Arrival, now: Duration) {
        let caller = call.from.ip().to_canonical();
        let has_room = self.guests.len() + 1 < usize::from(self.options.player_count);
        match self.door.answer(call, has_room, &mut self.connection, now) {
            Some(Answer::Admitted) => self.guests.push(Guest {
                admitted: now,
                ..Guest::default()
            }),
            Some(Answer::Refused(cause)) => {
                let sentence = format!("A player at {caller} was refused: {cause}");
                if self.told_refusals.len() < MOST_TOLD_REFUSALS
                    && self.told_refusals.insert(sentence.clone())
                {
                    self.news.push(sentence);
                }
            }
            None => {}
        }
    }

    fn hear(&mut self, message: Message) {
        let guest = &mut self.guests[message.link];
        match message.body {
            Body::Ask(ask) if ask.parcel == Parcel::Setup => guest.ask = Some(ask),
            Body::Ready { last_tick } if !guest.is_ready => {
                guest.is_ready = true;
                guest.last_tick = last_tick;
                self.tell_of(message.link, "has joined");
            }
            Body::Farewell(cause @ Farewell::Unfit(_)) => {
                guest.departure = Some(format!("was refused: {cause}"));
            }
            Body::Farewell(_) => guest.departure = Some("has left".into()),
            _ => {}
        }
    }

    fn tell_of(&mut self, link: usize, what: &str) {
        let ip = self.connection.links[link].address.ip().to_canonical();
        self.news.push(format!("A player at {ip} {what}"));
    }

    fn drop_departed(&mut self, now: Duration) {
        let time_to_fetch = time_allowed(self.packed_setup.len());
        for link in (0..self.guests.len()).rev() {
            let guest = &mut self.guests[link];
            let mut departure = guest.departure.take();
            if !guest.is_ready && now > guest.admitted + time_to_fetch {
                departure = Some("took too long to fetch the setup".into());
            }
            if self.connection.links[link].silence(now) > TIMEOUT {
                departure = Some("no longer answers".into());
            }
            if let Some(departure) = departure {
                self.tell_of(link, &departure);
                self.guests.remove(link);
                self.connection.links.remove(link);
            }
        }
    }

    fn send(&mut self, now: Duration) {
        let is_due = self.repeater.is_due(now);
        let waiting = Waiting {
            setup_bytes: self.packed_setup.len() as u32,
            missing_players: self.missing_players(),
            tick_rate: S::TICK_RATE.ratio(),
        };
        for (link, guest) in self.guests.iter_mut().enumerate() {
            if is_due {
                self.connection.send(link, Body::Waiting(waiting), now);
            }
            if let Some(ask) = guest.ask.take() {
                send_pieces(&mut self.connection, link, &ask, &self.packed_setup, now);
            }
        }
    }

    /// The earliest that anyone has asked for.
    fn last_tick(&self) -> Option<u32> {
        let wishes = self.guests.iter().filter_map(|guest| guest.last_tick);
        wishes.chain(self.options.last_tick).min()
    }
}

impl<S: Simulation> Lobby<S> for HostLobby<S> {
    fn update(&mut self, now: Duration) -> Result<()> {
        let inbox = self.connection.receive(now);
        for message in inbox.messages {
            self.hear(message);
        }
        self.drop_departed(now);
        for call in inbox.calls {
            self.answer(call, now);
        }
        self.send(now);
        Ok(())
    }

    fn progress(&self) -> String {
        waiting_for(self.missing_players())
    }

    fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }

    fn is_complete(&self) -> bool {
        self.missing_players() == 0
    }

    fn start(self: Box<Self>) -> Option<Start<S>> {
        if !self.is_complete() {
            return None;
        }
        let terms = Terms {
            player: 0,
            player_count: self.options.player_count,
            last_tick: self.last_tick(),
            run_out_ticks: self.options.run_out_ticks,
            speed: self.options.speed,
        };
        Some(Start {
            run: self.run,
            label: self.label,
            terms,
            connection: self.connection,
            door: Some(self.door),
        })
    }

    fn leave(&mut self, now: Duration) {
        let farewell = Body::Farewell(Farewell::Left { player: 0 });
        self.connection.send_last_word_to_all(&farewell, now);
    }
}

pub fn waiting_for(missing_players: u8) -> String {
    match missing_players {
        0 => "Starting".into(),
        1 => "Waiting for 1 more player".into(),
        missing => format!("Waiting for {missing} more players"),
    }
}

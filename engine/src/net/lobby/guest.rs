//! A guest knocks, fetches the host's setup, and waits for the start.

use super::addresses::{cannot_join, find_host};
use super::door::{FULL, difference, greeting_of};
use super::host::waiting_for;
use super::setup::{self, HostsRun};
use super::start::{Lobby, Start};
use crate::net::code::{JoinCode, random_bytes};
use crate::net::connection::{Connection, Repeater};
use crate::net::link::{Link, TIMEOUT};
use crate::net::sockets::{Network, any_port_for};
use crate::net::transfer::{Download, time_allowed};
use crate::net::wire::{
    Body, Farewell, Key, Knock, Packet, Parcel, Refusal, Screened, Tag, Terms, Waiting,
    tag_of_knock,
};
use crate::pacing::MAX_SPEED;
use crate::storage::Assets;
use std::fmt::Display;
use std::net::SocketAddr;
use std::time::Duration;
use tierce_core::input::MAX_PLAYERS;
use tierce_core::internal::Printable;
use tierce_core::{Error, ErrorKind, Result, Simulation};

/// A guest has only this link.
const HOST: usize = 0;
/// A reason that is sent to the host is cut to this many characters, so that it fits a packet.
const LONGEST_REASON: usize = 250;
const BROKEN_PROTOCOL: &str = "it sent what the protocol does not allow";

pub struct JoinOptions {
    /// The host's address or name, with or without a port.
    pub host: String,
    pub code: JoinCode,
    pub last_tick: Option<u32>,
    /// For the replay: the player's name, and the game's version.
    pub player: String,
    pub version: String,
}

enum Setup<S: Simulation> {
    Unannounced,
    Fetching(Download),
    Accepted(Box<HostsRun<S>>),
}

pub struct GuestLobby<S: Simulation> {
    options: JoinOptions,
    assets: Assets,
    host: SocketAddr,
    connection: Connection,
    knock: Knock,
    /// That of the last knock, which a notice of a wrong code must repeat.
    knock_tag: Option<Tag>,
    first_knock: Option<Duration>,
    repeater: Repeater,
    setup: Setup<S>,
    missing_players: u8,
    terms: Option<Terms>,
}

impl<S: Simulation> GuestLobby<S> {
    /// It waits while a name is looked up.
    pub fn open(network: &dyn Network, options: JoinOptions, assets: Assets) -> Result<Self> {
        let host = find_host(network, options.host.trim())?;
        let key = Key::of_code(&options.code);
        let socket = network.open(any_port_for(host), key.clone());
        let socket = socket.map_err(|error| cannot_join(host, error))?;
        Ok(Self {
            options,
            assets,
            host,
            connection: Connection::new(socket, key, false),
            knock: Knock {
                nonce: random_bytes()?,
                ticket: None,
                greeting: greeting_of::<S>(),
            },
            knock_tag: None,
            first_knock: None,
            repeater: Repeater::default(),
            setup: Setup::Unannounced,
            missing_players: 0,
            terms: None,
        })
    }

    fn is_admitted(&self) -> bool {
        self.connection.links.first().is_some_and(Link::has_heard)
    }

    fn refused(&self, cause: impl Display) -> Error {
        let cause = format_args!("{} refused the connection: {cause}", self.host);
        Error::new(ErrorKind::Unsupported, cause)
    }

    fn hear_answer(&mut self, answer: Screened, now: Duration) -> Result<()> {
        match answer {
            Screened::WrongCode(tag) if Some(tag) == self.knock_tag => {
                Err(self.refused("the join code is wrong"))
            }
            Screened::Authentic(Packet::Refusal { nonce, reason }) if nonce == self.knock.nonce => {
                let cause = match reason {
                    Refusal::Different(host) => difference(&host, &self.knock.greeting),
                    Refusal::Full => Some(FULL.into()),
                };
                Err(self.refused(cause.as_deref().unwrap_or("it gives no reason")))
            }
            Screened::Authentic(Packet::Challenge { nonce, ticket })
                if nonce == self.knock.nonce && self.knock.ticket != Some(ticket) =>
            {
                self.knock.ticket = Some(ticket);
                self.connection.links = vec![Link::new(ticket, self.host, now)];
                self.repeater = Repeater::default();
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn hear(&mut self, body: Body, now: Duration) -> Result<()> {
        match (body, &mut self.setup) {
            (Body::Waiting(waiting), _) => self.hear_waiting(waiting, now)?,
            (Body::Piece(piece), Setup::Fetching(download)) => download.accept(&piece),
            (Body::Start(terms), Setup::Accepted(_)) => {
                if !are_possible(terms) {
                    return Err(self.give_up(BROKEN_PROTOCOL, now));
                }
                self.terms = Some(terms);
            }
            (Body::Farewell(Farewell::Left { player: 0 }), _) => {
                return Err(cannot_join(self.host, "the host has left"));
            }
            (Body::Farewell(farewell), _) => return Err(cannot_join(self.host, farewell)),
            _ => {}
        }
        Ok(())
    }

    fn hear_waiting(&mut self, waiting: Waiting, now: Duration) -> Result<()> {
        self.missing_players = waiting.missing_players;
        if let Setup::Unannounced = self.setup {
            if let Err(error) = setup::check_tick_rate::<S>(waiting.tick_rate) {
                return Err(self.decline(&error, now));
            }
            let length = waiting.setup_bytes as usize;
            if length > setup::MAX_BYTES {
                return Err(self.give_up(BROKEN_PROTOCOL, now));
            }
            self.setup = Setup::Fetching(Download::new(Parcel::Setup, length));
        }
        Ok(())
    }

    /// Frees the seat.
    fn give_up(&mut self, cause: impl Display, now: Duration) -> Error {
        self.leave(now);
        cannot_join(self.host, cause)
    }

    /// Tells the host why this guest cannot play its game.
    fn decline(&mut self, error: &Error, now: Duration) -> Error {
        let reason: String = error.to_string().chars().take(LONGEST_REASON).collect();
        let farewell = Body::Farewell(Farewell::Unfit(reason.clone()));
        self.connection.send_last_word(HOST, &farewell, now);
        self.refused(Printable(reason))
    }

    fn fetch_setup(&mut self, now: Duration) -> Result<()> {
        let Setup::Fetching(download) = &mut self.setup else {
            return Ok(());
        };
        let Some(bytes) = download.whole() else {
            download.ask(&mut self.connection, HOST, now);
            return Ok(());
        };
        match setup::unpack(bytes, &self.assets) {
            Ok(hosts_run) => {
                self.setup = Setup::Accepted(Box::new(hosts_run));
                self.repeater = Repeater::default();
                Ok(())
            }
            Err(error) => Err(self.decline(&error, now)),
        }
    }

    fn check_patience(&mut self, now: Duration) -> Result<()> {
        let first_knock = *self.first_knock.get_or_insert(now);
        let waited = now.saturating_sub(first_knock);
        let seconds = TIMEOUT.as_secs();
        if self.is_admitted() {
            if self.connection.links[HOST].silence(now) > TIMEOUT {
                let cause = format_args!("nothing more came from it for {seconds} seconds");
                return Err(cannot_join(self.host, cause));
            }
        } else if waited > TIMEOUT {
            let cause = format_args!(
                "no answer in {seconds} seconds; check the address, and that no firewall or \
                 router is in the way"
            );
            return Err(cannot_join(self.host, cause));
        }
        let fetched_bytes = match &self.setup {
            Setup::Unannounced => 0,
            Setup::Fetching(download) => download.received_bytes(),
            Setup::Accepted(_) => return Ok(()),
        };
        if waited > time_allowed(fetched_bytes) {
            return Err(self.give_up("its setup arrives too slowly", now));
        }
        Ok(())
    }

    fn repeat_request(&mut self, now: Duration) {
        if !self.is_admitted() {
            let knock = Packet::Knock(self.knock.clone());
            self.knock_tag = tag_of_knock(&self.connection.send_packet(self.host, &knock));
            return;
        }
        let body = match self.setup {
            Setup::Accepted(_) => Body::Ready {
                last_tick: self.options.last_tick,
            },
            _ => Body::Fetching,
        };
        self.connection.send(HOST, body, now);
    }
}

impl<S: Simulation> Lobby<S> for GuestLobby<S> {
    fn update(&mut self, now: Duration) -> Result<()> {
        let inbox = self.connection.receive(now);
        for message in inbox.messages {
            self.hear(message.body, now)?;
        }
        if !self.is_admitted() {
            for call in inbox.calls {
                self.hear_answer(call.content, now)?;
            }
        }
        self.fetch_setup(now)?;
        self.check_patience(now)?;
        if self.repeater.is_due(now) {
            self.repeat_request(now);
        }
        Ok(())
    }

    fn progress(&self) -> String {
        match self.setup {
            Setup::Unannounced => format!("Calling {}", self.host),
            Setup::Fetching(_) => "Fetching the host's setup".into(),
            Setup::Accepted(_) => waiting_for(self.missing_players),
        }
    }

    fn take_news(&mut self) -> Vec<String> {
        Vec::new()
    }

    fn is_complete(&self) -> bool {
        self.terms.is_some()
    }

    fn start(self: Box<Self>) -> Option<Start<S>> {
        let Setup::Accepted(hosts_run) = self.setup else {
            return None;
        };
        let label = hosts_run.label.player(self.options.player);
        Some(Start {
            run: hosts_run.run,
            label: label.build(self.options.version),
            terms: self.terms?,
            connection: self.connection,
            door: None,
        })
    }

    fn leave(&mut self, now: Duration) {
        // It has no number yet, and the host knows who it is.
        let farewell = Body::Farewell(Farewell::Left { player: 0 });
        self.connection.send_last_word_to_all(&farewell, now);
    }
}

fn are_possible(terms: Terms) -> bool {
    let has_seat = (1..terms.player_count).contains(&terms.player);
    let has_speed = terms.speed > 0.0 && terms.speed <= MAX_SPEED;
    has_seat && has_speed && usize::from(terms.player_count) <= MAX_PLAYERS
}

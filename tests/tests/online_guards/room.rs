//! A host and its guests on one network, moved a frame at a time.

use crate::games::Counter;
use std::net::SocketAddr;
use std::time::Duration;
use tierce::net::{
    GuestLobby, HostLobby, HostOptions, JoinOptions, Lobby, LocalOptions, NoAudience, OnlineStatus,
    Peer, SimulatedNetwork,
};
use tierce::prelude::*;
use tierce::replay::Label;

pub const CODE: &str = "7k2m-x9qd-4hfa-wz3c";
pub const FRAME: Duration = Duration::from_millis(16);
pub const SECOND: Duration = Duration::from_secs(1);
const LAST_TICK: u32 = 60;
pub const HOST: usize = 0;
/// A test that waits for longer has failed.
const LONGEST_WAIT: Duration = Duration::from_secs(120);

/// A player is in a lobby or in a game, unless an error has ended that.
pub struct Player {
    pub lobby: Option<Box<dyn Lobby<Counter>>>,
    pub peer: Option<Peer<Counter>>,
    pub news: Vec<String>,
    pub error: Option<String>,
}

impl Player {
    fn new(lobby: impl Lobby<Counter> + 'static) -> Self {
        Self {
            lobby: Some(Box::new(lobby)),
            peer: None,
            news: Vec::new(),
            error: None,
        }
    }

    pub fn has_status(&self, status: OnlineStatus) -> bool {
        self.peer.as_ref().map(Peer::status) == Some(status)
    }

    fn update(&mut self, now: Duration) {
        if let Some(peer) = &mut self.peer {
            let mut source = |_: &Run<Counter>| Ok(Input::default());
            peer.update(now, 1, &mut source, &mut NoAudience).unwrap();
        }
        let Some(mut lobby) = self.lobby.take() else {
            return;
        };
        if let Err(error) = lobby.update(now) {
            self.error = Some(error.to_string());
            return;
        }
        self.news.extend(lobby.take_news());
        if lobby.is_complete() {
            let start = lobby.start().unwrap();
            self.peer = Some(Peer::new(start, LocalOptions::default()).unwrap());
        } else {
            self.lobby = Some(lobby);
        }
    }
}

/// The host is at 192.0.2.1, and each machine that is added gets the next address.
pub struct Room {
    pub network: SimulatedNetwork,
    pub address: SocketAddr,
    pub players: Vec<Player>,
}

impl Room {
    pub fn for_players(count: u8) -> Self {
        Self::open(count, Vec::new(), Label::default()).unwrap()
    }

    pub fn open(player_count: u8, setup: Vec<u64>, label: Label) -> Result<Self> {
        Self::open_until(Some(LAST_TICK), player_count, setup, label)
    }

    /// A game for two that has no last tick.
    pub fn endless() -> Self {
        Self::open_until(None, 2, Vec::new(), Label::default()).unwrap()
    }

    fn open_until(
        last_tick: Option<u32>,
        player_count: u8,
        setup: Vec<u64>,
        label: Label,
    ) -> Result<Self> {
        let network = SimulatedNetwork::new(1);
        let options = HostOptions {
            listen: None,
            code: CODE.parse()?,
            player_count,
            last_tick,
            run_out_ticks: 0,
            speed: 1.0,
        };
        let run = Run::<Counter>::new(setup, 1)?;
        let lobby = HostLobby::open(&network.add_machine(), options, run, label)?;
        Ok(Self {
            network,
            address: lobby.addresses()[0],
            players: vec![Player::new(lobby)],
        })
    }

    /// One that the room does not move.
    pub fn guest_lobby<S: Simulation>(&self, code: &str, assets: Assets) -> GuestLobby<S> {
        let options = JoinOptions {
            host: self.address.to_string(),
            code: code.parse().unwrap(),
            last_tick: None,
            player: String::new(),
            version: String::new(),
        };
        GuestLobby::open(&self.network.add_machine(), options, assets).unwrap()
    }

    /// Returns the guest's index in `players`.
    pub fn add_guest(&mut self) -> usize {
        self.add_guest_with(CODE, Assets::default())
    }

    pub fn add_guest_with(&mut self, code: &str, assets: Assets) -> usize {
        let lobby = self.guest_lobby::<Counter>(code, assets);
        self.players.push(Player::new(lobby));
        self.players.len() - 1
    }

    pub fn now(&self) -> Duration {
        self.network.now()
    }

    pub fn news(&self) -> &[String] {
        &self.players[HOST].news
    }

    pub fn step(&mut self) {
        let now = self.now() + FRAME;
        self.network.advance_to(now);
        for player in &mut self.players {
            player.update(now);
        }
    }

    pub fn run_for(&mut self, time: Duration) {
        let end = self.now() + time;
        self.run_until(|room| room.now() >= end);
    }

    /// The function is called before each frame.
    #[track_caller]
    pub fn run_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        while !is_done(self) {
            assert!(self.now() < LONGEST_WAIT, "news: {:?}", self.news());
            self.step();
        }
    }

    /// Whether all who have not been turned away have played to the end.
    pub fn has_finished(&self) -> bool {
        let mut players = self.players.iter().filter(|player| player.error.is_none());
        players.all(|player| player.has_status(OnlineStatus::Finished))
    }

    #[track_caller]
    pub fn play_to_the_end(&mut self) {
        self.run_until(|room| room.has_finished());
    }
}

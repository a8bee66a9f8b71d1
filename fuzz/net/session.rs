//! A game between honest players, all of whose datagrams pass through a relay.

use super::choices::Choices;
use super::game::{Walkers, new_run};
use super::player::{Player, Seat, Stage};
use std::net::IpAddr;
use std::path::Path;
use std::time::Duration;
use tierce::app::Assets;
use tierce::net::{
    Captured, Conditions, GuestLobby, HostLobby, HostOptions, JoinOptions, SimulatedNetwork,
};
use tierce::replay::Label;

pub const CODE: &str = "fuzz";
/// It is deep, so that a path which climbs out of it still ends where the checks look.
pub const EVIDENCE_FOLDER: &str = "one/two/evidence";
pub const SHORT_GAME_TICKS: u32 = 30;
/// It outlasts the input queues of `ggrs`, and the time for which a peer may withhold its hashes.
const LONG_GAME_TICKS: u32 = 220;
const FRAME: Duration = Duration::from_millis(20);
/// An undisturbed game takes fewer frames than this beside its ticks. Any after those are long, so
/// that timeouts cost little.
const SPARE_FRAMES: u32 = 70;
const HURRIED_FRAME: Duration = Duration::from_millis(500);
/// Every timeout that began before the hurry passes in this time.
const LONGEST_HURRY: Duration = Duration::from_secs(34);

pub struct Plan {
    pub player_count: u8,
    pub last_tick: u32,
    pub delay: u32,
    /// The player whose machine computes wrongly, if there is such a player.
    pub faulty_player: usize,
    pub faulty_from: u32,
}

impl Plan {
    pub fn choose(choices: &mut Choices) -> Self {
        let last_tick = if choices.one_in(10) {
            LONG_GAME_TICKS
        } else {
            SHORT_GAME_TICKS
        };
        Self {
            last_tick,
            player_count: choices.pick(&[2, 2, 2, 3, 4]),
            delay: choices.pick(&[0, 0, 2, 30]),
            faulty_player: choices.pick(&[usize::MAX, 0, 1, 2]),
            faulty_from: 1 + choices.below(last_tick as usize) as u32,
        }
    }
}

/// Who a datagram is for.
#[derive(Clone, Copy)]
pub struct Receiver {
    pub is_host: bool,
    pub stage: Stage,
}

/// Takes a datagram that a player has sent, and returns those that arrive in its place.
pub type Relay<'a> = dyn FnMut(Captured, Receiver) -> Vec<Captured> + 'a;

pub struct Session {
    network: SimulatedNetwork,
    /// The host comes first in both.
    pub players: Vec<Player>,
    ips: Vec<IpAddr>,
    hurry_from: Duration,
}

impl Session {
    /// The players keep their files in this folder.
    pub fn new(plan: &Plan, folder: &Path) -> Self {
        let network = SimulatedNetwork::new(1);
        let machines = Vec::from_iter((0..plan.player_count).map(|_| network.add_machine()));
        let options = HostOptions {
            listen: None,
            code: CODE.parse().unwrap(),
            player_count: plan.player_count,
            last_tick: Some(plan.last_tick),
            run_out_ticks: 0,
            speed: 1.0,
        };
        let host = HostLobby::open(&machines[0], options, new_run(), Label::default()).unwrap();
        let address = host.addresses()[0];
        let mut players = vec![Player::new(seat(0, plan, folder), Box::new(host))];
        for (index, machine) in machines.iter().enumerate().skip(1) {
            let options = JoinOptions {
                host: address.to_string(),
                code: CODE.parse().unwrap(),
                last_tick: None,
                player: String::new(),
                version: String::new(),
            };
            let guest = GuestLobby::<Walkers>::open(machine, options, Assets::folder(folder));
            let guest = Box::new(guest.unwrap());
            players.push(Player::new(seat(index, plan, folder), guest));
        }
        Self {
            network,
            players,
            ips: machines.iter().map(|machine| machine.ip()).collect(),
            hurry_from: FRAME * (plan.last_tick + SPARE_FRAMES),
        }
    }

    /// Returns how long it took.
    pub fn play(&mut self, relay: &mut Relay) -> Duration {
        let mut now = Duration::ZERO;
        let end = self.hurry_from + LONGEST_HURRY;
        while now < end && self.players.iter().any(|each| each.stage != Stage::Over) {
            now += if now < self.hurry_from {
                FRAME
            } else {
                HURRIED_FRAME
            };
            self.network.advance_to(now);
            for sent in self.update_players(now) {
                self.pass_on(sent, relay);
            }
        }
        now
    }

    /// Returns what they send. The network loses all of it, so that only the relay delivers.
    fn update_players(&mut self, now: Duration) -> Vec<Captured> {
        self.network.set_conditions(Conditions {
            loss: 1.0,
            ..Conditions::default()
        });
        self.network.capture();
        for player in &mut self.players {
            player.update(now);
        }
        self.network.set_conditions(Conditions::default());
        self.network.capture()
    }

    fn pass_on(&self, sent: Captured, relay: &mut Relay) {
        let Some(index) = self.ips.iter().position(|&ip| ip == sent.to.ip()) else {
            return;
        };
        let receiver = Receiver {
            is_host: index == 0,
            stage: self.players[index].stage,
        };
        for Captured { from, to, datagram } in relay(sent, receiver) {
            self.network.send(from, to, &datagram);
        }
    }
}

fn seat(index: usize, plan: &Plan, folder: &Path) -> Seat {
    let mut faulty_from = None;
    if index == plan.faulty_player {
        faulty_from = Some(plan.faulty_from);
    }
    Seat {
        seed: index as u64,
        delay: plan.delay,
        faulty_from,
        replay: folder.join(format!("{index}.replay")),
        evidence_folder: folder.join(EVIDENCE_FOLDER),
    }
}

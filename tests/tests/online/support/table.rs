//! The players of one session, whose frames run in the order of the true time.

use super::game::{Arena, Event, ODD_TICK};
use super::machine::Machine;
use super::plan::{Plan, milliseconds, seconds};
use super::seat::{Notes, Seat};
use std::time::Duration;
use tempfile::TempDir;
use tierce::app::Assets;
use tierce::input::Input;
use tierce::net::{
    GuestLobby, HostLobby, HostOptions, JoinOptions, Lobby, OnlineStatus, SimulatedMachine,
    SimulatedNetwork,
};
use tierce::replay::{Label, Playback, Verdict, verify_bytes};
use tierce::sim::{Rng, Run};

const CODE: &str = "simulated";
/// A wait fails when no tick has run for this long. The engine gives anything up sooner.
const PATIENCE: Duration = seconds(60);
/// A game with no last tick that has not ended by this one never will.
const ENDLESS_TICKS: u32 = 100_000;

pub struct Table<const IS_EXACT: bool = false> {
    pub network: SimulatedNetwork,
    /// By player.
    pub seats: Vec<Seat<IS_EXACT>>,
    plan: Plan,
    _folder: TempDir,
}

/// A run of the players' inputs that no network has touched.
pub struct LocalRun {
    /// By tick, from 0.
    pub hashes: Vec<u64>,
    pub events: Vec<Event>,
}

impl Table {
    pub fn new(plan: Plan) -> Self {
        Self::of_either_game(plan)
    }

    /// It has run for a second since everyone's first tick.
    pub fn in_play(plan: Plan) -> Self {
        let mut table = Self::new(plan);
        table.run_until(|table| table.seats.iter().all(|seat| seat.shown_ticks() > 0));
        table.run_for(seconds(1));
        table
    }
}

impl<const IS_EXACT: bool> Table<IS_EXACT> {
    pub fn of_either_game(plan: Plan) -> Self {
        let network = SimulatedNetwork::new(plan.seed);
        network.set_conditions(plan.conditions);
        let folder = tempfile::tempdir().unwrap();
        let mut rng = Rng::new(!plan.seed);
        let mut seats: Vec<Seat<IS_EXACT>> = Vec::new();
        for (player, own) in plan.players.iter().enumerate() {
            let address = network.add_machine();
            let lobby = match seats.first() {
                None => open_host(&address, &plan),
                Some(host) => open_guest(&address, host.ip.to_string()),
            };
            let uptime = milliseconds(rng.below(1_000_000).into());
            let first_frame = Duration::from_micros(rng.below(20_000).into());
            seats.push(Seat {
                player,
                plan: own.clone(),
                ip: address.ip(),
                machine: Machine::new(uptime, own.clock_rate, own.screen, first_frame),
                folder: folder.path().into(),
                lobby: Some(lobby),
                peer: None,
                rng: Rng::new(rng.bits()),
                notes: Notes::default(),
                is_killed: false,
            });
        }
        Self {
            network,
            seats,
            plan,
            _folder: folder,
        }
    }

    pub fn now(&self) -> Duration {
        self.network.now()
    }

    /// Runs the frame that comes next, and returns whose it was.
    pub fn step(&mut self) -> usize {
        let living = self.seats.iter().filter(|seat| !seat.is_killed);
        let next = living.min_by_key(|seat| seat.machine.true_time());
        let player = next.expect("someone still plays").player;
        let time = self.seats[player].machine.true_time();
        self.network.advance_to(time);
        if self.is_turn_to_knock(player) {
            self.seats[player].run_frame();
        } else {
            self.seats[player].machine.end_frame(1.0);
        }
        player
    }

    /// Guests get their numbers in the order in which they are admitted, so each waits its turn.
    fn is_turn_to_knock(&self, player: usize) -> bool {
        let mut earlier = self.seats[..player].iter().flat_map(|seat| &seat.lobby);
        !earlier.any(|lobby| lobby.progress().starts_with("Calling"))
    }

    pub fn run_for(&mut self, time: Duration) {
        let end = self.now() + time;
        while self.now() < end {
            self.step();
        }
    }

    #[track_caller]
    pub fn run_until(&mut self, is_there: impl Fn(&Self) -> bool) {
        let mut deadline = self.now() + PATIENCE;
        let mut most_ticks = 0;
        while !is_there(self) {
            let player = self.step();
            let ticks = self.seats[player].shown_ticks();
            if ticks > most_ticks && ticks < self.plan.last_tick.unwrap_or(ENDLESS_TICKS) {
                most_ticks = ticks;
                deadline = self.now() + PATIENCE;
            }
            assert!(self.now() < deadline, "stuck: {:?}", self.messages());
        }
    }

    #[track_caller]
    pub fn run_to_the_end(&mut self) {
        self.run_until(|table| table.seats.iter().all(Seat::is_done));
    }

    /// What each player reads.
    pub fn messages(&self) -> Vec<String> {
        self.seats.iter().map(Seat::message).collect()
    }

    pub fn cut(&self, from: usize, to: usize) {
        self.network.cut(self.seats[from].ip, self.seats[to].ip);
    }

    pub fn local_run(&self, ticks: u32) -> LocalRun {
        let mut run = Run::<Arena<IS_EXACT>>::new(self.plan.rules, self.plan.seed).unwrap();
        let mut hashes = vec![run.hash().unwrap()];
        let mut events = Vec::new();
        for tick in 1..=ticks {
            let mut input = Input::default();
            for seat in &self.seats {
                input = seat.add_input_for(tick, input);
            }
            run.step(input);
            hashes.push(run.hash().unwrap());
            events.extend(run.events());
        }
        LocalRun { hashes, events }
    }

    /// Completes a player's replay, which must verify, and returns the hash at each of its ticks.
    #[track_caller]
    pub fn recorded_hashes(&mut self, player: usize) -> Vec<u64> {
        let replay = self.seats[player].finish();
        let report = verify_bytes::<Arena<IS_EXACT>>(&replay);
        assert_eq!(report.verdict, Verdict::Ok, "{report:?}");
        let mut playback = Playback::<Arena<IS_EXACT>>::from_bytes("replay", &replay).unwrap();
        let mut hashes = vec![playback.run().hash().unwrap()];
        while playback.step().unwrap() {
            hashes.push(playback.run().hash().unwrap());
        }
        let confirmed = self.seats[player].peer().confirmed_run();
        assert_eq!(hashes.last(), Some(&confirmed.hash().unwrap()));
        hashes
    }

    /// Each replay must verify, and be a local run of what the players did, as far as it goes.
    #[track_caller]
    pub fn assert_replays_are_true(&mut self) {
        let ticks = self.seats.iter().map(Seat::confirmed_ticks).max().unwrap();
        let local = self.local_run(ticks);
        for player in 0..self.seats.len() {
            let hashes = self.recorded_hashes(player);
            let is_true = local.hashes.starts_with(&hashes);
            assert!(is_true, "player {player} has recorded another game");
        }
    }

    /// Everyone must finish, and show the same confirmed run. Returns its last tick.
    #[track_caller]
    pub fn assert_all_finish(&mut self) -> u32 {
        self.run_to_the_end();
        let hosts = self.seats[0].peer().confirmed_run();
        for seat in &self.seats {
            assert_eq!(seat.status(), OnlineStatus::Finished);
            for run in [seat.peer().run(), seat.peer().confirmed_run()] {
                assert_eq!(run.ticks(), hosts.ticks());
                assert_eq!(run.hash().unwrap(), hosts.hash().unwrap());
            }
            seat.notes.viewer.assert_ticks_are_in_order();
            seat.notes.viewer.assert_last_saw(hosts);
        }
        hosts.ticks()
    }
}

/// A test of many sessions says which one has failed.
impl<const IS_EXACT: bool> Drop for Table<IS_EXACT> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let plan = &self.plan;
            eprintln!(
                "seed {}, {:?}, at {:?}",
                plan.seed,
                plan.conditions,
                self.now()
            );
            for seat in &self.seats {
                eprintln!("{:?}: {:?}", seat.plan, seat.notes.statuses);
            }
        }
    }
}

fn open_host<const IS_EXACT: bool>(
    machine: &SimulatedMachine,
    plan: &Plan,
) -> Box<dyn Lobby<Arena<IS_EXACT>>> {
    let options = HostOptions {
        listen: None,
        code: CODE.parse().unwrap(),
        player_count: plan.players.len() as u8,
        last_tick: plan.last_tick,
        run_out_ticks: plan.run_out_ticks,
        speed: 1.0,
    };
    ODD_TICK.set(plan.players[0].odd_tick);
    let run = Run::new(plan.rules, plan.seed).unwrap();
    let lobby = HostLobby::open(machine, options, run, Label::default()).unwrap();
    ODD_TICK.set(None);
    Box::new(lobby)
}

fn open_guest<const IS_EXACT: bool>(
    machine: &SimulatedMachine,
    host: String,
) -> Box<dyn Lobby<Arena<IS_EXACT>>> {
    let options = JoinOptions {
        host,
        code: CODE.parse().unwrap(),
        last_tick: None,
        player: "guest".into(),
        version: "1".into(),
    };
    Box::new(GuestLobby::open(machine, options, Assets::default()).unwrap())
}

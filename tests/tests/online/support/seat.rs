//! One player, from the lobby to the replay.

use super::game::{Act, Arena, ODD_TICK};
use super::machine::Machine;
use super::plan::PlayerPlan;
use super::viewer::Viewer;
use std::net::IpAddr;
use std::path::PathBuf;
use tierce::Error;
use tierce::input::{Action, Input};
use tierce::net::{Lobby, LocalOptions, OnlineStatus, Peer};
use tierce::replay::Destination;
use tierce::sim::{Rng, Run};

pub struct Seat<const IS_EXACT: bool = false> {
    pub player: usize,
    pub plan: PlayerPlan,
    pub ip: IpAddr,
    pub machine: Machine,
    /// For the replay and the evidence.
    pub folder: PathBuf,
    pub lobby: Option<Box<dyn Lobby<Arena<IS_EXACT>>>>,
    pub peer: Option<Peer<Arena<IS_EXACT>>>,
    pub rng: Rng,
    pub notes: Notes,
    /// It runs no more frames, and tells nobody.
    pub is_killed: bool,
}

/// What was seen of a player from outside the engine.
#[derive(Default)]
pub struct Notes {
    /// All that the hands have given, as the first player's.
    pub inputs: Vec<Input<Act>>,
    pub viewer: Viewer,
    /// Each that differed from the one before.
    pub statuses: Vec<OnlineStatus>,
    pub deepest_rollback: u32,
    pub failure: Option<Error>,
}

impl<const IS_EXACT: bool> Seat<IS_EXACT> {
    pub fn peer(&self) -> &Peer<Arena<IS_EXACT>> {
        self.peer.as_ref().expect("the game has started")
    }

    pub fn peer_mut(&mut self) -> &mut Peer<Arena<IS_EXACT>> {
        self.peer.as_mut().expect("the game has started")
    }

    pub fn status(&self) -> OnlineStatus {
        match &self.peer {
            Some(peer) => peer.status(),
            None => OnlineStatus::Starting,
        }
    }

    /// What the player reads.
    pub fn message(&self) -> String {
        self.status().to_string()
    }

    pub fn shown_ticks(&self) -> u32 {
        self.peer.as_ref().map_or(0, |peer| peer.run().ticks())
    }

    pub fn confirmed_ticks(&self) -> u32 {
        let peer = self.peer.as_ref();
        peer.map_or(0, |peer| peer.confirmed_run().ticks())
    }

    pub fn is_done(&self) -> bool {
        self.is_killed || self.status().is_over()
    }

    pub fn run_frame(&mut self) {
        ODD_TICK.set(self.plan.odd_tick);
        let mut speed = 1.0;
        if self.peer.is_some() {
            self.play();
            speed = self.peer().speed();
        } else {
            self.wait_in_lobby();
        }
        ODD_TICK.set(None);
        self.machine.end_frame(speed);
    }

    fn wait_in_lobby(&mut self) {
        let mut lobby = self.lobby.take().unwrap();
        lobby.update(self.machine.own_time()).unwrap();
        if !lobby.is_complete() {
            self.lobby = Some(lobby);
            return;
        }
        let options = LocalOptions {
            delay: self.plan.delay,
            destination: Some(Destination::create(self.replay_file()).unwrap()),
            crash_folder: None,
            evidence_folder: Some(self.evidence_folder()),
        };
        let peer = Peer::new(lobby.start().unwrap(), options).unwrap();
        assert_eq!(peer.player(), self.player);
        self.peer = Some(peer);
    }

    fn play(&mut self) {
        let peer = self.peer.as_mut().unwrap();
        let notes = &mut self.notes;
        let mut source = |_: &Run<Arena<IS_EXACT>>| {
            let tick = notes.inputs.len() as u32 + self.plan.delay + 1;
            let before = notes.inputs.last().copied().unwrap_or_default();
            let input = self.plan.hands.next(tick, before, &mut self.rng);
            notes.inputs.push(input);
            let pointing = Input::default().with_pointer(input.pointer());
            Ok(with_levels_of(pointing, self.player, input))
        };
        let now = self.machine.own_time();
        let frames = self.machine.due_ticks;
        if let Err(error) = peer.update(now, frames, &mut source, &mut notes.viewer) {
            notes.failure = Some(error);
        }

        let rollback = peer.statistics().rollback_ticks;
        notes.deepest_rollback = notes.deepest_rollback.max(rollback);
        let status = peer.status();
        if notes.statuses.last() != Some(&status) {
            notes.statuses.push(status);
        }
    }

    /// Adds this player's part of a tick's input. It holds only for a game without a pause.
    pub fn add_input_for(&self, tick: u32, mut all: Input<Act>) -> Input<Act> {
        let Some(index) = (tick - 1).checked_sub(self.plan.delay) else {
            return all;
        };
        let own = self.notes.inputs[index as usize];
        if self.player == 0 {
            all = all.with_pointer(own.pointer());
        }
        with_levels_of(all, self.player, own)
    }

    fn replay_file(&self) -> PathBuf {
        self.folder.join(format!("{}.replay", self.player))
    }

    pub fn evidence_folder(&self) -> PathBuf {
        self.folder.join(format!("evidence-{}", self.player))
    }

    /// Leaves the game if it goes on, and returns the replay.
    pub fn finish(&mut self) -> Vec<u8> {
        if let Some(mut saving) = self.peer_mut().finish().unwrap() {
            saving.wait_until_written().unwrap();
        }
        std::fs::read(self.replay_file()).unwrap()
    }
}

/// Gives a player in `all` what the first player holds in `own`.
fn with_levels_of(all: Input<Act>, player: usize, own: Input<Act>) -> Input<Act> {
    let mut all = all.player(player);
    for &action in Act::ALL {
        all = all.with_strength(action, own.strength(action));
    }
    all
}

//! An honest host or guest, from the lobby to the end of the game.

use super::game::{FAULTY_FROM, Walkers};
use std::path::PathBuf;
use std::time::Duration;
use tierce::input::RandomInput;
use tierce::net::{Lobby, LocalOptions, NoAudience, OnlineStatus, Peer};
use tierce::prelude::*;
use tierce::replay::Destination;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// A guest that does not have the setup yet.
    Joining,
    /// In a lobby, for the other players.
    Waiting,
    Starting,
    Playing,
    Stalled,
    Inquest,
    Over,
}

impl Stage {
    /// The engine's limit and a little more. `None` if a player may stay there as long as they like.
    fn longest(self) -> Option<Duration> {
        match self {
            Self::Joining => Some(Duration::from_secs(23)),
            Self::Starting | Self::Stalled => Some(Duration::from_secs(12)),
            Self::Inquest => Some(Duration::from_secs(32)),
            Self::Waiting | Self::Playing | Self::Over => None,
        }
    }
}

/// What each player has of their own.
pub struct Seat {
    pub seed: u64,
    pub delay: u32,
    pub faulty_from: Option<u32>,
    pub replay: PathBuf,
    pub evidence_folder: PathBuf,
}

pub struct Player {
    pub seat: Seat,
    lobby: Option<Box<dyn Lobby<Walkers>>>,
    pub peer: Option<Peer<Walkers>>,
    input: RandomInput<Button>,
    pub stage: Stage,
    stage_began: Duration,
    /// All that the player has been told.
    pub messages: Vec<String>,
}

impl Player {
    pub fn new(seat: Seat, lobby: Box<dyn Lobby<Walkers>>) -> Self {
        Self {
            input: RandomInput::new(seat.seed),
            seat,
            lobby: Some(lobby),
            peer: None,
            stage: Stage::Waiting,
            stage_began: Duration::ZERO,
            messages: Vec::new(),
        }
    }

    pub fn update(&mut self, now: Duration) {
        FAULTY_FROM.set(self.seat.faulty_from);
        self.update_lobby(now);
        self.update_peer(now);
        FAULTY_FROM.set(None);

        let stage = self.present_stage();
        if stage != self.stage {
            self.stage = stage;
            self.stage_began = now;
        }
        if let Some(longest) = stage.longest() {
            assert!(now - self.stage_began < longest, "stuck in {stage:?}");
        }
    }

    fn update_lobby(&mut self, now: Duration) {
        let Some(mut lobby) = self.lobby.take() else {
            return;
        };
        if let Err(error) = lobby.update(now) {
            self.messages.push(error.to_string());
            return;
        }
        self.messages.extend(lobby.take_news());
        if !lobby.is_complete() {
            self.lobby = Some(lobby);
            return;
        }
        let options = LocalOptions {
            delay: self.seat.delay,
            destination: Some(Destination::create(&self.seat.replay).unwrap()),
            crash_folder: None,
            evidence_folder: Some(self.seat.evidence_folder.clone()),
        };
        self.peer = Some(Peer::new(lobby.start().unwrap(), options).unwrap());
    }

    fn update_peer(&mut self, now: Duration) {
        let Some(peer) = &mut self.peer else {
            return;
        };
        let player = peer.player();
        let mut source = |_: &Run<Walkers>| {
            let sample = self.input.sample();
            let mut input = Input::default().player(player);
            for button in [Button::Left, Button::Right, Button::Up, Button::Down] {
                input = input.with_strength(button, sample.strength(button));
            }
            Ok(input)
        };
        peer.update(now, 1, &mut source, &mut NoAudience).unwrap();

        let speed = peer.speed();
        assert!((0.0..=1000.0).contains(&speed), "no pacer takes {speed}");
        // It works on another peer's numbers, and must not overflow.
        std::hint::black_box(peer.statistics());
        let message = peer.status().to_string();
        if self.messages.last() != Some(&message) {
            self.messages.push(message);
        }
    }

    fn present_stage(&self) -> Stage {
        if let Some(lobby) = &self.lobby {
            let progress = lobby.progress();
            if progress.starts_with("Calling") || progress.starts_with("Fetching") {
                return Stage::Joining;
            }
            return Stage::Waiting;
        }
        match self.peer.as_ref().map(Peer::status) {
            Some(OnlineStatus::Starting) => Stage::Starting,
            Some(OnlineStatus::Stalled(_)) => Stage::Stalled,
            Some(OnlineStatus::Comparing) => Stage::Inquest,
            Some(status) if !status.is_over() => Stage::Playing,
            _ => Stage::Over,
        }
    }
}

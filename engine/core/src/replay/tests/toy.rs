//! A small game to record, and ways to record and verify any game.

use crate::input::{Button, RandomInput};
use crate::replay::Report;
use crate::replay::encoder::record_in_memory;
use crate::replay::verify::{Depth, verify_source};
use crate::sim::{Outcome, Rng, Run, Simulation, Tick};
use glam::{Vec2, vec2};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::Cursor;
use tierce_pacing::Result;

pub const SEED: u64 = 7;

/// A sound little game, with a `Unreadable` that runs after each of its ticks.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Toy<F: Unreadable = ()> {
    pub player: Vec2,
    pub enemies: Vec<Enemy>,
    pub rng: Rng,
    pub score: i64,
    pub fault: F,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Enemy {
    pub position: Position,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Position {
    pub x: f32,
}

pub trait Unreadable: Clone + Default + Serialize + DeserializeOwned + 'static {
    fn after_tick(_toy: &mut Toy<Self>, _tick: u32) {}
}

impl Unreadable for () {}

impl<F: Unreadable> Simulation for Toy<F> {
    const ID: &'static str = "toy";
    type Action = Button;
    type Setup = String;
    type Event = u32;

    fn new(level: &String, seed: u64) -> Result<Self> {
        let enemy = Enemy {
            position: Position { x: 12.5 },
        };
        Ok(Self {
            player: vec2(level.len() as f32, 0.0),
            enemies: vec![enemy; 5],
            rng: Rng::new(seed),
            score: 0,
            fault: F::default(),
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        let input = tick.input();
        self.player += input.direction(Button::Left, Button::Right, Button::Up, Button::Down);
        let prize = self.rng.below(9);
        if input.pressed(Button::A) {
            self.score += i64::from(prize);
        }
        tick.emit(tick.number());
        F::after_tick(self, tick.number());
    }

    fn outcome(&self) -> Outcome {
        Outcome::playing(self.score)
    }
}

pub fn fresh<F: Unreadable>() -> Run<Toy<F>> {
    Run::new("level one".to_owned(), SEED).unwrap()
}

/// A replay of the toy on random input.
pub fn record<F: Unreadable>(ticks: u32) -> Vec<u8> {
    record_run(fresh::<F>(), ticks).unwrap()
}

/// A replay of any game on random input.
pub fn record_game<S: Simulation>(setup: S::Setup, ticks: u32) -> Result<Vec<u8>> {
    record_run(Run::<S>::new(setup, SEED)?, ticks)
}

fn record_run<S: Simulation>(run: Run<S>, ticks: u32) -> Result<Vec<u8>> {
    let mut input = RandomInput::new(SEED);
    record_in_memory(run, ticks, || input.sample())
}

pub fn verify_deeply<S: Simulation>(replay: &[u8]) -> Report {
    verify_with_view::<S>(replay, |_| ())
}

pub fn verify_with_view<S: Simulation>(replay: &[u8], view: fn(&Run<S>)) -> Report {
    let mut show = |run: &Run<S>| {
        view(run);
        Ok(())
    };
    verify_source(Cursor::new(replay), Depth::Deep(&mut show), &mut |_| ())
}

#[track_caller]
pub fn assert_mentions(message: impl ToString, words: &[&str]) {
    let message = message.to_string();
    for word in words {
        assert!(message.contains(word), "{word:?} is not in: {message}");
    }
}

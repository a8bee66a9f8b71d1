mod damage;
// TODO: `faults.rs` is not compiled. Its tests that need a view or `tierce::testing` belong in engine/tests.

mod keeping;

use super::*;
use crate::Result;
use crate::input::{Button, RandomInput};
use crate::sim::{Outcome, Rng, Run, Simulation, Tick};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A sound little game, with a `Fault` that runs after each of its ticks.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
struct Toy<F: Fault = ()> {
    player: Vec2,
    enemies: Vec<Enemy>,
    rng: Rng,
    score: i64,
    fault: F,
}

#[derive(Clone, Serialize, Deserialize)]
struct Enemy {
    position: Position,
}

#[derive(Clone, Serialize, Deserialize)]
struct Position {
    x: f32,
}

trait Fault: Clone + Default + Serialize + serde::de::DeserializeOwned + 'static {
    const RULES: u32 = 1;

    fn after_tick(_toy: &mut Toy<Self>, _tick: u32) {}
}

impl Fault for () {}

impl<F: Fault> Simulation for Toy<F> {
    const ID: &'static str = "toy";
    const RULES: u32 = F::RULES;
    type Action = Button;
    type Setup = String;
    type Event = u32;

    fn new(level: &String, seed: u64) -> Result<Self> {
        let (player, enemies) = (
            vec2(level.len() as f32, 0.0),
            vec![
                Enemy {
                    position: Position { x: 12.5 }
                };
                5
            ],
        );
        Ok(Self {
            player,
            enemies,
            rng: Rng::new(seed),
            score: 0,
            fault: F::default(),
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        self.player +=
            tick.input()
                .direction(Button::Left, Button::Right, Button::Up, Button::Down);
        self.score += i64::from(tick.input().pressed(Button::A)) * i64::from(self.rng.below(9));
        tick.emit(tick.number());
        F::after_tick(self, tick.number());
    }

    fn outcome(&self) -> Outcome {
        Outcome::playing(self.score)
    }
}

fn fresh<F: Fault>() -> Run<Toy<F>> {
    Run::new("level one".to_owned(), 7).unwrap()
}

fn tape<F: Fault>(ticks: u32) -> Tape<Toy<F>> {
    let (mut tape, mut input) = (
        Tape::new(fresh(), Label::default()).unwrap(),
        RandomInput::new(7),
    );
    (0..ticks).for_each(|_| tape.step(input.sample()).unwrap());
    tape
}

fn record<F: Fault>(ticks: u32) -> Vec<u8> {
    tape::<F>(ticks).finish(0.0).unwrap()
}

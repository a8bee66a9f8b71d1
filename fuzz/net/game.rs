//! A small game whose state depends on every input, and which can be made to desync.

use serde::{Deserialize, Serialize};
use std::cell::Cell;
use tierce::prelude::*;

thread_local! {
    /// The tick from which the machine that now runs the game computes wrongly, if it does.
    pub static FAULTY_FROM: Cell<Option<u32>> = const { Cell::new(None) };
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Walkers {
    places: [Vec2; 4],
    pointer: Vec2,
    name: String,
    ticks: u32,
    drift: u32,
}

impl Simulation for Walkers {
    const ID: &str = "fuzz";
    type Action = Button;
    /// It only gives the setup a size.
    type Setup = Vec<u64>;
    type Event = ();

    fn new(_: &Vec<u64>, _seed: u64) -> Result<Self> {
        Ok(Self {
            places: [Vec2::ZERO; 4],
            pointer: Vec2::ZERO,
            name: "walkers".into(),
            ticks: 0,
            drift: 0,
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        for (player, place) in self.places.iter_mut().enumerate() {
            let input = tick.input().player(player);
            *place += input.direction(Button::Left, Button::Right, Button::Up, Button::Down);
        }
        self.pointer = tick.input().pointer();
        self.ticks += 1;
        if FAULTY_FROM.get().is_some_and(|first| self.ticks >= first) {
            self.drift += 1;
        }
    }
}

/// Its setup takes three pieces to send.
pub fn new_run() -> Run<Walkers> {
    let mut rng = Rng::new(1);
    let setup = Vec::from_iter((0..200).map(|_| rng.bits()));
    Run::new(setup, 1).unwrap()
}

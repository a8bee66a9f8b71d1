//! A player who knows the way, for writing solutions.

use crate::game::{Planted, PlantedGame};
use std::collections::{BTreeSet, VecDeque};
use tierce_core::input::{Button, Input};
use tierce_core::sim::Run;

/// No solution is this long, so a script that gets here is stuck.
const MAX_TICKS: usize = 5000;

/// The four directions, each with its step on a grid.
pub const STEPS: [(Button, (i32, i32)); 4] = [
    (Button::Left, (-1, 0)),
    (Button::Right, (1, 0)),
    (Button::Up, (0, -1)),
    (Button::Down, (0, 1)),
];

/// Plays the mended game, which is the same as the faulty one up to the bug, and keeps the input.
pub struct Script<G: PlantedGame> {
    run: Run<G>,
    inputs: Vec<Input<G::Action>>,
}

impl<G: PlantedGame> Script<G> {
    pub fn new() -> Self {
        let setup = Planted { is_fixed: true };
        Self {
            run: Run::new(setup, 0).expect("the games accept any setup"),
            inputs: Vec::new(),
        }
    }

    pub fn game(&self) -> &G {
        self.run.state()
    }

    pub fn step(&mut self, input: Input<G::Action>) {
        assert!(self.inputs.len() < MAX_TICKS, "{} is stuck", G::ID);
        self.run.step(input);
        self.inputs.push(input);
    }

    /// Presses an action for one tick, after letting go of it if it is held.
    pub fn tap(&mut self, action: G::Action) {
        if self.run.input().held(action) {
            self.step(Input::default());
        }
        self.step(Input::default().with(action));
    }

    pub fn hold_until(&mut self, input: Input<G::Action>, is_done: impl Fn(&G) -> bool) {
        while !is_done(self.game()) {
            self.step(input);
        }
    }

    pub fn finish(self) -> Vec<Input<G::Action>> {
        self.inputs
    }
}

/// The column and row of a symbol that the map has.
pub fn find(map: &[&str], symbol: char) -> (i32, i32) {
    for (y, row) in map.iter().enumerate() {
        if let Some(x) = row.find(symbol) {
            return (x as i32, y as i32);
        }
    }
    panic!("the map has no {symbol}");
}

/// A shortest way between two cells, as each step's button and the cell that it leads to.
pub fn route(
    from: (i32, i32),
    to: (i32, i32),
    is_open: impl Fn((i32, i32)) -> bool,
) -> Vec<(Button, (i32, i32))> {
    let mut seen = BTreeSet::from([from]);
    let mut queue = VecDeque::from([(from, Vec::new())]);
    while let Some((cell, way)) = queue.pop_front() {
        if cell == to {
            return way;
        }
        for (button, (dx, dy)) in STEPS {
            let next = (cell.0 + dx, cell.1 + dy);
            if is_open(next) && seen.insert(next) {
                let mut longer = way.clone();
                longer.push((button, next));
                queue.push_back((next, longer));
            }
        }
    }
    panic!("there is no way from {from:?} to {to:?}");
}

//! A crate-pushing puzzle of four levels. A undoes a move, and B restarts the level.
//!
//! The bug: undoing a push looks for the crate, which is gone if it filled the last level's hole.

use crate::game::{Planted, PlantedGame};
use crate::scenery::Particles;
use crate::script::{STEPS, Script};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use tierce_core::input::{Button, Input};
use tierce_core::math::{IVec2, ivec2};
use tierce_core::sim::{Ending, Outcome, Rng, Tick};
use tierce_core::{Result, Simulation};

/// `$` is a crate, `o` a goal and `H` a hole.
#[rustfmt::skip]
const LEVELS: [&[&str]; 4] = [
    &["#######",
      "#.....#",
      "#.$.$.#",
      "#..@..#",
      "#o...o#",
      "#######"],
    &["########",
      "#..#...#",
      "#.$..$o#",
      "#@.#...#",
      "#..#.o.#",
      "########"],
    &["#######",
      "#o.o.o#",
      "#.....#",
      "#.$$$.#",
      "#.....#",
      "#..@..#",
      "#######"],
    &["#########",
      "#@..#...#",
      "#.$.#.$.#",
      "#.......#",
      "###.##H##",
      "#o......#",
      "#########"],
];
/// How long a step's animation lasts.
const SLIDE_TICKS: u8 = 6;
const MAX_UNDOS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Tile {
    Floor,
    Wall,
    Goal,
    Hole,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Move {
    direction: IVec2,
    has_pushed: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Board {
    tiles: Vec<Vec<Tile>>,
    crates: Vec<IVec2>,
    keeper: IVec2,
    history: VecDeque<Move>,
}

impl Board {
    fn load(level: usize) -> Self {
        let mut board = Self::default();
        for (y, line) in LEVELS[level].iter().enumerate() {
            let mut row = Vec::new();
            for (x, symbol) in line.chars().enumerate() {
                match symbol {
                    '$' => board.crates.push(ivec2(x as i32, y as i32)),
                    '@' => board.keeper = ivec2(x as i32, y as i32),
                    _ => {}
                }
                row.push(match symbol {
                    '#' => Tile::Wall,
                    'o' => Tile::Goal,
                    'H' => Tile::Hole,
                    _ => Tile::Floor,
                });
            }
            board.tiles.push(row);
        }
        board
    }

    fn tile(&self, cell: IVec2) -> Tile {
        self.tiles[cell.y as usize][cell.x as usize]
    }

    fn crate_at(&self, cell: IVec2) -> Option<usize> {
        self.crates.iter().position(|&position| position == cell)
    }

    fn has_room(&self, cell: IVec2) -> bool {
        self.tile(cell) != Tile::Wall && self.crate_at(cell).is_none()
    }

    /// Returns whether the keeper could move.
    fn step(&mut self, direction: IVec2, setup: &Planted) -> bool {
        let next = self.keeper + direction;
        let beyond = next + direction;
        if matches!(self.tile(next), Tile::Wall | Tile::Hole) {
            return false;
        }
        let pushed = self.crate_at(next);
        if pushed.is_some() && !self.has_room(beyond) {
            return false;
        }
        self.keeper = next;
        if self.history.len() == MAX_UNDOS {
            self.history.pop_front();
        }
        let has_pushed = pushed.is_some();
        self.history.push_back(Move {
            direction,
            has_pushed,
        });
        if let Some(index) = pushed {
            self.crates[index] = beyond;
            if self.tile(beyond) == Tile::Hole {
                self.tiles[beyond.y as usize][beyond.x as usize] = Tile::Floor;
                self.crates.remove(index);
                if setup.is_fixed {
                    self.history.clear();
                }
            }
        }
        true
    }

    fn undo(&mut self) {
        let Some(last) = self.history.pop_back() else {
            return;
        };
        if last.has_pushed {
            let index = self.crate_at(self.keeper + last.direction).unwrap();
            self.crates[index] = self.keeper;
        }
        self.keeper -= last.direction;
    }

    fn is_solved(&self) -> bool {
        self.crates
            .iter()
            .all(|&cell| self.tile(cell) == Tile::Goal)
    }
}

/// A crate-pushing puzzle with undo.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Crates {
    time: u64,
    rng: Rng,
    level: usize,
    board: Board,
    slide: u8,
    moves: u64,
    blink_in: i32,
    lamp_flicker: u32,
    dust: Particles,
}

impl Crates {
    fn walk(&mut self, input: &Input<Button>, setup: &Planted) {
        let Some(&(_, step)) = STEPS.iter().find(|&&(button, _)| input.held(button)) else {
            return;
        };
        if !self.board.step(step.into(), setup) {
            return;
        }
        self.moves += 1;
        self.slide = SLIDE_TICKS;
        let pixel = self.board.keeper.as_vec2() * 32.0;
        self.dust.emit(pixel, 1, &mut self.rng);
        if self.board.is_solved() {
            self.level += 1;
            if self.level < LEVELS.len() {
                self.board = Board::load(self.level);
            }
        }
    }
}

impl Simulation for Crates {
    const ID: &'static str = "crates";
    type Action = Button;
    type Setup = Planted;
    type Event = ();

    fn new(_: &Planted, seed: u64) -> Result<Self> {
        Ok(Self {
            time: 0,
            rng: Rng::new(seed),
            level: 0,
            board: Board::load(0),
            slide: 0,
            moves: 0,
            blink_in: 0,
            lamp_flicker: 0,
            dust: Particles::default(),
        })
    }

    fn tick(&mut self, tick: &mut Tick<'_, Self>) {
        self.time += 1;
        self.lamp_flicker = self.rng.below(16);
        self.blink_in -= 1;
        if self.blink_in < 0 {
            self.blink_in = self.rng.int(60, 240);
        }
        self.dust.update();
        self.slide = self.slide.saturating_sub(1);
        if self.level == LEVELS.len() {
            return;
        }
        if tick.input().pressed(Button::B) {
            self.board = Board::load(self.level);
        } else if tick.input().pressed(Button::A) {
            self.board.undo();
        } else if self.slide == 0 {
            self.walk(tick.input(), tick.setup());
        }
    }

    fn outcome(&self) -> Outcome {
        let is_done = self.level == LEVELS.len();
        Outcome::new(self.level as i64, is_done.then_some(Ending::Won))
    }
}

impl PlantedGame for Crates {
    fn solution() -> Vec<Input<Button>> {
        let levels = [
            "ululddrrururdd",
            "uurdrrrllllddrulurrrurdd",
            "uuldluurdrudrdruu",
            "rrddrruurdd",
        ];
        let mut script = Script::<Self>::new();
        for letter in levels.concat().chars() {
            let button = match letter {
                'l' => Button::Left,
                'r' => Button::Right,
                'u' => Button::Up,
                _ => Button::Down,
            };
            let moves = script.game().moves;
            script.hold_until(Input::default().with(button), |game| game.moves > moves);
        }
        script.tap(Button::A);
        script.finish()
    }
}

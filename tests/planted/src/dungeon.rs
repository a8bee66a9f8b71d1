//! A dungeon of nine rooms, where each key lies far from its door and spikes lie between.
//!
//! The bug: the chest takes the yellow key, which the vault's door has used up already.

use crate::game::{Planted, PlantedGame};
use crate::scenery::Particles;
use crate::script::{STEPS, Script, find, route};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use tierce_core::input::{Button, Input};
use tierce_core::math::vec2;
use tierce_core::sim::{Ending, Outcome, Rng, Tick};
use tierce_core::{Result, Simulation};

/// A small letter is a key and its capital is its door. `$` is a coin, `^` is spikes and `C` is the
/// chest.
const MAP: [&str; 19] = [
    "#####################################",
    "#.....$.....#...........#......$....#",
    "#..b........#..$...^....#.........r.#",
    "#.......................#...###.....#",
    "#....##..^..#...........#.........^.#",
    "#.$.........#.......$...#.$.........#",
    "##################G###########.######",
    "#...#.......#.......^...#...........#",
    "#.C.Y...$...#...#...#...........$...#",
    "#...#.......#.....$.....#...........#",
    "#####..@........#...#...#....##.....#",
    "#.$.........#...........#.$.........#",
    "######R#########################B####",
    "#...........#.........$.#...........#",
    "#..$.....^..#...##......#...$.......#",
    "#.....##.........#...g..#.....###...#",
    "#...........#....#......#..y........#",
    "#.........$.#......^....#.....^...$.#",
    "#####################################",
];
const TICKS_PER_STEP: u8 = 4;
const HEARTS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
}

impl Colour {
    fn of(symbol: u8) -> Option<Self> {
        match symbol.to_ascii_lowercase() {
            b'r' => Some(Self::Red),
            b'g' => Some(Self::Green),
            b'b' => Some(Self::Blue),
            b'y' => Some(Self::Yellow),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Rat {
    x: i32,
    y: i32,
}

/// A dungeon with a chain of keys and doors.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dungeon {
    clock: u64,
    rng: Rng,
    x: i32,
    y: i32,
    cooldown: u8,
    steps: u64,
    keys: Vec<Colour>,
    coins: u32,
    hearts: u8,
    /// The cells whose coin, key or door is gone.
    cleared: BTreeSet<(i32, i32)>,
    has_treasure: bool,
    torch_brightness: f32,
    rats: Vec<Rat>,
    sparks: Particles,
}

impl Dungeon {
    fn symbol(&self, x: i32, y: i32) -> u8 {
        let symbol = MAP[y as usize].as_bytes()[x as usize];
        if symbol != b'.' && self.cleared.contains(&(x, y)) {
            return b'.';
        }
        symbol
    }

    fn is_blocked(&self, x: i32, y: i32) -> bool {
        match self.symbol(x, y) {
            b'#' => true,
            door @ (b'R' | b'G' | b'B' | b'Y') => {
                Colour::of(door).is_some_and(|colour| !self.keys.contains(&colour))
            }
            _ => false,
        }
    }

    fn use_key(&mut self, colour: Colour) {
        let index = self.keys.iter().position(|&key| key == colour).unwrap();
        self.keys.remove(index);
    }

    fn enter(&mut self, x: i32, y: i32, setup: &Planted) {
        self.x = x;
        self.y = y;
        self.steps += 1;
        self.cooldown = TICKS_PER_STEP;
        let symbol = self.symbol(x, y);
        match (symbol, Colour::of(symbol)) {
            (b'^', _) => {
                self.hearts -= 1;
                return;
            }
            (b'$', _) => self.coins += 1,
            (b'C', _) => {
                if !setup.is_fixed {
                    self.use_key(Colour::Yellow);
                }
                self.has_treasure = true;
            }
            (b'a'..=b'z', Some(colour)) => self.keys.push(colour),
            (_, Some(colour)) => self.use_key(colour),
            _ => return,
        }
        self.cleared.insert((x, y));
        let pixel = vec2(x as f32, y as f32) * 16.0;
        self.sparks.emit(pixel, 6, &mut self.rng);
    }

    fn move_rats(&mut self) {
        for rat in &mut self.rats {
            if self.rng.chance(0.1) {
                let (_, (dx, dy)) = STEPS[self.rng.below(4) as usize];
                if MAP[(rat.y + dy) as usize].as_bytes()[(rat.x + dx) as usize] == b'.' {
                    rat.x += dx;
                    rat.y += dy;
                }
            }
        }
    }
}

impl Simulation for Dungeon {
    const ID: &'static str = "dungeon";
    type Action = Button;
    type Setup = Planted;
    type Event = ();

    fn new(_: &Planted, seed: u64) -> Result<Self> {
        let (x, y) = find(&MAP, '@');
        Ok(Self {
            clock: 0,
            rng: Rng::new(seed),
            x,
            y,
            cooldown: 0,
            steps: 0,
            keys: Vec::new(),
            coins: 0,
            hearts: HEARTS,
            cleared: BTreeSet::new(),
            has_treasure: false,
            torch_brightness: 1.0,
            rats: vec![
                Rat { x: 18, y: 8 },
                Rat { x: 5, y: 14 },
                Rat { x: 30, y: 2 },
            ],
            sparks: Particles::default(),
        })
    }

    fn tick(&mut self, tick: &mut Tick<'_, Self>) {
        self.clock += 1;
        self.torch_brightness = self.rng.between(0.8, 1.0);
        self.move_rats();
        self.sparks.update();
        if self.hearts == 0 {
            return;
        }
        self.cooldown = self.cooldown.saturating_sub(1);
        for (button, (dx, dy)) in STEPS {
            let wants_to = self.cooldown == 0 && tick.input().held(button);
            if wants_to && !self.is_blocked(self.x + dx, self.y + dy) {
                self.enter(self.x + dx, self.y + dy, tick.setup());
            }
        }
    }

    fn outcome(&self) -> Outcome {
        if self.hearts == 0 {
            return Outcome::new(self.coins.into(), Some(Ending::Lost));
        }
        Outcome::new(self.coins.into(), self.has_treasure.then_some(Ending::Won))
    }
}

impl PlantedGame for Dungeon {
    fn solution() -> Vec<Input<Button>> {
        let mut script = Script::<Self>::new();
        for target in "rgbyC".chars() {
            let game = script.game();
            let is_open = |(x, y)| !game.is_blocked(x, y) && game.symbol(x, y) != b'^';
            for (button, cell) in route((game.x, game.y), find(&MAP, target), is_open) {
                let input = Input::default().with(button);
                script.hold_until(input, |game| (game.x, game.y) == cell);
            }
        }
        script.finish()
    }
}

//! Two players in two corridors. Each gate is open only while the other player stands on its plate.
//!
//! The bug: the camera follows the mean of the players who are still inside, even when none is.

use crate::game::{Planted, PlantedGame};
use crate::scenery::Particles;
use crate::script::{STEPS, Script, find, route};
use serde::{Deserialize, Serialize};
use tierce_core::input::{Button, Input};
use tierce_core::math::vec2;
use tierce_core::sim::{Ending, Outcome, Rng, Tick};
use tierce_core::{Result, Simulation};

/// A small letter is a plate and its capital is its gate. `1` and `2` are starts, `X` and `Y` exits.
const MAP: [&str; 13] = [
    "#########################################",
    "#.......#.........#..........#..........#",
    "#.......#......b..#...#......E.....f....#",
    "#..1....A...#.....#...#......#..........#",
    "#.......#...#.....C.......d..#........X.#",
    "#.......#.........#..........#..........#",
    "#########################################",
    "#..........#..........#..........#......#",
    "#.......a..#....#.....D......e...#......#",
    "#..2.......#....#..c..#...#......#....Y.#",
    "#..........B..........#...#......F......#",
    "#..........#..........#..........#......#",
    "#########################################",
];
const TILE: i32 = 16;
const SPEED: i32 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Player {
    /// In pixels.
    position: (i32, i32),
    facing: (i32, i32),
    walk_frame: u8,
    has_left: bool,
}

impl Player {
    fn at(symbol: char) -> Self {
        let (column, row) = find(&MAP, symbol);
        Self {
            position: (column * TILE + TILE / 2, row * TILE + TILE / 2),
            facing: (1, 0),
            walk_frame: 0,
            has_left: false,
        }
    }

    fn cell(&self) -> (i32, i32) {
        cell_of(self.position)
    }

    fn walk(&mut self, input: Input<Button>, open_gates: u8) {
        for (button, (dx, dy)) in STEPS {
            if !input.held(button) {
                continue;
            }
            let (x, y) = self.position;
            let target = (x + dx * SPEED, y + dy * SPEED);
            // Someone on whom a gate closes can still walk out of it.
            if cell_of(target) == self.cell() || is_open(cell_of(target), open_gates) {
                self.position = target;
                self.facing = (dx, dy);
                self.walk_frame = (self.walk_frame + 1) % 24;
            }
        }
        self.has_left = matches!(symbol(self.cell()), b'X' | b'Y');
    }
}

fn cell_of((x, y): (i32, i32)) -> (i32, i32) {
    (x / TILE, y / TILE)
}

fn symbol((column, row): (i32, i32)) -> u8 {
    MAP[row as usize].as_bytes()[column as usize]
}

fn is_open(cell: (i32, i32), open_gates: u8) -> bool {
    match symbol(cell) {
        b'#' => false,
        gate @ b'A'..=b'F' => open_gates & (1 << (gate - b'A')) != 0,
        _ => true,
    }
}

/// A game for two, who hold pressure plates for each other.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Coop {
    elapsed: u64,
    rng: Rng,
    players: [Player; 2],
    /// One bit for each gate.
    open_gates: u8,
    camera_x: i32,
    fireflies: Vec<(f32, f32)>,
    dust: Particles,
}

impl Coop {
    fn press_plates(&mut self) {
        let were_open = self.open_gates;
        self.open_gates = 0;
        for player in &self.players {
            if let plate @ b'a'..=b'f' = symbol(player.cell()) {
                let bit = 1 << (plate - b'a');
                self.open_gates |= bit;
                if were_open & bit == 0 {
                    let (x, y) = player.position;
                    self.dust.emit(vec2(x as f32, y as f32), 5, &mut self.rng);
                }
            }
        }
    }

    fn move_camera(&mut self, setup: &Planted) {
        let mut sum = 0;
        let mut inside = 0;
        for player in &self.players {
            if !player.has_left {
                let (x, _) = player.position;
                sum += x;
                inside += 1;
            }
        }
        if setup.is_fixed && inside == 0 {
            return;
        }
        self.camera_x += (sum / inside - self.camera_x) / 8;
    }
}

impl Simulation for Coop {
    const ID: &'static str = "coop";
    type Action = Button;
    type Setup = Planted;
    type Event = ();

    fn new(_: &Planted, seed: u64) -> Result<Self> {
        Ok(Self {
            elapsed: 0,
            rng: Rng::new(seed),
            players: [Player::at('1'), Player::at('2')],
            open_gates: 0,
            camera_x: 0,
            fireflies: vec![(100.0, 50.0), (300.0, 150.0), (500.0, 80.0)],
            dust: Particles::default(),
        })
    }

    fn tick(&mut self, tick: &mut Tick<'_, Self>) {
        self.elapsed += 1;
        for (x, y) in &mut self.fireflies {
            *x += self.rng.between(-1.0, 1.0);
            *y += self.rng.between(-1.0, 1.0);
        }
        self.dust.update();
        for (index, player) in self.players.iter_mut().enumerate() {
            if !player.has_left {
                player.walk(tick.input().player(index), self.open_gates);
            }
        }
        self.press_plates();
        self.move_camera(tick.setup());
    }

    fn outcome(&self) -> Outcome {
        let have_left = self.players.iter().all(|player| player.has_left);
        Outcome::new(0, have_left.then_some(Ending::Won))
    }
}

/// Takes a player one step towards a symbol, or as far as the gate before it.
fn head_for(game: &Coop, index: usize, target: char, input: Input<Button>) -> Input<Button> {
    let from = game.players[index].cell();
    let way = route(from, find(&MAP, target), |cell| symbol(cell) != b'#');
    match way.first() {
        Some(&(button, _)) => input.player(index).with(button),
        None => input,
    }
}

impl PlantedGame for Coop {
    fn solution() -> Vec<Input<Button>> {
        // Where each player heads, until which of them has passed which gate.
        let plan = [
            (['b', 'a'], 0, 'A'),
            (['b', 'c'], 1, 'B'),
            (['d', 'c'], 0, 'C'),
            (['d', 'e'], 1, 'D'),
            (['f', 'e'], 0, 'E'),
            (['f', 'Y'], 1, 'F'),
        ];
        let head = |game: &Self, [first, second]: [char; 2]| {
            let input = head_for(game, 0, first, Input::default());
            head_for(game, 1, second, input).player(0)
        };
        let mut script = Script::<Self>::new();
        for (targets, index, gate) in plan {
            while script.game().players[index].cell() != find(&MAP, gate) {
                script.step(head(script.game(), targets));
            }
        }
        while script.game().outcome().ending.is_none() {
            script.step(head(script.game(), ['X', 'Y']));
        }
        script.finish()
    }
}

//! A platformer with pits, two gates that levers open, and a door that stays open only briefly.
//!
//! The bug: the spring at the end throws the hero above the map's first row.

use crate::game::{Planted, PlantedGame};
use crate::scenery::{Cloud, Particles};
use crate::script::Script;
use serde::{Deserialize, Serialize};
use tierce_core::input::{Button, Input};
use tierce_core::math::{self, Vec2, vec2};
use tierce_core::sim::{Ending, Outcome, Rng, Tick};
use tierce_core::{Result, Simulation};

/// A small letter is a lever and its capital is what it opens. `^` is a spring and `F` the flag.
const MAP: [&str; 8] = [
    "#           A                              B                    T      #",
    "#           A                              B                    T      #",
    "#           A                              B                    T     F#",
    "#           A                              B                    T     ##",
    "# b         A                          a   B                    T      #",
    "###         A                         ###  B                    T      #",
    "###         A                         ###  B t                  T      #",
    "######   ######   ########   ###   ##############   #####   ########^###",
];
const TILE: f32 = 16.0;
const WIDTH: f32 = MAP[0].len() as f32 * TILE;
const HEIGHT: f32 = MAP.len() as f32 * TILE;
const START: Vec2 = vec2(350.0, 105.0);
const HALF_SIZE: Vec2 = vec2(5.0, 6.0);
const RUN_SPEED: f32 = 2.0;
const GRAVITY: f32 = 0.25;
/// Enough for a ledge of two tiles and a pit of three.
const JUMP_SPEED: f32 = 5.0;
const SPRING_SPEED: f32 = 9.0;
/// About a second more than the run from the lever takes.
const DOOR_TICKS: u32 = 210;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Hero {
    position: Vec2,
    velocity: Vec2,
    is_grounded: bool,
    animation_time: f32,
}

impl Hero {
    fn new() -> Self {
        Self {
            position: START,
            velocity: Vec2::ZERO,
            is_grounded: false,
            animation_time: 0.0,
        }
    }
}

/// A platformer with levers, a timed door and pits.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Platformer {
    frame: u64,
    rng: Rng,
    hero: Hero,
    lives: u8,
    levers: [bool; 2],
    door_timer: u32,
    has_won: bool,
    wind: f32,
    clouds: Vec<Cloud>,
    dust: Particles,
}

fn tile_at(point: Vec2, setup: &Planted) -> u8 {
    let cell = (point / TILE).floor().as_ivec2();
    if point.y >= HEIGHT {
        return b' ';
    }
    let row = if setup.is_fixed {
        cell.y.max(0)
    } else {
        cell.y
    };
    MAP[row as usize].as_bytes()[cell.x as usize]
}

impl Platformer {
    fn is_solid(&self, point: Vec2, setup: &Planted) -> bool {
        match tile_at(point, setup) {
            b'#' | b'^' => true,
            b'A' => !self.levers[0],
            b'B' => !self.levers[1],
            b'T' => self.door_timer == 0,
            _ => false,
        }
    }

    /// Moves the hero, unless something is in the way.
    fn try_move(&mut self, step: Vec2, setup: &Planted) -> bool {
        let target = self.hero.position + step;
        for corner in [
            vec2(-1.0, -1.0),
            vec2(1.0, -1.0),
            vec2(-1.0, 1.0),
            vec2(1.0, 1.0),
        ] {
            if self.is_solid(target + corner * HALF_SIZE, setup) {
                return false;
            }
        }
        self.hero.position = target;
        true
    }

    fn move_hero(&mut self, input: &Input<Button>, setup: &Planted) {
        let hero = &mut self.hero;
        let wanted = input.axis(Button::Left, Button::Right) * RUN_SPEED;
        hero.velocity.x += math::clamp(wanted - hero.velocity.x, -0.3, 0.3);
        hero.velocity.y = math::min(hero.velocity.y + GRAVITY, 6.0);
        hero.animation_time = (hero.animation_time + 0.05 + hero.velocity.x.abs() * 0.1) % 4.0;
        if hero.is_grounded && input.pressed(Button::A) {
            hero.velocity.y = -JUMP_SPEED;
            self.dust.emit(hero.position, 4, &mut self.rng);
        }
        let velocity = hero.velocity;
        if !self.try_move(vec2(velocity.x, 0.0), setup) {
            self.hero.velocity.x = 0.0;
        }
        self.hero.is_grounded = false;
        if !self.try_move(vec2(0.0, velocity.y), setup) {
            self.hero.velocity.y = 0.0;
            self.hero.is_grounded = velocity.y > 0.0;
        }
        let below = self.hero.position + vec2(0.0, TILE);
        if self.hero.is_grounded && tile_at(below, setup) == b'^' {
            self.hero.velocity.y = -SPRING_SPEED;
            self.hero.is_grounded = false;
        }
    }
}

impl Simulation for Platformer {
    const ID: &'static str = "platformer";
    type Action = Button;
    type Setup = Planted;
    type Event = ();

    fn new(_: &Planted, seed: u64) -> Result<Self> {
        let mut rng = Rng::new(seed);
        Ok(Self {
            frame: 0,
            clouds: (0..4).map(|_| Cloud::new(WIDTH, &mut rng)).collect(),
            rng,
            hero: Hero::new(),
            lives: 3,
            levers: [false; 2],
            door_timer: 0,
            has_won: false,
            wind: 0.0,
            dust: Particles::default(),
        })
    }

    fn tick(&mut self, tick: &mut Tick<'_, Self>) {
        self.frame += 1;
        self.wind = self.wind * 0.95 + self.rng.between(-0.1, 0.1);
        for cloud in &mut self.clouds {
            cloud.drift(WIDTH, &mut self.rng);
        }
        self.dust.update();
        self.door_timer = self.door_timer.saturating_sub(1);
        self.move_hero(tick.input(), tick.setup());
        let pulls = tick.input().pressed(Button::B);
        match tile_at(self.hero.position, tick.setup()) {
            b'a' if pulls => self.levers[0] = !self.levers[0],
            b'b' if pulls => self.levers[1] = !self.levers[1],
            b't' if pulls => self.door_timer = DOOR_TICKS,
            b'F' => self.has_won = true,
            _ => {}
        }
        let has_fallen = self.hero.position.y > HEIGHT;
        let is_crushed = self.is_solid(self.hero.position, tick.setup());
        if has_fallen || is_crushed {
            self.lives = self.lives.saturating_sub(1);
            self.hero = Hero::new();
        }
    }

    fn outcome(&self) -> Outcome {
        if self.lives == 0 {
            return Outcome::new(0, Some(Ending::Lost));
        }
        Outcome::new(0, self.has_won.then_some(Ending::Won))
    }
}

/// Runs towards a column, and jumps at pits and ledges.
fn run_towards(game: &Platformer, column: f32) -> Input<Button> {
    let setup = Planted { is_fixed: true };
    let position = game.hero.position;
    let sign = ((column + 0.5) * TILE - position.x).signum();
    let button = if sign < 0.0 {
        Button::Left
    } else {
        Button::Right
    };
    let input = Input::default().with(button);
    let is_at_pit = !game.is_solid(position + vec2(0.0, TILE), &setup) && position.y > 96.0;
    let is_at_ledge = game.is_solid(position + vec2(sign * 26.0, 0.0), &setup);
    if game.hero.is_grounded && (is_at_pit || is_at_ledge) {
        return input.with(Button::A);
    }
    input
}

impl PlantedGame for Platformer {
    fn solution() -> Vec<Input<Button>> {
        let setup = Planted { is_fixed: true };
        let mut script = Script::<Self>::new();
        for (lever, column) in [(b'a', 39.0), (b'b', 2.0), (b't', 45.0)] {
            while tile_at(script.game().hero.position, &setup) != lever {
                script.step(run_towards(script.game(), column));
            }
            script.step(run_towards(script.game(), column).with(Button::B));
        }
        while script.game().hero.position.y >= HALF_SIZE.y {
            script.step(run_towards(script.game(), 68.0));
        }
        script.finish()
    }
}

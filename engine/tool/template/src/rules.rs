//! The simulation: all of the game's state, and the rules that advance it by one tick.
//!
//! It sees only a seed and the input, so any run can be replayed.

use serde::{Deserialize, Serialize};
use tierce::prelude::*;

pub const FIELD: Vec2 = vec2(640.0, 480.0);
pub const TICKS_PER_SECOND: u32 = 60;

pub const PLAYER_RADIUS: f32 = 10.0;
pub const STAR_RADIUS: f32 = 16.0;
pub const SPARK_RADIUS: f32 = 6.0;
/// Stars keep this far from the edges, and so clear of the status line.
const STAR_MARGIN: f32 = 50.0;

// Speeds are in units a tick.
const PLAYER_SPEED: f32 = 4.0;
const DASH_SPEED: f32 = 11.0;
const SPARK_SPEED: f32 = 1.8;

const GAME_TICKS: u32 = 60 * TICKS_PER_SECOND;
const DASH_TICKS: u32 = 12;
/// From the start of one dash until the next is ready.
const RECHARGE_TICKS: u32 = 60;
/// A spark starts beside the player, so at first it is harmless.
const SPARK_HARMLESS_TICKS: u32 = 50;

actions! {
    pub enum Action {
        Left = [Key::Left, Key::A, Pad::DpadLeft, Pad::LeftStickLeft],
        Right = [Key::Right, Key::D, Pad::DpadRight, Pad::LeftStickRight],
        Up = [Key::Up, Key::W, Pad::DpadUp, Pad::LeftStickUp],
        Down = [Key::Down, Key::S, Pad::DpadDown, Pad::LeftStickDown],
        Dash = [Key::Space, Key::Z, Pad::A],
    }
}

/// What the view hears about.
pub enum Event {
    Gathered,
    Dashed,
    Hit,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Game {
    pub player: Player,
    pub star: Vec2,
    pub sparks: Vec<Spark>,
    pub score: i64,
    pub ticks_left: u32,
    rng: Rng,
}

impl Simulation for Game {
    /// Names the game in its replays and in players' folders. Once it is released, never change it.
    const ID: &str = "new-game";
    type Action = Action;
    type Setup = ();
    type Event = Event;

    fn new(_setup: &(), seed: u64) -> Result<Self> {
        Ok(Self {
            player: Player::at(FIELD / 2.0),
            star: FIELD / 2.0 + vec2(120.0, 0.0),
            sparks: Vec::new(),
            score: 0,
            ticks_left: GAME_TICKS,
            rng: Rng::new(seed),
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        if self.ending().is_some() {
            return;
        }
        self.ticks_left -= 1;
        self.player.steer(tick);

        if self.player.touches(self.star, STAR_RADIUS) {
            self.gather_star();
            tick.emit(Event::Gathered);
        }

        for spark in &mut self.sparks {
            spark.fly();
            let can_hurt = spark.is_harmful() && !self.player.is_dashing();
            if can_hurt && self.player.touches(spark.position, SPARK_RADIUS) {
                self.player.is_hit = true;
                tick.emit(Event::Hit);
            }
        }
    }

    fn outcome(&self) -> Outcome {
        Outcome::new(self.score, self.ending())
    }
}

impl Game {
    fn ending(&self) -> Option<Ending> {
        if self.player.is_hit {
            Some(Ending::Lost)
        } else if self.ticks_left == 0 {
            Some(Ending::Won)
        } else {
            None
        }
    }

    fn gather_star(&mut self) {
        self.score += 1;

        let angle = self.rng.between(0.0, std::f32::consts::TAU);
        self.sparks.push(Spark {
            position: self.star,
            velocity: SPARK_SPEED * vec2(math::cos(angle), math::sin(angle)),
            harmless_ticks: SPARK_HARMLESS_TICKS,
        });

        self.star.x = self.rng.between(STAR_MARGIN, FIELD.x - STAR_MARGIN);
        self.star.y = self.rng.between(STAR_MARGIN, FIELD.y - STAR_MARGIN);
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Player {
    pub position: Vec2,
    pub is_hit: bool,
    ticks_since_dash: u32,
}

impl Player {
    fn at(position: Vec2) -> Self {
        Self {
            position,
            is_hit: false,
            ticks_since_dash: RECHARGE_TICKS,
        }
    }

    pub fn is_dashing(&self) -> bool {
        self.ticks_since_dash < DASH_TICKS
    }

    pub fn can_dash(&self) -> bool {
        self.ticks_since_dash >= RECHARGE_TICKS
    }

    fn touches(&self, center: Vec2, radius: f32) -> bool {
        self.position.distance(center) < PLAYER_RADIUS + radius
    }

    fn steer(&mut self, tick: &mut Tick<Game>) {
        let input = tick.input();
        self.ticks_since_dash += 1;
        if input.pressed(Action::Dash) && self.can_dash() {
            self.ticks_since_dash = 0;
            tick.emit(Event::Dashed);
        }

        let direction = input.direction(Action::Left, Action::Right, Action::Up, Action::Down);
        let speed = if self.is_dashing() {
            DASH_SPEED
        } else {
            PLAYER_SPEED
        };
        let margin = Vec2::splat(PLAYER_RADIUS);
        self.position = (self.position + speed * direction).clamp(margin, FIELD - margin);
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Spark {
    pub position: Vec2,
    velocity: Vec2,
    harmless_ticks: u32,
}

impl Spark {
    pub fn is_harmful(&self) -> bool {
        self.harmless_ticks == 0
    }

    /// Moves, and bounces off the edges.
    fn fly(&mut self) {
        self.harmless_ticks = self.harmless_ticks.saturating_sub(1);
        self.position += self.velocity;
        if self.position.x < 0.0 || self.position.x > FIELD.x {
            self.velocity.x = -self.velocity.x;
        }
        if self.position.y < 0.0 || self.position.y > FIELD.y {
            self.velocity.y = -self.velocity.y;
        }
    }
}

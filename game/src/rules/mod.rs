//! The simulation. Any change here that plays a stored replay differently needs a new
//! [`Simulation::RULES`], with these rules kept beside the new ones. Stages and patterns travel in
//! each replay, so they can change freely.

mod boss;
mod combat;
mod course;
mod echo;
mod endless;
mod enemy;
mod look;
mod setup;
mod ship;
mod stage;
mod tally;

pub use boss::Fight;
pub use course::{Course, Section};
pub use echo::{ECHO_RADIUS, ECHO_TICKS, Echo};
pub use enemy::Enemy;
pub use look::Look;
pub use setup::{Difficulty, Mode, Part, Plan, Setup};
pub use ship::{FAST, HIT_RADIUS, SLOW, Ship, Weapon};
pub use stage::{Kind, Stage};
pub use tally::Tally;

use serde::{Deserialize, Serialize};
use tierce::{bullets::Pool, prelude::*};

pub const FIELD: Rect = Rect::new(0.0, 0.0, 360.0, 480.0);

actions! {
    pub enum Act {
        Left = [Key::Left, Pad::DpadLeft, Pad::LeftStickLeft],
        Right = [Key::Right, Pad::DpadRight, Pad::LeftStickRight],
        Up = [Key::Up, Pad::DpadUp, Pad::LeftStickUp],
        Down = [Key::Down, Pad::DpadDown, Pad::LeftStickDown],
        Fire = [Key::Z, Pad::A],
        Focus = [Key::LeftShift, Key::RightShift, Pad::RightShoulder, Pad::X],
        Refrain = [Key::X, Pad::B],
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Fired(Weapon),
    EnemyFired(Look),
    Struck(Vec2),
    /// With the enemy's radius.
    Destroyed(Vec2, f32),
    Grazed(Vec2),
    MeterFull,
    Refrain,
    /// The refrain was asked for too early.
    Denied,
    /// The echo turned a bullet into score.
    Converted(Vec2),
    Cleared(Vec2),
    Hit(Vec2),
    ExtraLife,
    Warning,
    /// With the bonus, which is zero if time ran out.
    PhaseOver(Vec2, i64),
    BossOver(Vec2),
    StageClear,
    GameOver,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Game {
    pub player: Ship,
    pub echo: Echo,
    pub shots: Pool,
    pub bullets: Pool<Look>,
    pub enemies: Vec<Enemy>,
    pub boss: Option<Fight>,
    pub course: Course,
    pub tally: Tally,
    rng: Rng,
}

impl Simulation for Game {
    const ID: &str = "refrain";
    type Action = Act;
    type Setup = Setup;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Result<Self> {
        setup.check()?;
        Ok(Self {
            player: Ship::new(),
            echo: Echo::new(),
            shots: Pool::new(1000),
            bullets: Pool::new(12_000),
            enemies: Vec::new(),
            boss: None,
            course: Course::new(setup.plan, seed),
            tally: Tally::new(setup.plan),
            rng: Rng::new(seed),
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        self.follow_course(tick);
        self.move_enemies(tick);
        self.fly(tick);
        self.resolve_shots(tick);
        self.resolve_bullets(tick);
        self.tally
            .tick(self.boss.is_some() || !self.enemies.is_empty(), tick);
    }

    fn outcome(&self) -> Outcome {
        Outcome::new(self.tally.score, self.tally.ending)
    }
}

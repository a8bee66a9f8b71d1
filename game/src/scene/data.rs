//! The scene: all that can be seen or heard of a run after one tick.

use super::event::Event;
use tierce::prelude::*;

/// The area in which everything happens. Its origin is the top left corner.
pub const FIELD: Rect = Rect::new(0.0, 0.0, 360.0, 480.0);

/// A version of the rules that can be shown.
pub trait Show: Simulation {
    /// Overwrites all of `scene`, reusing its lists and strings.
    fn fill(run: &Run<Self>, scene: &mut Scene);
}

#[derive(Default)]
pub struct Scene {
    /// How many ticks have run.
    pub ticks: u32,
    pub progress: Progress,
    pub tally: Tally,
    pub player: Ship,
    pub echo: Echo,
    pub shots: Vec<Shot>,
    pub bullets: Vec<Bullet>,
    /// How many bullets the rules are moving, those that cannot be seen included.
    pub crowding: usize,
    pub enemies: Vec<Enemy>,
    pub boss: Option<Boss>,
    /// The name of the boss on the field, or else of the stage's.
    pub boss_name: String,
    /// The name of that boss's phase, while it is on the field.
    pub phase_name: String,
    /// What the last tick did.
    pub events: Vec<Event>,
}

impl Scene {
    /// An empty scene with room for a crowded field, so that filling it allocates nothing.
    pub fn with_room() -> Self {
        Self {
            shots: Vec::with_capacity(1000),
            bullets: Vec::with_capacity(4096),
            enemies: Vec::with_capacity(300),
            // Clearing the field is one event for each bullet.
            events: Vec::with_capacity(4096),
            boss_name: String::with_capacity(64),
            phase_name: String::with_capacity(64),
            echo: Echo {
                path: Vec::with_capacity(64),
                ..Echo::default()
            },
            ..Self::default()
        }
    }
}

/// What kind of run it is, and how far it has come.
#[derive(Default)]
pub struct Progress {
    pub is_endless: bool,
    pub is_practice: bool,
    pub is_invulnerable: bool,
    pub difficulty: &'static str,
    /// The stage, or in Endless the boss, counted from 1.
    pub round: u32,
    pub stage_name: String,
    /// Which backdrop, colours and music the stage has.
    pub theme: u8,
    /// What is announced at the start of the present part of the stage.
    pub banner: Option<Banner>,
    /// Ticks since that part began.
    pub banner_ticks: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Banner {
    StageName,
    Warning,
    Clear,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub score: i64,
    pub chain: u32,
    pub multiplier: u32,
    /// From 1 down to 0, when the chain breaks.
    pub chain_time: f32,
    pub grazes: u32,
    pub hits: u32,
    /// Ships in reserve.
    pub lives: u8,
    pub ending: Option<Ending>,
}

/// Where something was a tick ago, and where it is now.
#[derive(Clone, Copy, Default)]
pub struct Motion {
    pub previous: Vec2,
    pub position: Vec2,
}

impl Motion {
    /// Where to draw it, this far from the last tick but one to the last.
    pub fn at(self, tick_fraction: f32) -> Vec2 {
        self.previous.lerp(self.position, tick_fraction)
    }

    pub fn velocity(self) -> Vec2 {
        self.position - self.previous
    }
}

/// The player's ship, its echo or a ghost.
#[derive(Clone, Copy, Default)]
pub struct Ship {
    pub motion: Motion,
    pub is_away: bool,
    pub is_focused: bool,
    /// How far up the laser reaches, while it fires.
    pub laser_end: Option<f32>,
    /// Ticks until it can be hit again.
    pub shield_ticks: u16,
    pub hit_radius: f32,
}

#[derive(Default)]
pub struct Echo {
    pub ship: Ship,
    /// Bullets this near it turn into score.
    pub radius: f32,
    /// How full the meter is, from 0 to 1.
    pub charge: f32,
    pub is_ready: bool,
    /// Ticks until it fades; zero unless it flies.
    pub ticks_left: u16,
    /// The same, as a share of its whole flight.
    pub share_left: f32,
    /// Points on the way that it has still to fly, or would fly if it were called now.
    pub path: Vec<Vec2>,
}

impl Echo {
    pub fn is_flying(&self) -> bool {
        self.ticks_left > 0
    }
}

/// One of the player's shots.
pub struct Shot {
    pub position: Vec2,
    pub velocity: Vec2,
}

/// One of the enemies' bullets.
pub struct Bullet {
    pub position: Vec2,
    pub velocity: Vec2,
    pub shape: BulletShape,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BulletShape {
    Pellet,
    Rice,
    Needle,
    Diamond,
    Ring,
    Star,
    Orb,
}

pub struct Enemy {
    pub kind: EnemyKind,
    pub motion: Motion,
    pub radius: f32,
    /// In ticks.
    pub age: u16,
    /// 1 when it has just been struck, and soon 0 again.
    pub flash: f32,
}

#[derive(Clone, Copy)]
pub enum EnemyKind {
    Dart,
    Kite,
    Hive,
    Tower,
}

pub struct Boss {
    pub motion: Motion,
    pub radius: f32,
    /// The seed of its look.
    pub shape: u32,
    /// Whether it is a stage's boss, and not its mid-boss.
    pub is_major: bool,
    /// From its middle to the right wing's gun, in a phase that fires from the wings.
    pub wing: Option<Vec2>,
    /// As an enemy's, but weaker, since it is struck all the time.
    pub flash: f32,
    /// Counted from 0.
    pub phase: u8,
    pub phases_left: usize,
    /// Ticks since the phase began, with its rest.
    pub phase_ticks: u32,
    pub seconds_left: u32,
    /// The share of the phase's health that is left.
    pub health: f32,
    /// From 1 down to 0, while it rests before a phase.
    pub shield: Option<f32>,
}

//! The other side of a scene: enemies, bosses, bullets and lasers.

use super::motion::Motion;
use crate::rules::{Figure, Kind, PartShape};
use tierce::prelude::*;

pub struct Bullet {
    pub position: Vec2,
    pub velocity: Vec2,
    pub shape: BulletShape,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BulletShape {
    Pellet,
    Rice,
    /// It passes through echoes.
    Needle,
    Diamond,
    Ring,
    Star,
    Orb,
    /// A piece of a wall that only an echo can clear.
    Bar,
}

pub struct Laser {
    pub kind: LaserKind,
    pub origin: Motion,
    pub tip: Motion,
    /// The whole width of its hitbox.
    pub width: f32,
    /// Until it is, it is only a warning.
    pub is_harmful: bool,
    /// Ticks of warning that are left.
    pub warning_left: u32,
    /// Harmful ticks that are left, if it lasts a set time.
    pub life_left: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LaserKind {
    /// A foe fires it.
    Beam,
    /// A boss's solid arm, from its middle through one of its parts.
    Rod,
    /// It stands still in a room.
    Fence,
    /// A fence that is open until the ship has passed through it.
    Gate,
}

/// The defences that one ship alone cannot get past.
#[derive(Clone, Copy, Default)]
pub struct Guard {
    pub lock: Option<Lock>,
    pub shield: Option<Shield>,
    /// Whether only an echo's fire touches it.
    pub is_phantom: bool,
}

#[derive(Clone, Copy)]
pub struct Lock {
    /// The lock of the same group that comes before it. The first has none.
    pub linked_to: Option<Motion>,
    /// Whether this lock is being struck.
    pub is_held: bool,
    /// Whether all of its group are, so that they are hurt.
    pub is_open: bool,
}

#[derive(Clone, Copy)]
pub struct Shield {
    /// In radians from the x axis towards the y axis.
    pub facing: f32,
    /// How many radians it covers to each side of that.
    pub reach: f32,
}

pub struct Enemy {
    pub kind: Kind,
    pub motion: Motion,
    pub radius: f32,
    /// In ticks.
    pub age: u32,
    /// 1 when it has just been struck, and soon 0 again.
    pub flash: f32,
    /// The share of its health that is left.
    pub health: f32,
    pub guard: Guard,
}

pub struct Boss {
    pub figure: Figure,
    pub motion: Motion,
    pub radius: f32,
    /// The seed of a rosette's look.
    pub shape: u32,
    /// Whether it is a stage's boss, and not its mid-boss.
    pub is_major: bool,
    /// From its middle to the right wing's gun, in a phase that fires from the wings.
    pub wing: Option<Vec2>,
    /// As an enemy's, but weaker, since it is struck all the time.
    pub flash: f32,
    /// The defences of its middle.
    pub guard: Guard,
    /// Whether fire passes through its middle, so that the parts are what is to be struck.
    pub is_sealed: bool,
    /// Counted from 0.
    pub phase: u8,
    pub phases_left: usize,
    /// Ticks since the phase began, with its rest.
    pub phase_ticks: u32,
    pub seconds_left: u32,
    /// The share of the phase's health that is left.
    pub health: f32,
    /// From 1 down to 0, while it rests before a phase.
    pub rest: Option<f32>,
}

pub struct BossPart {
    pub shape: PartShape,
    pub state: PartState,
    pub motion: Motion,
    pub radius: f32,
    /// As the boss's.
    pub flash: f32,
    /// The share of its health that is left. `None` unless it is live and can be broken.
    pub health: Option<f32>,
    pub guard: Guard,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PartState {
    /// It belongs to a later phase. Nothing touches it.
    Asleep,
    Live,
    /// Nothing touches what is left of it.
    Broken,
}

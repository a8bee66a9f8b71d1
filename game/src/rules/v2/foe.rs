//! A foe is anything that fires at the players or is fired at: an enemy, or a piece of a boss.

use super::craft::{CraftId, MOST_CRAFT};
use super::enemy::Enemy;
use super::field::FIELD;
use super::guard::Guard;
use super::gun::Gun;
use super::spec::Kind;
use serde::{Deserialize, Serialize};
use tierce::prelude::*;

/// For how many ticks a foe shows a strike.
pub const FLASH_TICKS: u8 = 4;
/// For how long a strike counts towards opening a lock, and towards crossfire.
const MEMORY_TICKS: u8 = 24;
/// For this long a foe cannot be struck or rammed, so that none acts before it is seen.
const ENTRANCE_TICKS: u32 = 40;
/// Only this share of its radius is deadly to touch.
const SOLID_SHARE: f32 = 0.6;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Role {
    Enemy(Enemy),
    /// A boss's middle.
    Core,
    /// A boss's part, by its index in the phase.
    Part(u8),
    /// A gun at this offset from a boss's middle. Nothing touches it.
    Wing(Vec2),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Foe {
    /// No other foe of the run has it. Lasers name their owner by it.
    pub id: u32,
    pub role: Role,
    pub position: Vec2,
    /// Its position a tick ago.
    pub previous: Vec2,
    pub radius: f32,
    pub health: i32,
    pub full_health: i32,
    /// Whether all fire passes through it for now.
    pub is_sealed: bool,
    pub guard: Guard,
    pub gun: Gun,
    /// In ticks.
    pub age: u32,
    /// Ticks for which it still shows a strike.
    pub flash: u8,
    /// For each craft, the ticks for which its last strike still counts.
    strikes: [u8; MOST_CRAFT],
    /// Ticks until crossfire on it adds to the multiplier again.
    pub crossfire_wait: u8,
}

impl Foe {
    /// With no health, it can never be struck. It gets its `id` as it joins the game.
    pub fn new(role: Role, position: Vec2, radius: f32, health: u16) -> Self {
        Self {
            id: 0,
            role,
            position,
            previous: position,
            radius,
            health: health.into(),
            full_health: health.into(),
            is_sealed: false,
            guard: Guard::default(),
            gun: Gun::default(),
            age: 0,
            flash: 0,
            strikes: [0; MOST_CRAFT],
            crossfire_wait: 0,
        }
    }

    /// `None` for a piece of a boss.
    pub fn kind(&self) -> Option<Kind> {
        match self.role {
            Role::Enemy(enemy) => Some(enemy.kind),
            Role::Core | Role::Part(_) | Role::Wing(_) => None,
        }
    }

    pub fn velocity(&self) -> Vec2 {
        self.position - self.previous
    }

    /// Takes one tick's step, to this place.
    pub fn move_to(&mut self, place: Vec2) {
        self.previous = self.position;
        self.position = place;
        self.age = self.age.saturating_add(1);
        self.flash = self.flash.saturating_sub(1);
        self.crossfire_wait = self.crossfire_wait.saturating_sub(1);
        for ticks in &mut self.strikes {
            *ticks = ticks.saturating_sub(1);
        }
    }

    pub fn is_in_sight(&self) -> bool {
        FIELD.contains(self.position) && self.age >= ENTRANCE_TICKS
    }

    pub fn can_be_struck(&self) -> bool {
        self.is_in_sight() && self.health > 0 && !self.is_sealed
    }

    pub fn is_destroyed(&self) -> bool {
        self.full_health > 0 && self.health <= 0
    }

    /// How near a ship must come to ram it, if it can be rammed.
    pub fn solid_radius(&self) -> Option<f32> {
        let is_solid = self.is_in_sight() && !matches!(self.role, Role::Wing(_));
        is_solid.then_some(self.radius * SOLID_SHARE)
    }

    /// Whether it is that foe, or a lock of the same group.
    pub fn shares_strikes_with(&self, other: &Self) -> bool {
        let group = self.guard.lock_group();
        self.id == other.id || (group.is_some() && group == other.guard.lock_group())
    }

    pub fn remember_strike(&mut self, shooter: CraftId) {
        self.strikes[shooter.index()] = MEMORY_TICKS;
    }

    /// The craft that have struck it lately.
    pub fn strikers(&self) -> impl Iterator<Item = CraftId> {
        CraftId::all().filter(|id| self.strikes[id.index()] > 0)
    }

    pub fn is_being_struck(&self) -> bool {
        self.strikers().next().is_some()
    }
}

//! The scene: all that can be seen or heard of a run after one tick.

use super::foes::{Boss, BossPart, Bullet, Enemy, Laser};
use super::players::{Player, Shot};
use super::progress::{Offer, Plate, Progress, Room, Tally};
use crate::rules::Event;
use tierce::prelude::*;

/// A version of the rules that can be shown.
pub trait Show: Simulation {
    /// Overwrites all of `scene`, reusing its lists and strings.
    fn fill(run: &Run<Self>, scene: &mut Scene);
}

#[derive(Default)]
pub struct Scene {
    /// How many ticks have run.
    pub ticks: u32,
    /// How many of those moved things. In the others everything stood still, as after a blow.
    pub moving_ticks: u32,
    /// Whether everything stood still in the last tick. Motions and velocities are then still those
    /// of the last move, so draw things where they are, and not on their way there.
    pub is_frozen: bool,
    pub progress: Progress,
    pub tally: Tally,
    /// One or two, once it has been filled.
    pub players: Vec<Player>,
    pub shots: Vec<Shot>,
    pub bullets: Vec<Bullet>,
    /// How many bullets the rules are moving, those that cannot be seen included.
    pub crowding: usize,
    pub lasers: Vec<Laser>,
    pub enemies: Vec<Enemy>,
    pub boss: Option<Boss>,
    pub boss_parts: Vec<BossPart>,
    /// The name of the boss on the field, or else of the one that is to come.
    pub boss_name: String,
    /// The name of that boss's phase, while it is on the field.
    pub phase_name: String,
    /// In a puzzle and in the lesson.
    pub room: Option<Room>,
    pub plates: Vec<Plate>,
    /// Advice for the present moment, or nothing. `{move}`, `{fire}`, `{focus}` and `{refrain}` in it
    /// stand for the player's keys.
    pub hint: String,
    /// Ticks since that advice came.
    pub hint_ticks: u32,
    /// Ticks until it goes, if it goes by itself.
    pub hint_ticks_left: Option<u32>,
    pub offer: Option<Offer>,
    /// What the last tick did.
    pub events: Vec<Event>,
}

impl Scene {
    /// An empty scene with room for a crowded field, so that filling it allocates nothing.
    pub fn with_room() -> Self {
        Self {
            players: Vec::with_capacity(2),
            shots: Vec::with_capacity(1000),
            bullets: Vec::with_capacity(4096),
            lasers: Vec::with_capacity(32),
            enemies: Vec::with_capacity(300),
            boss_parts: Vec::with_capacity(64),
            plates: Vec::with_capacity(32),
            // Clearing the field is one event for each bullet.
            events: Vec::with_capacity(4096),
            boss_name: String::with_capacity(64),
            phase_name: String::with_capacity(64),
            hint: String::with_capacity(256),
            ..Self::default()
        }
    }
}

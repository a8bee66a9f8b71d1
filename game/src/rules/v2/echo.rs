//! An echo flies and fires a captured trail, lap after lap, until it is worn out or its laps are.

use super::craft::Craft;
use super::gun::Gun;
use super::plan::ShipKind;
use super::trail::{Step, TRAIL_TICKS, Trail, upside_down};
use super::weapon::Weapon;
use serde::{Deserialize, Serialize};

/// A lap is the trail, and then a dash back to its start.
pub const LAP_TICKS: u16 = TRAIL_TICKS + 20;
/// How many laps an echo flies in a stage.
pub const LAPS: u8 = 5;
/// How many it flies in a room, which may take a while to think through. They last 14 minutes.
pub const ROOM_LAPS: u8 = u8::MAX;
/// It absorbs the bullets that come this near.
pub const ECHO_RADIUS: f32 = 24.0;
/// It grazes those that come this near.
pub const ECHO_GRAZE_RADIUS: f32 = 40.0;
/// A boss can turn an echo once it has flown this many laps.
pub const LOYAL_LAPS: u8 = 2;
/// It then flies this many against its player.
const TURNED_LAPS: u8 = 2;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Echo {
    pub craft: Craft,
    kind: ShipKind,
    trail: Trail,
    /// Ticks since this lap began.
    pub time: u16,
    /// The laps whose trail it has flown to the end.
    pub laps_flown: u8,
    /// How many it flies in all.
    pub laps: u8,
    /// How much more it can absorb.
    pub strength: u16,
    pub full_strength: u16,
    /// What it fires at the players, once a boss has turned it against them.
    pub turned: Option<Gun>,
}

impl Echo {
    pub fn new(trail: Trail, kind: ShipKind, strength: u16, laps: u8) -> Self {
        Self {
            craft: Craft::at(trail.echoed(kind, 0).position),
            kind,
            trail,
            time: 0,
            laps_flown: 0,
            laps,
            strength,
            full_strength: strength,
            turned: None,
        }
    }

    /// What it does this many ticks into a lap, fewer than [`TRAIL_TICKS`].
    pub fn step(&self, ticks: u16) -> Step {
        let mut step = self.trail.echoed(self.kind, ticks);
        if self.turned.is_some() {
            step.position = upside_down(step.position);
            step.weapon = Weapon::None;
        }
        step
    }

    /// Whether it is on its dash back to the start of the trail.
    pub fn is_returning(&self) -> bool {
        self.time >= TRAIL_TICKS
    }

    pub fn is_over(&self) -> bool {
        self.strength == 0 || self.laps_flown >= self.laps
    }

    /// Ticks until its last lap ends.
    pub fn ticks_left(&self) -> u32 {
        let laps_left = u32::from(self.laps.saturating_sub(self.laps_flown));
        let since_last_end = (self.time + LAP_TICKS - TRAIL_TICKS) % LAP_TICKS;
        (laps_left * u32::from(LAP_TICKS)).saturating_sub(since_last_end.into())
    }

    pub fn fly(&mut self) {
        if self.is_returning() {
            let way_left = self.step(0).position - self.craft.position;
            let stride = way_left / f32::from(LAP_TICKS - self.time);
            self.craft.move_to(self.craft.position + stride);
            self.craft.weapon = Weapon::None;
        } else {
            let step = self.step(self.time);
            self.craft.move_to(step.position);
            self.craft.weapon = step.weapon;
        }
        self.time = (self.time + 1) % LAP_TICKS;
        if self.time == TRAIL_TICKS {
            self.laps_flown += 1;
        }
    }

    pub fn wear(&mut self, amount: u16) {
        self.strength = self.strength.saturating_sub(amount);
    }

    /// It can be turned only as a lap ends, so that its dash takes it across to the boss's side.
    pub fn can_be_turned(&self) -> bool {
        self.turned.is_none() && self.time == TRAIL_TICKS && self.laps_flown >= LOYAL_LAPS
    }

    pub fn turn(&mut self, pattern: Option<u16>) {
        self.turned = Some(Gun::repeating(pattern));
        self.laps = self.laps_flown.saturating_add(TURNED_LAPS);
        self.craft.weapon = Weapon::None;
    }
}

//! The refrain: an echo of the ship that flies its last four seconds again, and the meter that
//! pays for it.

use super::event::{Event, Events};
use super::ship::{START, Ship};
use super::weapon::Weapon;
use serde::{Deserialize, Serialize};
use tierce::prelude::*;

/// How far behind the ship it is, and for how long it flies.
pub const ECHO_TICKS: u16 = 240;
/// Bullets this near the echo turn into score.
pub const ECHO_RADIUS: f32 = 38.0;
const GRAZES_TO_FILL: u16 = 40;

#[derive(Serialize, Deserialize)]
pub struct Echo {
    /// In grazes.
    meter: u16,
    /// Ticks until the echo fades.
    pub left: u16,
    /// Where the ship was four seconds ago, and what it fired.
    pub ship: Ship,
    /// A ring of steps, packed so that hashing it on every tick is cheap.
    trail: Vec<u32>,
    /// Where in the ring the oldest step is.
    oldest: u16,
}

/// Written out, since a derived `clone_from` would not reuse the memory.
impl Clone for Echo {
    fn clone(&self) -> Self {
        Self {
            trail: self.trail.clone(),
            meter: self.meter,
            left: self.left,
            ship: self.ship,
            oldest: self.oldest,
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.trail.clone_from(&source.trail);
        self.meter = source.meter;
        self.left = source.left;
        self.ship = source.ship;
        self.oldest = source.oldest;
    }
}

impl Default for Echo {
    fn default() -> Self {
        let waiting = Step {
            position: START,
            weapon: Weapon::None,
        };
        Self {
            meter: GRAZES_TO_FILL / 2,
            left: 0,
            ship: Ship::AT_START,
            trail: vec![waiting.pack(); ECHO_TICKS.into()],
            oldest: 0,
        }
    }
}

impl Echo {
    /// How full the meter is, from 0 to 1.
    pub fn charge(&self) -> f32 {
        f32::from(self.meter) / f32::from(GRAZES_TO_FILL)
    }

    pub fn is_ready(&self) -> bool {
        self.meter == GRAZES_TO_FILL
    }

    pub fn is_flying(&self) -> bool {
        self.left > 0
    }

    /// Where the echo will be after this many more ticks, fewer than [`ECHO_TICKS`].
    pub fn place_after(&self, ticks: u16) -> Vec2 {
        let index = (self.oldest + ticks) % ECHO_TICKS;
        Step::unpack(self.trail[usize::from(index)]).position
    }

    /// Adds a graze to the meter, which does not fill while the echo flies.
    pub fn graze(&mut self, events: &mut dyn Events) {
        if self.is_flying() || self.is_ready() {
            return;
        }
        self.meter += 1;
        if self.is_ready() {
            events.emit(Event::MeterFull);
        }
    }

    /// Softens the loss of a life.
    pub fn refill_to_half(&mut self) {
        self.meter = self.meter.max(GRAZES_TO_FILL / 2);
    }

    /// Spends the meter, if it is full.
    pub fn call(&mut self, player: &mut Ship, events: &mut dyn Events) {
        if !self.is_ready() {
            events.emit(Event::Denied);
            return;
        }
        self.meter = 0;
        // One more, since this tick's `follow` counts down.
        self.left = ECHO_TICKS + 1;
        // A moment's cover, so that it can also save a life.
        player.shield_briefly();
        events.emit(Event::Refrain);
    }

    /// Records the player's newest step in place of the oldest, which the echo takes.
    pub fn follow(&mut self, player: &Ship) {
        let newest = Step {
            position: player.position,
            weapon: player.weapon,
        };
        let slot = &mut self.trail[usize::from(self.oldest)];
        let step = Step::unpack(*slot);
        *slot = newest.pack();
        self.oldest = (self.oldest + 1) % ECHO_TICKS;
        self.left = self.left.saturating_sub(1);

        self.ship.previous = self.ship.position;
        self.ship.position = step.position;
        self.ship.weapon = if self.is_flying() {
            step.weapon
        } else {
            Weapon::None
        };
    }
}

/// What the ship did in one tick.
struct Step {
    position: Vec2,
    weapon: Weapon,
}

impl Step {
    /// A packed position is in these parts of a unit. The field then fits 14 bits each way.
    const FINENESS: f32 = 32.0;
    const COORDINATE_MASK: u32 = (1 << Self::Y_SHIFT) - 1;
    const Y_SHIFT: u32 = 14;
    const WEAPON_SHIFT: u32 = 28;

    fn pack(&self) -> u32 {
        let fine = self.position * Self::FINENESS;
        let x = fine.x as u32;
        let y = fine.y as u32;
        x | (y << Self::Y_SHIFT) | ((self.weapon as u32) << Self::WEAPON_SHIFT)
    }

    fn unpack(bits: u32) -> Self {
        let x = bits & Self::COORDINATE_MASK;
        let y = (bits >> Self::Y_SHIFT) & Self::COORDINATE_MASK;
        let weapon = match bits >> Self::WEAPON_SHIFT {
            0 => Weapon::None,
            1 => Weapon::Wide,
            _ => Weapon::Laser,
        };
        Self {
            position: vec2(x as f32, y as f32) / Self::FINENESS,
            weapon,
        }
    }
}

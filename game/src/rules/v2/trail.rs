//! A ship's last three seconds: where it was in each tick, and what it fired.

use super::field::FIELD;
use super::plan::ShipKind;
use super::weapon::Weapon;
use serde::{Deserialize, Serialize};
use tierce::prelude::*;

pub const TRAIL_TICKS: u16 = 180;
/// serde stores arrays of up to 32 items, so the ring is cut into rows.
const ROW: usize = 30;
const ROWS: usize = TRAIL_TICKS as usize / ROW;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Trail {
    /// A ring of steps, packed so that hashing it on every tick is cheap.
    ring: [[u32; ROW]; ROWS],
    /// Where in the ring the oldest step is.
    oldest: u16,
}

impl Trail {
    /// The trail of a ship that has done nothing but wait at this place.
    pub fn resting_at(position: Vec2) -> Self {
        let waiting = Step {
            position,
            weapon: Weapon::None,
        };
        Self {
            ring: [[waiting.pack(); ROW]; ROWS],
            oldest: 0,
        }
    }

    /// Adds the newest step in place of the oldest.
    pub fn record(&mut self, step: Step) {
        self.ring.as_flattened_mut()[usize::from(self.oldest)] = step.pack();
        self.oldest = (self.oldest + 1) % TRAIL_TICKS;
    }

    /// The step that came this many ticks after the oldest, fewer than [`TRAIL_TICKS`].
    pub fn step(&self, ticks: u16) -> Step {
        let index = (self.oldest + ticks) % TRAIL_TICKS;
        Step::unpack(self.ring.as_flattened()[usize::from(index)])
    }

    /// What the echo of this kind of ship does this many ticks into a lap.
    pub fn echoed(&self, kind: ShipKind, ticks: u16) -> Step {
        match kind {
            ShipKind::Canon => self.step(ticks),
            ShipKind::Retrograde => self.step(TRAIL_TICKS - 1 - ticks),
            ShipKind::Inversion => {
                let mut step = self.step(ticks);
                step.position.x = FIELD.max.x - step.position.x;
                step
            }
        }
    }
}

/// The same place with the field's top and bottom exchanged.
pub fn upside_down(place: Vec2) -> Vec2 {
    vec2(place.x, FIELD.max.y - place.y)
}

/// What a ship did in one tick.
#[derive(Clone, Copy)]
pub struct Step {
    pub position: Vec2,
    pub weapon: Weapon,
}

impl Step {
    /// A packed position is in these parts of a unit. The field then fits 14 bits each way.
    const FINENESS: f32 = 32.0;
    const COORDINATE_MASK: u32 = (1 << Self::Y_SHIFT) - 1;
    const Y_SHIFT: u32 = 14;
    const WEAPON_SHIFT: u32 = 28;

    fn pack(self) -> u32 {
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

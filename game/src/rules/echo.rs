//! The refrain: an echo of the ship that flies its last four seconds again.

use super::{Ship, Weapon, ship::START};
use serde::{Deserialize, Serialize};
use tierce::prelude::*;

pub const ECHO_TICKS: u16 = 240;
/// Bullets this near the echo turn into score.
pub const ECHO_RADIUS: f32 = 38.0;
const GRAZES_TO_FILL: u16 = 40;
/// Steps of a recorded position in one unit. The field then fits 14 bits each way.
const FINENESS: f32 = 32.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Echo {
    meter: u16,
    /// Ticks until the echo fades.
    pub left: u16,
    /// Where the ship was four seconds ago, and what it fired.
    pub ship: Ship,
    /// A ring of positions and weapons, packed so that hashing it on every tick is cheap.
    trail: Vec<u32>,
    oldest: u16,
}

fn pack(position: Vec2, weapon: Weapon) -> u32 {
    let [x, y] = (position * FINENESS)
        .to_array()
        .map(|coordinate| coordinate as u32);
    x | y << 14 | (weapon as u32) << 28
}

fn unpack(step: u32) -> (Vec2, Weapon) {
    let position = Vec2::from([step, step >> 14].map(|bits| (bits & 0x3fff) as f32)) / FINENESS;
    (
        position,
        [Weapon::None, Weapon::Wide, Weapon::Laser][(step >> 28) as usize],
    )
}

impl Echo {
    pub(super) fn new() -> Self {
        let trail = vec![pack(START, Weapon::None); ECHO_TICKS.into()];
        Self {
            meter: GRAZES_TO_FILL / 2,
            left: 0,
            ship: Ship::new(),
            trail,
            oldest: 0,
        }
    }

    /// From 0 to 1.
    pub fn charge(&self) -> f32 {
        f32::from(self.meter) / f32::from(GRAZES_TO_FILL)
    }

    pub fn is_ready(&self) -> bool {
        self.meter == GRAZES_TO_FILL
    }

    /// Where the echo would fly if it started now.
    pub fn path(&self) -> impl Iterator<Item = Vec2> {
        let (newer, older) = self.trail.split_at(self.oldest.into());
        older.iter().chain(newer).map(|&step| unpack(step).0)
    }

    /// Returns whether this filled the meter. It does not fill while the echo flies.
    pub(super) fn graze(&mut self) -> bool {
        let filling = self.left == 0 && !self.is_ready();
        self.meter += u16::from(filling);
        filling && self.is_ready()
    }

    /// Softens the loss of a life.
    pub(super) fn console(&mut self) {
        self.meter = self.meter.max(GRAZES_TO_FILL / 2);
    }

    pub(super) fn start(&mut self) -> bool {
        let ready = self.is_ready();
        if ready {
            // One more, since this tick's `follow` counts down.
            (self.meter, self.left) = (0, ECHO_TICKS + 1);
        }
        ready
    }

    pub(super) fn follow(&mut self, ship: &Ship) {
        let step = std::mem::replace(
            &mut self.trail[usize::from(self.oldest)],
            pack(ship.position, ship.weapon),
        );
        self.oldest = (self.oldest + 1) % ECHO_TICKS;
        self.left = self.left.saturating_sub(1);
        let (position, weapon) = unpack(step);
        let weapon = if self.left > 0 { weapon } else { Weapon::None };
        self.ship = Ship {
            position,
            previous: self.ship.position,
            weapon,
            ..self.ship
        };
    }
}

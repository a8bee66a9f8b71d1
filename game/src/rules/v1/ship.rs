//! The player's ship.

use super::action::Act;
use super::field::FIELD;
use super::weapon::Weapon;
use serde::{Deserialize, Serialize};
use tierce::prelude::*;

/// Its speed, in units a tick.
pub const FAST: f32 = 3.4;
/// Its speed while focused.
pub const SLOW: f32 = 1.5;
pub const HIT_RADIUS: f32 = 1.5;
pub const START: Vec2 = vec2(180.0, 420.0);
/// It stays this far inside the field.
const MARGIN: f32 = 8.0;
/// Where it can fly.
pub const ROOM: Rect = Rect::new(
    MARGIN,
    MARGIN,
    FIELD.max.x - 2.0 * MARGIN,
    FIELD.max.y - 2.0 * MARGIN,
);
/// After a hit, the ship is away for this long, and then shielded.
const AWAY_TICKS: u16 = 45;
const SHIELD_TICKS: u16 = 150;
/// Half a second.
const BRIEF_SHIELD_TICKS: u16 = 30;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Ship {
    pub position: Vec2,
    /// Its position a tick ago.
    pub previous: Vec2,
    pub focused: bool,
    pub weapon: Weapon,
    /// How far up the laser reaches.
    pub laser_end: f32,
    /// Ticks until it can be hit again.
    pub shield: u16,
    /// Ticks until it is back.
    pub away: u16,
}

impl Ship {
    pub const AT_START: Self = Self {
        position: START,
        previous: START,
        focused: false,
        weapon: Weapon::None,
        laser_end: 0.0,
        shield: 0,
        away: 0,
    };

    /// What takes the place of a ship that was lost.
    pub const REPLACEMENT: Self = Self {
        away: AWAY_TICKS,
        shield: SHIELD_TICKS,
        ..Self::AT_START
    };

    pub fn is_away(&self) -> bool {
        self.away > 0
    }

    pub fn can_be_hit(&self) -> bool {
        self.shield == 0 && !self.is_away()
    }

    /// Moves and chooses its weapon. A ship that is away does neither.
    pub fn steer(&mut self, input: &Input<Act>) {
        self.previous = self.position;
        self.weapon = Weapon::None;
        self.focused = input.held(Act::Focus);
        if self.is_away() {
            return;
        }
        let direction = input.direction(Act::Left, Act::Right, Act::Up, Act::Down);
        let speed = if self.focused { SLOW } else { FAST };
        self.position = (self.position + direction * speed).clamp(ROOM.min, ROOM.max);
        self.shield = self.shield.saturating_sub(1);
        if input.held(Act::Fire) {
            self.weapon = if self.focused {
                Weapon::Laser
            } else {
                Weapon::Wide
            };
        }
    }

    pub fn shield_briefly(&mut self) {
        self.shield = self.shield.max(BRIEF_SHIELD_TICKS);
    }
}

//! One player: a ship, its trail, its meter and its echoes.

use super::action::Act;
use super::craft::{Craft, MOST_ECHOES};
use super::echo::Echo;
use super::field::FIELD;
use super::plan::ShipKind;
use super::trail::{Step, TRAIL_TICKS, Trail};
use super::weapon::Weapon;
use serde::{Deserialize, Serialize};
use tierce::prelude::*;

/// A ship's speed, in units a tick.
pub const FAST: f32 = 3.4;
/// Its speed while focused.
pub const SLOW: f32 = 1.5;
pub const HIT_RADIUS: f32 = 1.5;
pub const GRAZE_RADIUS: f32 = 18.0;
/// Where a ship that flies alone starts.
pub const START: Vec2 = vec2(180.0, 420.0);
/// It stays this far inside the field.
const MARGIN: f32 = 8.0;
/// Where it can fly.
pub const AIRSPACE: Rect = Rect::new(
    MARGIN,
    MARGIN,
    FIELD.max.x - 2.0 * MARGIN,
    FIELD.max.y - 2.0 * MARGIN,
);
/// The meter gains one in each tick, so it fills by itself in six seconds.
pub const FULL_METER: u16 = 360;
/// How many beads mark a fallen ship's last path.
pub const BEADS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Life {
    Flying,
    /// It has been hit. Everything stands still for these ticks, in which that can be undone.
    Hit {
        ticks_left: u8,
    },
    /// It waits for its partner to follow its last path, or for a ship from the reserve.
    Fallen {
        ticks_waited: u16,
        beads_taken: u8,
    },
    /// A new ship is on its way.
    Returning {
        ticks_left: u8,
    },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Player {
    pub kind: ShipKind,
    /// Whether a replay flies it.
    pub is_recorded: bool,
    /// Where its ships start.
    pub home: Vec2,
    pub ship: Craft,
    pub life: Life,
    pub focused: bool,
    /// Ticks until it can be hit again.
    pub shield: u16,
    /// An echo takes all of it, and can be called only when it is full.
    pub meter: u16,
    /// Whether an echo was asked for while everything stood still.
    pub wants_echo: bool,
    /// Ticks for which it cannot undo a hit, since it asked for an echo too early. Without this,
    /// hammering the key would undo every hit.
    pub fumble: u8,
    /// Ticks until it can be revived again.
    pub revival_wait: u16,
    pub trail: Trail,
    pub echoes: [Option<Echo>; MOST_ECHOES],
}

impl Player {
    pub fn new(kind: ShipKind, home: Vec2) -> Self {
        Self {
            kind,
            is_recorded: false,
            home,
            ship: Craft::at(home),
            life: Life::Flying,
            focused: false,
            shield: 0,
            meter: FULL_METER,
            wants_echo: false,
            fumble: 0,
            revival_wait: 0,
            trail: Trail::resting_at(home),
            echoes: [None; MOST_ECHOES],
        }
    }

    /// Whether its ship is on the field.
    pub fn is_present(&self) -> bool {
        matches!(self.life, Life::Flying | Life::Hit { .. })
    }

    pub fn is_fallen(&self) -> bool {
        matches!(self.life, Life::Fallen { .. })
    }

    pub fn can_be_hit(&self) -> bool {
        self.life == Life::Flying && self.shield == 0
    }

    pub fn is_ready(&self) -> bool {
        self.meter == FULL_METER
    }

    /// Its echoes that have not been turned.
    pub fn loyal_echoes(&self) -> impl Iterator<Item = &Echo> {
        let echoes = self.echoes.iter().flatten();
        echoes.filter(|echo| echo.turned.is_none())
    }

    /// Undoing a hit takes an echo that is out, or one that could be called.
    pub fn can_undo(&self) -> bool {
        let has_echo = self.is_ready() || self.loyal_echoes().next().is_some();
        has_echo && self.fumble == 0
    }

    /// Moves the ship, chooses its weapon, and adds that to the trail.
    pub fn steer(&mut self, input: &Input<Act>) {
        self.focused = input.held(Act::Focus);
        let direction = input.direction(Act::Left, Act::Right, Act::Up, Act::Down);
        let speed = if self.focused { SLOW } else { FAST };
        let place = self.ship.position + direction * speed;
        self.ship.move_to(place.clamp(AIRSPACE.min, AIRSPACE.max));
        self.ship.weapon = match (input.held(Act::Fire), self.focused) {
            (false, _) => Weapon::None,
            (true, false) => Weapon::Wide,
            (true, true) => Weapon::Laser,
        };
        self.trail.record(Step {
            position: self.ship.position,
            weapon: self.ship.weapon,
        });
    }

    /// Returns whether this made the meter full.
    pub fn charge(&mut self, amount: u16) -> bool {
        let was_ready = self.is_ready();
        self.meter = (self.meter + amount).min(FULL_METER);
        self.is_ready() && !was_ready
    }

    /// Where a new echo goes: in an empty place, or else in that of the echo that is nearest to its end.
    pub fn slot_for_echo(&self) -> usize {
        let worth = |slot: &usize| match &self.echoes[*slot] {
            None => 0,
            Some(echo) if echo.turned.is_some() => 1,
            Some(echo) => 2 + echo.ticks_left(),
        };
        (0..MOST_ECHOES).min_by_key(worth).unwrap_or(0)
    }

    /// Where a bead on its last path is. The last is where it fell.
    pub fn bead(&self, index: u8) -> Vec2 {
        let ticks = u16::from(index + 1) * TRAIL_TICKS / u16::from(BEADS) - 1;
        self.trail.step(ticks).position
    }

    /// Puts a new ship at this place, with a full meter and no trail.
    pub fn launch(&mut self, place: Vec2, shield: u16) {
        self.life = Life::Flying;
        self.ship = Craft::at(place);
        self.trail = Trail::resting_at(place);
        self.meter = FULL_METER;
        self.shield = shield;
    }
}

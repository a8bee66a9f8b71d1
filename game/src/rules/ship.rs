//! The player's ship.

use super::{Act, Event, FIELD, Game};
use serde::{Deserialize, Serialize};
use tierce::prelude::*;

pub const FAST: f32 = 3.4;
pub const SLOW: f32 = 1.5;
pub const HIT_RADIUS: f32 = 1.5;
pub(super) const START: Vec2 = vec2(180.0, 420.0);
/// After a hit, the ship is away for this long, and then shielded.
const AWAY_TICKS: u16 = 45;
const SHIELD_TICKS: u16 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weapon {
    None,
    Wide,
    Laser,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Ship {
    pub position: Vec2,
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
    pub(super) fn new() -> Self {
        Self {
            position: START,
            previous: START,
            focused: false,
            weapon: Weapon::None,
            laser_end: 0.0,
            shield: 0,
            away: 0,
        }
    }

    pub(super) fn can_be_hit(&self) -> bool {
        self.shield == 0 && self.away == 0
    }
}

impl Game {
    pub(super) fn fly(&mut self, tick: &mut Tick<Self>) {
        let (input, ship) = (tick.input(), &mut self.player);
        (ship.previous, ship.weapon, ship.focused) =
            (ship.position, Weapon::None, input.held(Act::Focus));
        if ship.away > 0 {
            ship.away -= u16::from(self.tally.ending.is_none());
        } else {
            let step = input.direction(Act::Left, Act::Right, Act::Up, Act::Down)
                * if ship.focused { SLOW } else { FAST };
            let room = FIELD.grown(-8.0);
            ship.position = (ship.position + step).clamp(room.min, room.max);
            ship.shield = ship.shield.saturating_sub(1);
            if input.held(Act::Fire) {
                ship.weapon = if ship.focused {
                    Weapon::Laser
                } else {
                    Weapon::Wide
                };
            }
            if input.pressed(Act::Refrain) {
                let started = self.echo.start();
                // A moment's cover, so that it can also save a life.
                ship.shield = ship.shield.max(if started { 30 } else { 0 });
                tick.emit(if started {
                    Event::Refrain
                } else {
                    Event::Denied
                });
            }
        }
        self.echo.follow(ship);
    }

    pub(super) fn take_hit(&mut self, tick: &mut Tick<Self>) {
        tick.emit(Event::Hit(self.player.position));
        (self.tally.hits, self.tally.chain) = (self.tally.hits + 1, 0);
        self.boss
            .iter_mut()
            .for_each(|fight| fight.flawless = false);
        if tick.setup().plan.invulnerable {
            self.player.shield = 30;
            return;
        }
        self.player = Ship {
            away: AWAY_TICKS,
            shield: SHIELD_TICKS,
            ..Ship::new()
        };
        self.echo.console();
        self.clear_bullets(tick);
        match self.tally.lives.checked_sub(1) {
            Some(lives) => self.tally.lives = lives,
            None => {
                self.tally.ending = Some(Ending::Lost);
                tick.emit(Event::GameOver);
            }
        }
    }
}

//! What ships and echoes have in common. Either is called a craft.

use super::weapon::Weapon;
use serde::{Deserialize, Serialize};
use tierce::prelude::*;

pub const MOST_PLAYERS: usize = 2;
/// How many echoes a player can have out at once.
pub const MOST_ECHOES: usize = 3;
const CRAFT_PER_PLAYER: usize = 1 + MOST_ECHOES;
pub const MOST_CRAFT: usize = MOST_PLAYERS * CRAFT_PER_PLAYER;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Craft {
    pub position: Vec2,
    /// Its position a tick ago.
    pub previous: Vec2,
    pub weapon: Weapon,
    /// How far up the laser reaches.
    pub laser_end: f32,
}

impl Craft {
    pub fn at(position: Vec2) -> Self {
        Self {
            position,
            previous: position,
            weapon: Weapon::None,
            laser_end: 0.0,
        }
    }

    pub fn move_to(&mut self, position: Vec2) {
        self.previous = self.position;
        self.position = position;
    }
}

/// Names a player's ship, or one of that player's places for an echo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CraftId(u8);

impl CraftId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..MOST_CRAFT).map(Self::from_index)
    }

    pub fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub fn ship(player: usize) -> Self {
        Self::from_index(player * CRAFT_PER_PLAYER)
    }

    pub fn echo(player: usize, slot: usize) -> Self {
        Self::from_index(player * CRAFT_PER_PLAYER + 1 + slot)
    }

    /// Less than [`MOST_CRAFT`]. It is also its number as a target of bullets.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn player(self) -> usize {
        self.index() / CRAFT_PER_PLAYER
    }

    /// `None` for a ship.
    pub fn echo_slot(self) -> Option<usize> {
        (self.index() % CRAFT_PER_PLAYER).checked_sub(1)
    }

    pub fn is_echo(self) -> bool {
        self.echo_slot().is_some()
    }
}

/// Where each craft that is on the players' side is, at one moment.
#[derive(Clone, Copy, Default)]
pub struct Fleet {
    places: [Option<Vec2>; MOST_CRAFT],
}

impl Fleet {
    pub fn add(&mut self, id: CraftId, place: Vec2) {
        self.places[id.index()] = Some(place);
    }

    pub fn place(&self, id: CraftId) -> Option<Vec2> {
        self.places[id.index()]
    }

    pub fn count(&self) -> usize {
        self.places.iter().flatten().count()
    }

    /// The place of the craft that is nearest to `from`, of those that `counts` accepts.
    pub fn nearest(&self, from: Vec2, counts: impl Fn(CraftId) -> bool) -> Option<Vec2> {
        let mut nearest = None;
        let mut least = f32::INFINITY;
        for id in CraftId::all() {
            if let Some(place) = self.place(id)
                && counts(id)
                && place.distance_squared(from) < least
            {
                least = place.distance_squared(from);
                nearest = Some(place);
            }
        }
        nearest
    }

    pub fn has_ship_within(&self, distance: f32, from: Vec2) -> bool {
        let ship = self.nearest(from, |id| !id.is_echo());
        ship.is_some_and(|ship| ship.distance(from) < distance)
    }
}

//! What a ship fires.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weapon {
    None,
    /// A fan of shots.
    Wide,
    /// A beam that strikes the nearest target above the ship.
    Laser,
}

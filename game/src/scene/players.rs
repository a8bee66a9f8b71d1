//! The players' side of a scene: ships, echoes and their fire.

use super::motion::{Motion, Path};
use crate::rules::{MOST_ECHOES, ShipKind};
use tierce::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct Player {
    pub ship: Ship,
    /// Whether a replay flies it, as the partner in a duet.
    pub is_recorded: bool,
    /// How full the meter is, from 0 to 1.
    pub charge: f32,
    /// Whether an echo can be called now.
    pub is_ready: bool,
    /// The way that the ship has just flown. It ends at the ship.
    pub trail: Path,
    /// The way that an echo would fly if it were called now.
    pub next_echo: Path,
    /// An echo keeps its place here for as long as it lasts.
    pub echoes: [Option<Echo>; MOST_ECHOES],
    /// How many of those places its rules use.
    pub most_echoes: usize,
    /// While everything waits to see whether a hit is undone.
    pub undo: Option<Undo>,
    /// While it has fallen, and its partner can revive it.
    pub rescue: Option<Rescue>,
    /// Whether it is inside its partner's echo, where nothing can hit it.
    pub is_sheltered: bool,
    /// Whether it asked for an echo in the last tick, with success or not.
    pub has_called: bool,
}

impl Player {
    /// Its echoes that have not been turned against it.
    pub fn loyal_echoes(&self) -> impl Iterator<Item = &Echo> {
        self.echoes.iter().flatten().filter(|echo| !echo.is_turned)
    }
}

/// A player's ship, an echo or a ghost.
#[derive(Clone, Copy, Default)]
pub struct Ship {
    pub kind: ShipKind,
    pub motion: Motion,
    pub is_away: bool,
    pub is_focused: bool,
    /// Whether it fires either weapon.
    pub is_firing: bool,
    /// How far up the laser reaches, while it fires.
    pub laser_end: Option<f32>,
    /// Ticks until it can be hit again.
    pub shield_ticks: u16,
    pub hit_radius: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Echo {
    pub ship: Ship,
    /// Bullets this near it turn into score.
    pub radius: f32,
    /// How much more it can absorb, from 1 down to 0.
    pub strength: f32,
    /// Ticks until it ends by itself.
    pub ticks_left: u32,
    /// The way that it flies in each lap.
    pub path: Path,
    /// Whether it will dash back to the start of that way, for another lap.
    pub is_looping: bool,
    /// Whether it is dashing back now.
    pub is_returning: bool,
    /// Whether a boss will turn it against its player as this lap ends.
    pub is_wavering: bool,
    /// Whether a boss has done so.
    pub is_turned: bool,
}

#[derive(Clone, Copy)]
pub struct Undo {
    /// Of the time to do it in, from 1 down to 0.
    pub share_left: f32,
    /// Whether the player has an echo to pay with.
    pub is_possible: bool,
}

#[derive(Clone, Copy)]
pub struct Rescue {
    /// The places that the partner must reach, in order.
    pub beads: Path,
    /// How many of those it has reached.
    pub beads_taken: usize,
    /// How near it must come to each.
    pub radius: f32,
    /// From 1 down to 0, when a new ship comes. `None` if none will.
    pub share_left: Option<f32>,
}

/// One shot of a ship or of an echo.
pub struct Shot {
    pub position: Vec2,
    pub velocity: Vec2,
    /// Counted from 0.
    pub player: u8,
    pub is_echos: bool,
}

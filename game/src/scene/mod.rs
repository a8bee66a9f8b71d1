//! What any version of the rules shows, as plain data. The view, the sounds and the screens read
//! only this, so there is one copy of them however many versions there are.
//!
//! It names events, enemies and the like as today's rules do, since those cover every earlier version's.

mod foes;
mod from_v1;
mod from_v2;
mod motion;
mod players;
mod progress;
mod whole;

pub use crate::rules::{
    Card, Count, Event, FIELD, Figure, Grade, Kind as EnemyKind, Ledger, Mark, PartShape, ShipKind,
    Source, Weapon,
};
pub use foes::{
    Boss, BossPart, Bullet, BulletShape, Enemy, Guard, Laser, LaserKind, Lock, PartState, Shield,
};
pub use motion::{Motion, Path};
pub use players::{Echo, Player, Rescue, Ship, Shot, Undo};
pub use progress::{Banner, Offer, Plate, PlatePurpose, Progress, Room, RunKind, Tally};
pub use whole::{Scene, Show};

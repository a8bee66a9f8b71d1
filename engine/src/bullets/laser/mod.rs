//! Lasers: beams that move, turn and grow, and that hit and graze the same targets as bullets do.
//!
//! They are a collection of their own, since a pool's stored form is part of every replay's hashes.

mod beam;
mod collection;
mod passage;

pub use beam::Laser;
pub use collection::{LaserContact, Lasers};

//! Version 1 of the rules. It is frozen; the module above says how to make another.
//!
//! Start reading at `game.rs`, which holds the whole state and the order of one tick.

pub mod action;
pub mod attack;
pub mod boss;
pub mod course;
pub mod danger;
pub mod echo;
pub mod endless;
pub mod enemy;
pub mod event;
pub mod field;
pub mod game;
pub mod guns;
pub mod look;
pub mod plan;
pub mod setup;
pub mod ship;
pub mod stage;
pub mod tally;
pub mod version;
pub mod weapon;

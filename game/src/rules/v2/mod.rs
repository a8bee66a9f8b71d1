//! Version 2 of the rules, in which up to three echoes loop for each of up to two players.
//!
//! Start reading at `game.rs`, which holds the whole state, and `order.rs`, which runs one tick.
//! `spec` describes the files that stages, puzzles and the lesson are made from.

pub mod advice;
pub mod attack;
pub mod beams;
pub mod card;
pub mod clearing;
pub mod course;
pub mod craft;
pub mod danger;
pub mod duet;
pub mod echo;
pub mod endless;
pub mod enemies;
pub mod enemy;
pub mod event;
pub mod fences;
pub mod fight;
pub mod fighting;
pub mod flying;
pub mod foe;
pub mod game;
pub mod goals;
pub mod guard;
pub mod gun;
pub mod invariants;
pub mod kills;
pub mod lives;
pub mod locks;
pub mod look;
pub mod order;
pub mod plan;
pub mod plates;
pub mod player;
pub mod progress;
pub mod room_state;
pub mod rooms;
pub mod setup;
pub mod spec;
pub mod strikes;
pub mod tally;
pub mod trail;

pub use super::v1::{action, field, weapon};

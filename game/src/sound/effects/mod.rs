//! A sound for everything that happens.

mod bank;
mod effect;
mod events;
mod recipes;

pub use bank::{Cue, effects};
pub use events::EventSounds;

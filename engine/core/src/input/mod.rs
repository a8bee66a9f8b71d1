//! What a simulation learns of its players: one [`Input`] value a tick.

mod action;
mod control;
mod random;
mod value;

pub use action::{Action, Button};
pub use control::{Control, Key, Mouse, Pad};
pub use random::RandomInput;
pub(crate) use value::{CHANNELS, FULLY_PRESSED, Levels, RELEASED};
pub use value::{Input, MAX_ACTIONS, MAX_PLAYERS};

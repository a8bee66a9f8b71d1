//! For a game's own `cargo test`. Nothing here needs a window.
//!
//! [`check`] and [`check_replay`] test the simulation, and a [`Harness`] tests the screens.

mod determinism;
#[cfg(test)]
mod driven_frames;
mod harness;

pub use determinism::{Check, check, check_replay};
pub use harness::Harness;

//! For a game's own `cargo test`. Nothing here needs a window.
//!
//! [`check`], [`check_app`] and [`check_replay`] test the simulation, [`check_no_faults`] and
//! [`check_reachable`] explore it, and a [`Harness`] tests the screens.

mod determinism;
#[cfg(test)]
mod driven_frames;
#[cfg(not(target_family = "wasm"))]
mod exploring;
mod harness;
#[cfg(online)]
mod network;

pub use determinism::{Check, check, check_app, check_replay};
#[cfg(not(target_family = "wasm"))]
pub use exploring::{check_no_faults, check_reachable};
pub use harness::Harness;
#[cfg(online)]
pub use network::Network;

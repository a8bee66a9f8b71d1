//! What the end-to-end tests and the benchmarks share, and the verifier as a wasm module.

mod movement;
mod playing;
#[cfg(target_family = "wasm")]
mod wasm;

pub use movement::{PINNED_MOVEMENT_HASH, movement_hash};
pub use playing::{TICKS_PER_MINUTE, play, play_and_watch, setup};

#[cfg(doctest)]
#[doc = include_str!("../../docs/tutorial.md")]
struct Tutorial;

#[cfg(doctest)]
#[doc = include_str!("../../docs/bullets.md")]
struct Bullets;

#[cfg(doctest)]
#[doc = include_str!("../../docs/state.md")]
struct State;

#[cfg(doctest)]
#[doc = include_str!("../../docs/maps.md")]
struct Maps;

#[cfg(doctest)]
#[doc = include_str!("../../docs/movement.md")]
struct Movement;

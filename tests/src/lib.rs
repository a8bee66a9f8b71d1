//! What the end-to-end tests and the benchmarks share, and the verifier as a wasm module.

mod clears;
pub mod exploits;
mod movement;
mod parallel;
mod playing;
mod solutions;
#[cfg(target_family = "wasm")]
mod wasm;

pub use clears::{Flaw, StageClear, flaw_in_last_tick};
pub use movement::{PINNED_MOVEMENT_HASH, movement_hash};
pub use parallel::map_in_parallel;
pub use playing::{TICKS_PER_MINUTE, play, play_and_watch, setup};
pub use solutions::{Command, Performance, Solution};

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

#[cfg(doctest)]
#[doc = include_str!("../../docs/whole-game.md")]
struct WholeGame;

#[cfg(doctest)]
#[doc = include_str!("../../docs/art.md")]
struct Art;

#[cfg(doctest)]
#[doc = include_str!("../../docs/effects.md")]
struct Effects;

#[cfg(doctest)]
#[doc = include_str!("../../docs/text.md")]
struct Text;

#[cfg(doctest)]
#[doc = include_str!("../../docs/sound.md")]
struct Sound;

#[cfg(doctest)]
#[doc = include_str!("../../docs/input.md")]
struct Input;

#[cfg(doctest)]
#[doc = include_str!("../../docs/menus.md")]
struct Menus;

#[cfg(doctest)]
#[doc = include_str!("../../docs/online.md")]
struct Online;

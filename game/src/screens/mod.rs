//! Everything outside the simulation. Each screen works by keys, by pad and by pointer.
//!
//! A screen imports those that it leads to. The one loop, from a result to its replay and from
//! there to taking it over, is closed by a function that is handed to `watching`.

mod attract;
mod browser;
mod controls;
mod entry;
mod help;
mod lists;
// Only a desktop build with the feature `net` has the engine's online play.
#[cfg_attr(any(not(feature = "net"), target_family = "wasm"), path = "offline.rs")]
mod online;
mod options;
mod page;
mod playing;
mod puzzles;
mod scores;
mod seeds;
mod shared;
mod ship_demo;
mod start;
mod theme;
mod time;
mod title;
mod watching;

pub use controls::default_bindings;
pub use entry::{play, title};
pub use online::with_online_play;
pub use playing::RecordedPartner;
pub use shared::SharedSlot;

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
pub use playing::RecordedPartner;

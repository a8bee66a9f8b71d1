//! Everything outside the simulation. Each screen works by keys, by pad and by pointer.
//!
//! A screen imports those that it leads to. The one loop, from a result to its replay and from
//! there to taking it over, is closed by a function that is handed to `watching`.

mod attract;
mod browser;
mod entry;
mod help;
mod lists;
mod options;
mod page;
mod playing;
mod scores;
mod seeds;
mod shared;
mod start;
mod theme;
mod title;
mod watching;

pub use entry::{play, title};

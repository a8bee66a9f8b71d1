//! Bullets by the hundred thousand, and BulletML to fire them.
//!
//! A [`Pool`] goes in the simulation's state and [`Pattern`]s go in its setup, so both replay, seek
//! and diff. `docs/bullets.md` in the repository teaches the language.

mod arena;
mod column;
mod compile;
mod expression;
mod grid;
mod motion;
mod pattern;
mod pool;
mod program;
mod scripts;
mod stack;
mod sweep;
#[cfg(test)]
mod tests;
mod thread;

pub use arena::{Arena, Contact};
pub(crate) use compile::BLANK;
pub use pattern::Pattern;
pub use pool::{Bullet, Pool};
pub use scripts::{Emitter, Shot};

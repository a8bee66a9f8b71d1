//! Runs compiled patterns.
//!
//! A script is a run of a pattern's actions, and a thread is one script's state. An emitter has a
//! thread for each `top` action, and a bullet that has actions of its own has one thread. Each tick,
//! the runner finds the threads that are due and hands them to the interpreter, within a budget.
//!
//! The stored types' fields, with their names and order, are part of every replay's hashes.

mod budget;
mod emitter;
mod evaluator;
mod glide;
mod interpreter;
mod launcher;
mod limits;
mod motion;
mod runner;
mod sleep;
mod stack;
mod state;
mod thread;

pub(crate) use budget::Budget;
pub use emitter::Emitter;
pub(crate) use evaluator::World;
pub(crate) use launcher::Launcher;
pub use launcher::Shot;
pub(crate) use runner::Runner;
pub(crate) use state::Scripts;

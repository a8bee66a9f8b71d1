//! Refrain, the sample shooter of the Tierce engine.
//!
//! This library exists for the game's own program, tests and benchmarks. It is not a stable API.
//!
//! | module | job |
//! | --- | --- |
//! | `rules` | the simulation, one folder for each version |
//! | `scene` | what any version shows, as plain data |
//! | `view`, `sound` | draw and sound a scene |
//! | `versions` | the list of versions whose replays can be opened |
//! | `content`, `saves` | the stages that are read, and the options, scores and replays that are kept |
//! | `own_content` | tells the game's own stages from changed ones |
//! | `screens` | the menus, and a run being played |
//! | `autopilot` | a player for tests and demonstrations |
//! | `program` | describes all of this to the engine |

#![doc(hidden)]
// Versions of the rules share files by compiling them again, as `rules` explains.
#![allow(clippy::duplicate_mod)]
// `clippy.toml` lists the arithmetic that differs between CPUs. Only what decides a run must avoid it.
#![allow(clippy::disallowed_methods)]

#[warn(clippy::disallowed_methods)]
pub mod autopilot;
#[warn(clippy::disallowed_methods)]
pub mod content;
mod own_content;
mod program;
#[warn(clippy::disallowed_methods)]
pub mod rules;
mod saves;
pub mod scene;
mod screens;
mod sound;
pub mod versions;
pub mod view;

pub use program::{app, assets, run};

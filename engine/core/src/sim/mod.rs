//! The simulation: a game's rules as a pure function of a setup, a seed and one input a tick.
//!
//! The engine derives hashes, snapshots and diffs from the state's serde form, so a game writes no
//! checksum of its own.

mod entities;
mod inspector;
mod outcome;
mod run;
mod simulation;
mod source;
mod tags;

pub use crate::fault::{Fault, FaultKind};
pub use crate::math;
pub use crate::rng::Rng;
pub use crate::value::Difference;
pub use entities::{Entities, EntityIter, EntityIterMut, Handle};
pub(crate) use inspector::Inspector;
pub use outcome::{Ending, Outcome};
pub use run::Run;
pub use simulation::{Simulation, Tick};
pub use source::InputSource;
pub use tags::Tags;

//! The bugs that the engine can recognise in a simulation, and the checks that look for them.

mod description;
mod inspector;

pub use description::{Fault, FaultKind};
pub(crate) use inspector::Inspector;

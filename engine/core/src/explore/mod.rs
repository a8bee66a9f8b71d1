//! Plays a game by itself to find its bugs, and cuts what it finds down to short replays.
//!
//! An [`Explorer`] searches for [faults](crate::sim::Fault) or for a goal, and [`shrink`] cuts down
//! a replay that shows a fault. Neither is there in a build for the web.

mod case;
pub(crate) mod coverage;
mod exploration;
mod explorer;
pub(crate) mod finding;
mod guarded_search;
mod inputs;
mod progress;
mod pulse;
mod saved;
mod search;
mod shrinker;
mod subject;
mod trial;

pub use coverage::Coverage;
pub use exploration::{Attempt, Exploration};
pub use explorer::{DEFAULT_TICKS, Explorer, MAX_THREADS};
pub use finding::{DEFAULT_SHRINKING_TICKS, Finding, shrink};
pub use progress::{Phase, Progress};

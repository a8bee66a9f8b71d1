//! Does jobs. Each thread has one worker, with a run of its own.

mod auditing;
mod run;
mod scouting;
mod surveying;
mod tasks;

pub(super) use run::Worker;

//! Keeps input fresh on drivers whose swap does not simply wait for the refresh.
//!
//! - `buffer_wait` is for a driver that returns from the swap at once, and waits at the next draw.
//! - `queue_drain` is for one that accepts several frames before it waits at all.
//! - `refresh_grid` says when refreshes come, while no swap waits for one.
//! - `low_latency` says how late each frame can start, with such a queue or without.
//! - `report` tells a person what was found.
//!
//! All times here are in seconds.

mod buffer_wait;
mod low_latency;
mod queue_drain;
mod refresh_grid;
mod report;

pub(crate) use buffer_wait::BufferWait;
pub(crate) use low_latency::LowLatency;
pub(crate) use queue_drain::Swap;
pub use report::DriverReport;

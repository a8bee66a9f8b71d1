//! Decides, by measurement, when vsync is on.
//!
//! A *gap* is the time from one swap's return to the next's. A *trial* turns vsync on and watches
//! the gaps. If they show a suitable display, the pacer *locks* to it, and the watching goes on. If
//! they do not, vsync is turned off until the next trial. All times here are in seconds.
//!
//! - `controller` starts and ends trials, and keeps the status.
//! - `tick_rate_check` asks whether the display refreshes at the tick rate, for `Policy::Auto`.
//! - `refresh_search` asks at what rate it refreshes, for `Policy::Smooth`.
//! - `retry` says how long to wait after a trial has failed.

mod controller;
mod refresh_search;
mod retry;
mod tick_rate_check;
mod verdict;

pub(crate) use controller::VsyncController;
pub(crate) use verdict::{RATE_TOLERANCE, STALL_REFRESHES};

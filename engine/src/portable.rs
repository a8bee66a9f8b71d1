//! What a game would take from the standard library, if that did not panic in a browser.

use crate::notices::spawn_sharing_warnings;
use std::time::Duration;
use tierce_core::internal::host;

/// The time since 1970 began in UTC, or zero if the clock is set to before that. Use it in place of
/// [`SystemTime::now`](std::time::SystemTime::now), which panics in a browser. There it counts
/// whole milliseconds.
///
/// A [`Simulation`](tierce_core::Simulation) must not read it, or its replays will not repeat.
pub fn calendar_time() -> Duration {
    host::calendar_time()
}

/// Runs a job that no frame should wait for, on a thread of its own. Use it in place of
/// [`thread::spawn`](std::thread::spawn), which panics in a browser.
///
/// A browser has no threads, so there the job is done before this returns. Elsewhere the program
/// may end before the job does.
pub fn run_in_background(job: impl FnOnce() + Send + 'static) {
    if cfg!(web) {
        job();
    } else {
        spawn_sharing_warnings(job);
    }
}

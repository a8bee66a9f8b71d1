//! `host` and `join`, as real processes that talk over UDP on the loopback address.
//!
//! No test here waits for a timeout. The simulated tests and `scripts/online` do that.

mod mishaps;
mod player;
mod playing;
mod refusals;
mod windows;

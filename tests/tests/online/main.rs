//! Online play on a simulated network and simulated clocks: the real lobby, peers and pacer, with a
//! small game of its own. A *session* is one game between its players.

#![cfg(feature = "net")]
// None of this arithmetic is a simulation's.
#![allow(clippy::disallowed_methods)]

mod desyncs;
mod endings;
mod interruptions;
mod levelling;
mod measures;
mod panics;
mod pauses;
mod sessions;
mod support;
mod views;

//! The policy on simulated time.
//!
//! `simulated` is a clock, a display and its driver, and `rig` is a game loop that plays on them.
//! The other modules are the tests.

mod any_display;
mod displays;
mod driven;
mod drivers;
mod modes;
mod rig;
mod simulated;
mod timer;
mod waiting;

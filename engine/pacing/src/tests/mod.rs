//! The policy on simulated time.

mod displays;
mod modes;
mod rig;
mod timer;

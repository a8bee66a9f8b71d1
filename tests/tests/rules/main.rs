//! The game's rules, played without a window.

mod autopilot;
mod bosses;
mod duet;
mod echoes;
mod encounters;
mod hits;
mod rig;
mod rooms;
mod scoring;
mod setups;
mod stages;
mod whole_runs;

//! The real program, in a real window under Xvfb, with real key presses. Tests wait for things to
//! happen, and never judge how long they took. Every wait has a deadline, at which the test fails.

#![cfg(all(target_os = "linux", feature = "window"))]

mod claims;
mod commands;
mod desk;
mod desktop;
mod display;
mod exploring;
mod input;
mod mods;
#[cfg(feature = "net")]
mod online;
mod outputs;
mod patterns;
mod playing;
mod process;
mod releases;
mod rerecording;
mod saving;
mod slow_disk;
mod videos;

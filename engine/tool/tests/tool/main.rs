//! Runs the tool as its users do, on games whose engine is a stand-in that builds at once.
//!
//! The package `checks` builds and tests the game that `new` makes, and `scripts/newcomer` tries
//! the tool with the real engine.

mod choosing;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod mishaps;
mod new;
mod output;
mod serve;
mod support;
mod warnings;
mod web;

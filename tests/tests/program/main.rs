//! The real program, in a real window under Xvfb, with real key presses. Tests wait for things to
//! happen, and never judge how long they took.

#![cfg(all(target_os = "linux", feature = "window"))]

mod commands;
mod desk;
mod patterns;
mod playing;

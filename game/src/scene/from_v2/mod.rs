//! Turns a state of rules 2 into the scene.

mod foes;
mod players;
mod progress;
mod show;

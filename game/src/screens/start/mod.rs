//! The choices before a run. Each file but `screen` and `hints` lists the rows of one mode.

mod duet;
mod endless;
mod hints;
mod practice;
mod screen;

pub use screen::Start;

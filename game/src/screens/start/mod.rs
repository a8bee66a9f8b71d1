//! The choices before a run. Each file but `screen` lists the rows of one mode.

mod duet;
mod endless;
mod practice;
mod screen;

pub use screen::Start;

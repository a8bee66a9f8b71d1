//! A run being played, with its pause menu and its result.

mod attempt;
mod ghost;
mod pause;
mod practice;
mod result;
mod screen;

pub use ghost::Ghost;
pub use screen::Playing;

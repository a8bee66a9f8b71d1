//! How to play, on a few illustrated pages.

mod pages;
mod pictures;
mod props;
mod screen;

pub use screen::Help;

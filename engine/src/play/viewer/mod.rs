//! The replay viewer.

mod controls;
mod panel;
mod screen;

pub use screen::Viewer;

//! The replay viewer.

mod controls;
mod panel;
mod screen;
#[cfg(web)]
mod verifying;

pub use screen::Viewer;
#[cfg(web)]
pub(crate) use verifying::VerifyingViewer;

//! One frame, and what screens see of it.
//!
//! [`Runtime::frame`] waits, polls, updates the top screen, draws it and presents it. Whoever owns
//! the platform calls it: a loop on the desktop, and a test on the null back end.

mod config;
mod context;
mod cursor;
mod frame;
mod frame_log;
mod interruption;
mod offscreen;
mod overlay;
mod pacing;
mod screen;
mod screenshot;
mod settings;
mod stack;
mod video;
mod volumes;
pub(crate) mod widgets;

pub(crate) use config::RuntimeConfig;
pub use context::Context;
pub(crate) use frame::Runtime;
#[cfg(not(web))]
pub(crate) use frame_log::FRAME_LOG_COLUMNS;
#[cfg(online)]
pub(crate) use frame_log::FrameLog;
pub use offscreen::Offscreen;
pub(crate) use screen::MakeScreen;
pub use screen::{Flow, Screen};
pub use video::Video;
pub(crate) use volumes::FULL_VOLUME;

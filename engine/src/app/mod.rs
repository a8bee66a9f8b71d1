//! The loop and the command line, which join the rest of the engine.
//!
//! [`App`] is all that a small game needs. One with menus writes [`Screen`]s, and plays in them with
//! a [`Session`] and watches with a [`Viewer`].

mod assets;
mod builder;
mod cli;
mod context;
mod frame_log;
mod frames;
mod notices;
mod offscreen;
mod overlay;
mod play;
mod screen;
mod session;
mod store;
mod video;
mod view;
mod viewer;
mod watched;

pub use assets::Assets;
pub use builder::{App, Request};
pub use context::Context;
pub use offscreen::Offscreen;
pub use screen::{Flow, Screen};
pub use session::Session;
pub use store::{Saved, Store};
pub use video::Video;
pub(crate) use view::Inspector;
pub use view::View;
pub use viewer::Viewer;

//! What joins a simulation to a window: the [`App`], its screens, and its files.
//!
//! [`App`] is all that a small game needs. One with menus writes [`Screen`]s, from which
//! [`Context::start_run`] plays. A screen of its own plays with a [`Session`], and watches with a
//! [`Viewer`]. A game whose rules have changed lists its [`Versions`].

mod builder;
mod game;
#[cfg(not(target_family = "wasm"))]
mod goals;
mod icon;
mod launcher;
#[cfg(online)]
mod online;
mod own_content;
mod request;
mod runs;

#[cfg(online)]
pub use crate::net::OnlineStatus;
pub use crate::play::{AnyPlayback, ReplayScan, ScanEvent, Session, Versions, View, Viewer};
#[cfg(online)]
pub use crate::play::{OnlineSession, Party};
pub use crate::portable::{calendar_time, run_in_background};
pub use crate::runtime::{Context, Flow, Offscreen, Screen, Video};
pub use crate::storage::{Assets, Saved, Store};
pub use builder::App;
pub(crate) use builder::GameOption;
pub(crate) use game::Game;
pub(crate) use launcher::{Launcher, NewRun, PlayOptions};
pub use request::Request;
pub(crate) use request::SetupError;

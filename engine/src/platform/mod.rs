//! The seam between the engine and the machine, and the back ends behind it.
//!
//! The rest of the engine knows only the trait [`Platform`]. `desktop` implements it with SDL and
//! OpenGL, and `null` with nothing but a simulated clock.

mod backend;
#[cfg(windows)]
mod console;
#[cfg(feature = "window")]
mod desktop;
#[cfg(not(windows))]
mod no_console;
mod null;
#[cfg(not(feature = "window"))]
mod windowless;

pub(crate) use backend::{FullscreenMode, Platform, WindowEvents};
#[cfg(windows)]
pub(crate) use console::{attach_to_terminal, errors_go_unseen};
#[cfg(feature = "window")]
pub(crate) use desktop::{open_hidden, open_window, show_error};
#[cfg(not(windows))]
pub(crate) use no_console::{attach_to_terminal, errors_go_unseen};
pub(crate) use null::{NullEvent, NullPlatform};
#[cfg(not(feature = "window"))]
pub(crate) use windowless::{open_hidden, open_window, show_error};

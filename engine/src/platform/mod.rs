//! The seam between the engine and the machine, and the back ends behind it.
//!
//! The rest of the engine knows only the trait [`Platform`]. `desktop` implements it with SDL,
//! `web` with a page in a browser, and `null` with nothing but a simulated clock. The first two
//! draw with `renderer`.

mod backend;
#[cfg(windows)]
mod console;
#[cfg(desktop)]
mod desktop;
#[cfg(feature = "window")]
mod gl;
#[cfg(not(any(windows, web)))]
mod no_console;
mod null;
#[cfg(feature = "window")]
mod renderer;
#[cfg(web)]
pub(crate) mod web;
#[cfg(not(feature = "window"))]
mod windowless;

pub(crate) use backend::{FullscreenMode, Platform, WindowEvents};
#[cfg(windows)]
pub(crate) use console::{attach_to_terminal, errors_go_unseen};
#[cfg(desktop)]
pub(crate) use desktop::{open_hidden, open_window, show_error};
#[cfg(not(any(windows, web)))]
pub(crate) use no_console::{attach_to_terminal, errors_go_unseen};
pub(crate) use null::{NullEvent, NullPlatform};
#[cfg(web)]
pub(crate) use web::{open_hidden, open_window};
#[cfg(not(feature = "window"))]
pub(crate) use windowless::{open_hidden, open_window, show_error};

//! The desktop back end, which is the only code that names SDL.

mod clipboard;
mod decoration;
mod driver_waits;
mod events;
mod fullscreen;
#[cfg(test)]
mod gl_state_tests;
mod keyboard;
mod message_box;
mod pads;
mod pointer;
mod priority;
#[cfg(windows)]
mod shift_shortcuts;
mod speaker;
mod startup;
mod window;

pub(crate) use message_box::show_error;
pub(crate) use window::{open_hidden, open_window};

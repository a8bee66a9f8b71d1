//! The back end for browsers. Each file here calls scripts in `engine/web/tierce`, most of them the
//! one of the same name.

mod browser;
mod clock;
mod decoration;
mod frames;
mod input;
pub(crate) mod messages;
mod screen;
mod speaker;
mod touch;

pub(crate) use browser::{open_hidden, open_window};

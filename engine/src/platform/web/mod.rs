//! The back end for browsers. Each file here calls the script of the same name in `engine/web/tierce`.

mod browser;
mod clock;
mod frames;
mod input;
pub(crate) mod messages;
mod screen;
mod speaker;
mod touch;

pub(crate) use browser::{open_hidden, open_window};

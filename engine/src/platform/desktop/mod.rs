//! The desktop back end, which is the only code that names SDL or OpenGL.

mod events;
mod renderer;
mod speaker;
mod window;

pub(crate) use window::{Window, alert};

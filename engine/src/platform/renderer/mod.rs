//! Runs draw lists with OpenGL 3.3 or WebGL2.
//!
//! Every GL call needs a *context* that is current on its thread. The window makes its context
//! current before it makes a renderer, and keeps it so until the renderer is dropped. Everything in
//! this module is owned by the renderer, which is why its `unsafe` blocks can say that the context
//! is current. GL objects that are not deleted here go with the context.

mod driver_log;
mod frame;
mod instances;
mod page;
mod program;
mod program_cache;
mod projection;
mod records;
mod software;
mod stream;
mod texture;

pub(super) use frame::Renderer;
pub(super) use software::is_software_renderer;

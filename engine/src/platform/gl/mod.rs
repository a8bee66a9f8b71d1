//! The part of OpenGL that both OpenGL 3.3 and WebGL2 have and the renderer uses, named as in the
//! specification without its prefix.

mod constants;
#[cfg(desktop)]
mod driver;
mod functions;
#[cfg(web)]
mod webgl;

pub use constants::*;
#[cfg(desktop)]
pub use driver::SHADER_DIALECT;
pub use functions::*;
#[cfg(web)]
pub use webgl::SHADER_DIALECT;

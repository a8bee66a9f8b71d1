//! Reaches WebGL2 through the page's `gl.js`, which gives it the functions of OpenGL.

/// The lines that fit the shaders to GLSL ES 3.00, which is WebGL2's language.
pub const SHADER_DIALECT: &str = "#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp usampler2D;
#define TIERCE_LINEAR
";

/// Defines each function as an import of the same name.
macro_rules! functions {
    ($($(#[$attribute:meta])* fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        #[link(wasm_import_module = "./tierce/gl.js")]
        unsafe extern "C" {
            $(
                $(#[$attribute])*
                pub fn $name($($argument: $type),*) $(-> $result)?;
            )*
        }
    };
}
pub(super) use functions;

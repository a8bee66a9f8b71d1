//! The constants and functions of OpenGL 3.3 that the renderer uses, named as in the specification
//! without their prefix. To use another, add its line.
//!
//! The crate `gl` has all of them, but generates a thousand functions from XML on every cold build.

#![allow(non_snake_case, clippy::too_many_arguments)]

use std::ffi::{c_char, c_void};
use std::sync::atomic::{AtomicPtr, Ordering};

pub const ACTIVE_UNIFORMS: u32 = 0x8B86;
pub const BLEND: u32 = 0x0BE2;
pub const CLAMP_TO_EDGE: u32 = 0x812F;
pub const COLOR_ATTACHMENT0: u32 = 0x8CE0;
pub const COLOR_BUFFER_BIT: u32 = 0x00004000;
pub const COMPILE_STATUS: u32 = 0x8B81;
pub const DST_COLOR: u32 = 0x0306;
pub const ELEMENT_ARRAY_BUFFER: u32 = 0x8893;
pub const FALSE: u8 = 0;
pub const FLOAT: u32 = 0x1406;
pub const FLOAT_VEC2: u32 = 0x8B50;
pub const FLOAT_VEC4: u32 = 0x8B52;
pub const FRAGMENT_SHADER: u32 = 0x8B30;
pub const FRAMEBUFFER: u32 = 0x8D40;
pub const LINEAR: u32 = 0x2601;
pub const LINK_STATUS: u32 = 0x8B82;
pub const NEAREST: u32 = 0x2600;
pub const NO_ERROR: u32 = 0;
pub const ONE: u32 = 1;
pub const ONE_MINUS_SRC_ALPHA: u32 = 0x0303;
pub const R32UI: u32 = 0x8236;
pub const RED_INTEGER: u32 = 0x8D94;
pub const RENDERER: u32 = 0x1F01;
pub const RGBA: u32 = 0x1908;
pub const RGBA32UI: u32 = 0x8D70;
pub const RGBA8: u32 = 0x8058;
pub const RGBA_INTEGER: u32 = 0x8D99;
pub const SCISSOR_TEST: u32 = 0x0C11;
pub const STATIC_DRAW: u32 = 0x88E4;
pub const TEXTURE0: u32 = 0x84C0;
pub const TEXTURE_2D: u32 = 0x0DE1;
pub const TEXTURE_MAG_FILTER: u32 = 0x2800;
pub const TEXTURE_MIN_FILTER: u32 = 0x2801;
pub const TEXTURE_WRAP_S: u32 = 0x2802;
pub const TEXTURE_WRAP_T: u32 = 0x2803;
pub const TRIANGLES: u32 = 0x0004;
pub const UNSIGNED_BYTE: u32 = 0x1401;
pub const UNSIGNED_INT: u32 = 0x1405;
pub const UNSIGNED_SHORT: u32 = 0x1403;
pub const VERTEX_SHADER: u32 = 0x8B31;

/// Defines each function as a call through an address that [`load`] has asked of the driver.
macro_rules! functions {
    ($($(#[$attribute:meta])* fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        struct Addresses {
            $($name: AtomicPtr<()>,)*
        }

        static ADDRESSES: Addresses = Addresses {
            $($name: AtomicPtr::new(std::ptr::null_mut()),)*
        };

        /// Call it for each new context, since the addresses may differ. An error is the name of a
        /// function that the driver lacks.
        pub fn load(address_of: &dyn Fn(&str) -> *const ()) -> Result<(), &'static str> {
            $(load_one(&ADDRESSES.$name, concat!("gl", stringify!($name)), address_of)?;)*
            Ok(())
        }

        $(
            /// # Safety
            /// A context for which [`load`] succeeded must be current, and the arguments must be
            /// as the specification requires.
            #[inline]
            $(#[$attribute])*
            pub unsafe fn $name($($argument: $type),*) $(-> $result)? {
                type Function = unsafe extern "system" fn($($type),*) $(-> $result)?;
                let address = ADDRESSES.$name.load(Ordering::Relaxed);
                // SAFETY: the driver gave this address for the function of this name and type.
                unsafe { std::mem::transmute::<*mut (), Function>(address)($($argument),*) }
            }
        )*
    };
}

fn load_one(
    slot: &AtomicPtr<()>,
    name: &'static str,
    address_of: &dyn Fn(&str) -> *const (),
) -> Result<(), &'static str> {
    let address = address_of(name);
    if address.is_null() {
        return Err(name);
    }
    slot.store(address.cast_mut(), Ordering::Relaxed);
    Ok(())
}

functions! {
    fn ActiveTexture(texture: u32);
    fn AttachShader(program: u32, shader: u32);
    fn BindBuffer(target: u32, buffer: u32);
    fn BindFramebuffer(target: u32, framebuffer: u32);
    fn BindTexture(target: u32, texture: u32);
    fn BindVertexArray(array: u32);
    fn BlendFuncSeparate(
        sfactor_rgb: u32,
        dfactor_rgb: u32,
        sfactor_alpha: u32,
        dfactor_alpha: u32
    );
    fn BufferData(target: u32, size: isize, data: *const c_void, usage: u32);
    fn Clear(mask: u32);
    fn ClearColor(red: f32, green: f32, blue: f32, alpha: f32);
    fn CompileShader(shader: u32);
    fn CreateProgram() -> u32;
    fn CreateShader(kind: u32) -> u32;
    fn DeleteFramebuffers(n: i32, framebuffers: *const u32);
    fn DeleteProgram(program: u32);
    fn DeleteShader(shader: u32);
    fn DeleteTextures(n: i32, textures: *const u32);
    fn DrawElementsInstanced(
        mode: u32,
        count: i32,
        kind: u32,
        indices: *const c_void,
        instancecount: i32
    );
    fn Enable(cap: u32);
    fn Finish();
    fn FramebufferTexture2D(target: u32, attachment: u32, textarget: u32, texture: u32, level: i32);
    fn GenBuffers(n: i32, buffers: *mut u32);
    fn GenFramebuffers(n: i32, framebuffers: *mut u32);
    fn GenTextures(n: i32, textures: *mut u32);
    fn GenVertexArrays(n: i32, arrays: *mut u32);
    fn GetActiveUniform(
        program: u32,
        index: u32,
        capacity: i32,
        length: *mut i32,
        size: *mut i32,
        kind: *mut u32,
        name: *mut c_char
    );
    fn GetError() -> u32;
    #[cfg(test)]
    fn GetIntegerv(pname: u32, data: *mut i32);
    fn GetProgramInfoLog(program: u32, capacity: i32, length: *mut i32, log: *mut c_char);
    fn GetProgramiv(program: u32, pname: u32, params: *mut i32);
    fn GetShaderInfoLog(shader: u32, capacity: i32, length: *mut i32, log: *mut c_char);
    fn GetShaderiv(shader: u32, pname: u32, params: *mut i32);
    fn GetString(name: u32) -> *const u8;
    fn GetUniformLocation(program: u32, name: *const c_char) -> i32;
    fn LinkProgram(program: u32);
    fn ReadPixels(
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        format: u32,
        kind: u32,
        pixels: *mut c_void
    );
    fn Scissor(x: i32, y: i32, width: i32, height: i32);
    fn ShaderSource(shader: u32, count: i32, string: *const *const c_char, length: *const i32);
    fn TexImage2D(
        target: u32,
        level: i32,
        internalformat: i32,
        width: i32,
        height: i32,
        border: i32,
        format: u32,
        kind: u32,
        pixels: *const c_void
    );
    fn TexParameteri(target: u32, pname: u32, param: i32);
    fn TexSubImage2D(
        target: u32,
        level: i32,
        xoffset: i32,
        yoffset: i32,
        width: i32,
        height: i32,
        format: u32,
        kind: u32,
        pixels: *const c_void
    );
    fn Uniform1f(location: i32, v0: f32);
    fn Uniform1i(location: i32, v0: i32);
    fn Uniform1ui(location: i32, v0: u32);
    fn Uniform2f(location: i32, v0: f32, v1: f32);
    fn Uniform2i(location: i32, v0: i32, v1: i32);
    fn Uniform4f(location: i32, v0: f32, v1: f32, v2: f32, v3: f32);
    fn UniformMatrix3x2fv(location: i32, count: i32, transpose: u8, value: *const f32);
    fn UseProgram(program: u32);
    fn Viewport(x: i32, y: i32, width: i32, height: i32);
}

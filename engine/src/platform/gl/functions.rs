//! The functions that the renderer uses. To use another, add its line here and to the page's `gl.js`.

#![allow(non_snake_case, clippy::too_many_arguments)]

#[cfg(desktop)]
use super::driver::functions;
#[cfg(web)]
use super::webgl::functions;
use std::ffi::{c_char, c_void};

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
    #[cfg(desktop)]
    fn Finish();
    fn FramebufferTexture2D(target: u32, attachment: u32, textarget: u32, texture: u32, level: i32);
    fn GenBuffers(n: i32, buffers: *mut u32);
    fn GenFramebuffers(n: i32, framebuffers: *mut u32);
    fn GenTextures(n: i32, textures: *mut u32);
    fn GenVertexArrays(n: i32, arrays: *mut u32);
    fn GenerateMipmap(target: u32);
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
    #[cfg(desktop)]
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

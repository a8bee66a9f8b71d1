//! Sends a frame's quads to the GPU, and draws them.
//!
//! The quads go into one buffer, which the vertex shader reads as a texture. There are no vertex
//! attributes: the indices only tell the shader which corner of which quad it is at.

use super::program::{Program, QUAD_TEXTURE_UNIT, QUADS_PER_INSTANCE};
use crate::graphics::Quad;
use crate::platform::desktop::gl;
use std::ops::Range;
use std::ptr::null;

const CORNERS_PER_QUAD: u16 = 4;
/// The corners of a quad's two triangles.
const QUAD_INDICES: [u16; 6] = [0, 1, 2, 2, 1, 3];
/// A texel of the quads' texture is four 32-bit words.
const TEXELS_PER_QUAD: usize = size_of::<Quad>() / size_of::<[u32; 4]>();

/// Its buffers stay bound for as long as the context lives.
pub(super) struct QuadStream {
    /// The most quads that the buffer can show to a shader.
    capacity: usize,
    /// Which of the frame's quads are in the buffer.
    uploaded: Range<usize>,
}

impl QuadStream {
    pub fn new() -> Self {
        bind_new_indices();
        bind_new_quad_texture();
        let mut most_texels = 0;
        // SAFETY: the context is current, and this name has one value.
        unsafe { gl::GetIntegerv(gl::MAX_TEXTURE_BUFFER_SIZE, &mut most_texels) };
        Self {
            capacity: most_texels as usize / TEXELS_PER_QUAD,
            uploaded: 0..0,
        }
    }

    pub fn begin_frame(&mut self) {
        self.uploaded = 0..0;
    }

    /// Draws part of the frame's quads with the program that is in use. Most frames are uploaded
    /// whole by their first batch; one that is too large for the buffer goes in pieces.
    pub fn draw(&mut self, quads: &[Quad], batch: Range<usize>, program: &Program) {
        let mut next = batch.start;
        while next < batch.end {
            if !self.uploaded.contains(&next) {
                self.uploaded = next..quads.len().min(next + self.capacity);
                let piece = &quads[self.uploaded.clone()];
                fill_bound_buffer(gl::TEXTURE_BUFFER, piece, gl::STREAM_DRAW);
            }
            let first = next - self.uploaded.start;
            let count = batch.end.min(self.uploaded.end) - next;
            program.set_quad_range(first..first + count);
            draw_quads(count);
            next += count;
        }
    }
}

fn draw_quads(count: usize) {
    let indices = count.min(QUADS_PER_INSTANCE) * QUAD_INDICES.len();
    let instances = count.div_ceil(QUADS_PER_INSTANCE);
    // SAFETY: the context is current, and the bound index buffer holds a whole instance's indices.
    unsafe {
        gl::DrawElementsInstanced(
            gl::TRIANGLES,
            indices as i32,
            gl::UNSIGNED_SHORT,
            null(),
            instances as i32,
        );
    }
}

/// Binds a vertex array with the indices of one instance.
fn bind_new_indices() {
    let mut indices = Vec::new();
    for quad in 0..QUADS_PER_INSTANCE as u16 {
        for corner in QUAD_INDICES {
            indices.push(quad * CORNERS_PER_QUAD + corner);
        }
    }
    let mut array = 0;
    // SAFETY: the context is current.
    unsafe {
        gl::GenVertexArrays(1, &mut array);
        gl::BindVertexArray(array);
    }
    bind_new_buffer(gl::ELEMENT_ARRAY_BUFFER);
    fill_bound_buffer(gl::ELEMENT_ARRAY_BUFFER, &indices, gl::STATIC_DRAW);
}

/// Binds a buffer for the quads, and a texture that shows it to the vertex shader.
fn bind_new_quad_texture() {
    let buffer = bind_new_buffer(gl::TEXTURE_BUFFER);
    let mut texture = 0;
    // SAFETY: the context is current.
    unsafe {
        gl::GenTextures(1, &mut texture);
        gl::ActiveTexture(gl::TEXTURE0 + QUAD_TEXTURE_UNIT);
        gl::BindTexture(gl::TEXTURE_BUFFER, texture);
        gl::TexBuffer(gl::TEXTURE_BUFFER, gl::RGBA32UI, buffer);
        gl::ActiveTexture(gl::TEXTURE0);
    }
}

fn bind_new_buffer(binding: u32) -> u32 {
    let mut buffer = 0;
    // SAFETY: the context is current.
    unsafe {
        gl::GenBuffers(1, &mut buffer);
        gl::BindBuffer(binding, buffer);
    }
    buffer
}

fn fill_bound_buffer<T>(binding: u32, items: &[T], usage: u32) {
    let bytes = size_of_val(items) as isize;
    // SAFETY: the context is current, and the slice is passed with its own size.
    unsafe { gl::BufferData(binding, bytes, items.as_ptr().cast(), usage) };
}

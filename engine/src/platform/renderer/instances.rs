//! Draws any number of quads in one call, with no vertex attributes.
//!
//! The indices only tell the vertex shader which corner of which quad it is at, and it fetches the
//! rest itself.

use crate::platform::gl;
use std::ptr::null;

/// Software renderers and some GPUs are slow at instances as small as one quad.
pub(super) const QUADS_PER_INSTANCE: usize = 128;
const CORNERS_PER_QUAD: u16 = 4;
/// The corners of a quad's two triangles.
const QUAD_INDICES: [u16; 6] = [0, 1, 2, 2, 1, 3];

/// Binds a vertex array with the indices of one instance, for as long as the context lives.
pub(super) fn bind_new_indices() {
    let mut indices = Vec::new();
    for quad in 0..QUADS_PER_INSTANCE as u16 {
        for corner in QUAD_INDICES {
            indices.push(quad * CORNERS_PER_QUAD + corner);
        }
    }
    let bytes = size_of_val(indices.as_slice()) as isize;
    let mut array = 0;
    let mut buffer = 0;
    // SAFETY: the context is current, and the indices are passed with their own size.
    unsafe {
        gl::GenVertexArrays(1, &mut array);
        gl::BindVertexArray(array);
        gl::GenBuffers(1, &mut buffer);
        gl::BindBuffer(gl::ELEMENT_ARRAY_BUFFER, buffer);
        let data = indices.as_ptr().cast();
        gl::BufferData(gl::ELEMENT_ARRAY_BUFFER, bytes, data, gl::STATIC_DRAW);
    }
}

pub(super) fn draw_quads(count: usize) {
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

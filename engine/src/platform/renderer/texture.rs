//! A GL texture, whatever it holds, and how to tell that the GPU had no room for one.

use crate::graphics::Filter;
use crate::platform::gl;
use std::ptr::null;
use tierce_core::{Error, ErrorKind, Result};

/// GL may hold several errors, and gives one for each call. A lost context may give one for ever.
const MOST_PENDING_ERRORS: usize = 32;

/// A format of pixels, in GL's constants.
#[derive(Clone, Copy)]
pub(super) struct PixelFormat {
    pub stored_as: u32,
    pub channels: u32,
    pub channel_type: u32,
}

/// Its methods leave it bound to its texture unit, which is where shaders read it from.
pub(super) struct GlTexture {
    pub name: u32,
    format: PixelFormat,
    unit: u32,
}

impl GlTexture {
    /// It starts with any pixels.
    pub fn new(size: [u32; 2], format: PixelFormat, filter: Filter, unit: u32) -> Result<Self> {
        forget_errors();
        let [width, height] = size;
        let mut name = 0;
        // SAFETY: the context is current.
        unsafe { gl::GenTextures(1, &mut name) };
        let texture = Self { name, format, unit };
        texture.bind();
        // SAFETY: the context is current, and a null image allocates without reading.
        unsafe {
            gl::TexImage2D(
                gl::TEXTURE_2D,
                0,
                format.stored_as as i32,
                width as i32,
                height as i32,
                0,
                format.channels,
                format.channel_type,
                null(),
            );
        }
        set_parameter_of_bound_texture(gl::TEXTURE_WRAP_S, gl::CLAMP_TO_EDGE);
        set_parameter_of_bound_texture(gl::TEXTURE_WRAP_T, gl::CLAMP_TO_EDGE);
        texture.set_filter(filter);
        check_room(size)?;
        Ok(texture)
    }

    pub fn bind(&self) {
        bind_to_unit(self.name, self.unit);
    }

    pub fn set_filter(&self, filter: Filter) {
        let (shrinking, magnifying) = match filter {
            Filter::Linear => (gl::LINEAR, gl::LINEAR),
            Filter::Nearest => (gl::NEAREST, gl::NEAREST),
            // The shader mixes two levels itself, since it keeps each inside the sprite's region.
            Filter::Mipmaps => (gl::LINEAR_MIPMAP_NEAREST, gl::LINEAR),
        };
        self.bind();
        set_parameter_of_bound_texture(gl::TEXTURE_MIN_FILTER, shrinking);
        set_parameter_of_bound_texture(gl::TEXTURE_MAG_FILTER, magnifying);
    }

    /// Makes the smaller levels from the pixels as they are now.
    pub fn make_mipmaps(&self) {
        self.bind();
        // SAFETY: the context is current.
        unsafe { gl::GenerateMipmap(gl::TEXTURE_2D) };
    }

    /// Copies pixels into a rectangle.
    ///
    /// # Safety
    /// `bytes` must hold the whole rectangle, in the texture's format.
    pub unsafe fn write(&self, corner: [u32; 2], size: [u32; 2], bytes: &[u8]) {
        let [x, y] = corner;
        let [width, height] = size;
        self.bind();
        // SAFETY: the context is current, and the caller promises that there are enough bytes.
        unsafe {
            gl::TexSubImage2D(
                gl::TEXTURE_2D,
                0,
                x as i32,
                y as i32,
                width as i32,
                height as i32,
                self.format.channels,
                self.format.channel_type,
                bytes.as_ptr().cast(),
            );
        }
    }
}

impl Drop for GlTexture {
    fn drop(&mut self) {
        // SAFETY: the context is current.
        unsafe { gl::DeleteTextures(1, &self.name) };
    }
}

/// The name zero leaves the unit with no texture.
pub(super) fn bind_to_unit(name: u32, unit: u32) {
    // SAFETY: the context is current.
    unsafe {
        gl::ActiveTexture(gl::TEXTURE0 + unit);
        gl::BindTexture(gl::TEXTURE_2D, name);
    }
}

/// Fails if GL has had an error since the making of a texture of this size began.
pub(super) fn check_room(size: [u32; 2]) -> Result<()> {
    // SAFETY: the context is current.
    if unsafe { gl::GetError() } == gl::NO_ERROR {
        return Ok(());
    }
    let [width, height] = size;
    let cause = format!("the GPU has no room for a texture of {width}×{height} pixels");
    Err(Error::new(ErrorKind::Platform, cause))
}

/// Overlays and capture tools draw in a game's context, and leave their own errors in it.
fn forget_errors() {
    for _ in 0..MOST_PENDING_ERRORS {
        // SAFETY: the context is current.
        if unsafe { gl::GetError() } == gl::NO_ERROR {
            return;
        }
    }
}

fn set_parameter_of_bound_texture(name: u32, value: u32) {
    // SAFETY: the context is current.
    unsafe { gl::TexParameteri(gl::TEXTURE_2D, name, value as i32) };
}

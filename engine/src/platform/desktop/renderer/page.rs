//! Pages: textures on the GPU, some of which can be drawn into.

use crate::graphics::{Color, Filter, Image};
use crate::platform::desktop::gl;
use std::ptr::null;
use tierce_core::{Error, ErrorKind, Result};

pub(super) struct Page {
    texture: u32,
    /// Zero unless it is a target.
    pub framebuffer: u32,
    pub size: [u32; 2],
    /// The filter that the texture is set to.
    filter: Filter,
}

impl Page {
    /// A target starts transparent. Other pages start with any pixels.
    pub fn new(size: [u32; 2], is_target: bool) -> Result<Self> {
        let mut page = Self {
            texture: new_texture(size),
            framebuffer: 0,
            size,
            filter: Filter::Linear,
        };
        set_filter_of_bound_texture(page.filter);
        if is_target {
            page.framebuffer = new_framebuffer(page.texture, size);
        }
        // SAFETY: the context is current.
        if unsafe { gl::GetError() } != gl::NO_ERROR {
            let [width, height] = size;
            let cause = format!("the GPU has no room for a texture of {width}×{height} pixels");
            return Err(Error::new(ErrorKind::Platform, cause));
        }
        Ok(page)
    }

    /// Copies an image into the page, with its top left corner here.
    pub fn upload(&self, corner: [u32; 2], image: &Image) {
        let premultiply = |&pixel: &[u8; 4]| Color::from_bytes(pixel).premultiplied();
        let pixels: Vec<[u8; 4]> = image.pixels.iter().map(premultiply).collect();
        let [x, y] = corner;
        let (width, height) = image.size();
        // SAFETY: the context is current, and an image has width × height pixels.
        unsafe {
            gl::BindTexture(gl::TEXTURE_2D, self.texture);
            gl::TexSubImage2D(
                gl::TEXTURE_2D,
                0,
                x as i32,
                y as i32,
                width as i32,
                height as i32,
                gl::RGBA,
                gl::UNSIGNED_BYTE,
                pixels.as_ptr().cast(),
            );
        }
    }

    /// Makes this the page that sprites are sampled from.
    pub fn bind(&mut self, filter: Filter) {
        // SAFETY: the context is current.
        unsafe { gl::BindTexture(gl::TEXTURE_2D, self.texture) };
        if filter != self.filter {
            set_filter_of_bound_texture(filter);
            self.filter = filter;
        }
    }

    /// Leaves no page to sample from.
    pub fn unbind() {
        // SAFETY: the context is current.
        unsafe { gl::BindTexture(gl::TEXTURE_2D, 0) };
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        // SAFETY: the context is current, and GL ignores the name zero.
        unsafe {
            gl::DeleteFramebuffers(1, &self.framebuffer);
            gl::DeleteTextures(1, &self.texture);
        }
    }
}

/// Makes a texture, and leaves it bound.
fn new_texture(size: [u32; 2]) -> u32 {
    let [width, height] = size;
    let mut texture = 0;
    // SAFETY: the context is current, and a null image allocates without reading.
    unsafe {
        gl::GenTextures(1, &mut texture);
        gl::BindTexture(gl::TEXTURE_2D, texture);
        gl::TexImage2D(
            gl::TEXTURE_2D,
            0,
            gl::RGBA8 as i32,
            width as i32,
            height as i32,
            0,
            gl::RGBA,
            gl::UNSIGNED_BYTE,
            null(),
        );
    }
    set_parameter_of_bound_texture(gl::TEXTURE_WRAP_S, gl::CLAMP_TO_EDGE);
    set_parameter_of_bound_texture(gl::TEXTURE_WRAP_T, gl::CLAMP_TO_EDGE);
    texture
}

/// Makes a framebuffer that draws into this texture, and clears it.
fn new_framebuffer(texture: u32, size: [u32; 2]) -> u32 {
    let [width, height] = size;
    let mut framebuffer = 0;
    // SAFETY: the context is current.
    unsafe {
        gl::GenFramebuffers(1, &mut framebuffer);
        gl::BindFramebuffer(gl::FRAMEBUFFER, framebuffer);
        gl::FramebufferTexture2D(
            gl::FRAMEBUFFER,
            gl::COLOR_ATTACHMENT0,
            gl::TEXTURE_2D,
            texture,
            0,
        );
        gl::Scissor(0, 0, width as i32, height as i32);
        gl::ClearColor(0.0, 0.0, 0.0, 0.0);
        gl::Clear(gl::COLOR_BUFFER_BIT);
    }
    framebuffer
}

fn set_filter_of_bound_texture(filter: Filter) {
    let mode = match filter {
        Filter::Linear => gl::LINEAR,
        Filter::Nearest => gl::NEAREST,
    };
    set_parameter_of_bound_texture(gl::TEXTURE_MIN_FILTER, mode);
    set_parameter_of_bound_texture(gl::TEXTURE_MAG_FILTER, mode);
}

fn set_parameter_of_bound_texture(name: u32, value: u32) {
    // SAFETY: the context is current.
    unsafe { gl::TexParameteri(gl::TEXTURE_2D, name, value as i32) };
}

//! Pages: textures on the GPU, some of which can be drawn into.

use super::texture::{GlTexture, PixelFormat, bind_to_unit, check_room};
use crate::graphics::{Color, Filter, Image};
use crate::platform::gl;
use tierce_core::Result;

/// The texture unit that sprites are sampled from. A shader's samplers start at this one.
const PAGE_UNIT: u32 = 0;
const COLOR_FORMAT: PixelFormat = PixelFormat {
    stored_as: gl::RGBA8,
    channels: gl::RGBA,
    channel_type: gl::UNSIGNED_BYTE,
};

pub(super) struct Page {
    texture: GlTexture,
    /// Zero unless it is a target.
    pub framebuffer: u32,
    pub size: [u32; 2],
    /// The filter that the texture is set to.
    filter: Filter,
    /// Whether it has mipmaps, and they were made since its pixels last changed.
    has_fresh_mipmaps: bool,
}

impl Page {
    /// A target starts transparent. Other pages start with any pixels.
    pub fn new(size: [u32; 2], is_target: bool) -> Result<Self> {
        let filter = Filter::Linear;
        let mut page = Self {
            texture: GlTexture::new(size, COLOR_FORMAT, filter, PAGE_UNIT)?,
            framebuffer: 0,
            size,
            filter,
            has_fresh_mipmaps: false,
        };
        if is_target {
            page.framebuffer = new_framebuffer(page.texture.name, size);
            check_room(size)?;
        }
        Ok(page)
    }

    /// Copies an image into the page, with its top left corner here.
    pub fn upload(&mut self, corner: [u32; 2], image: &Image) {
        self.note_change();
        let premultiply = |&pixel: &[u8; 4]| Color::from_bytes(pixel).premultiplied();
        let pixels: Vec<[u8; 4]> = image.pixels.iter().map(premultiply).collect();
        let size = image.size().into();
        // SAFETY: an image has width × height pixels of four bytes.
        unsafe { self.texture.write(corner, size, pixels.as_flattened()) };
    }

    /// Call it whenever the page is drawn into.
    pub fn note_change(&mut self) {
        self.has_fresh_mipmaps = false;
    }

    /// Makes this the page that sprites are sampled from.
    pub fn bind(&mut self, filter: Filter) {
        self.texture.bind();
        if filter != self.filter {
            self.texture.set_filter(filter);
            self.filter = filter;
        }
        if filter == Filter::Mipmaps && !self.has_fresh_mipmaps {
            self.texture.make_mipmaps();
            self.has_fresh_mipmaps = true;
        }
    }

    /// Leaves no page to sample from.
    pub fn unbind() {
        bind_to_unit(0, PAGE_UNIT);
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        // SAFETY: the context is current, and GL ignores the name zero.
        unsafe { gl::DeleteFramebuffers(1, &self.framebuffer) };
    }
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

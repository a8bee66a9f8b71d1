//! Runs draw lists. The window makes its GL context current before it makes a renderer, and keeps
//! it so until the renderer is dropped; GL objects go with the context.

use super::program::{Programs, QUADS};
use crate::graphics::{Batch, Color, Command, DrawList, Filter, Image, Quad, Surface};
use crate::{Error, ErrorKind, Result};
use gl::types::{GLint, GLsizei, GLuint};
use glam::{Affine2, Vec2, vec2};
use std::{collections::BTreeMap, ops::Range, ptr::null};

struct Page {
    texture: GLuint,
    /// Zero unless it is a target.
    framebuffer: GLuint,
    size: [u32; 2],
}

impl Page {
    fn new(size: [u32; 2], filter: Filter, target: bool) -> Result<Self> {
        let mut page = Self {
            texture: 0,
            framebuffer: 0,
            size,
        };
        let filter = if filter == Filter::Nearest {
            gl::NEAREST
        } else {
            gl::LINEAR
        };
        let [width, height] = size.map(|side| side as GLsizei);
        // SAFETY: the context is current, and a null image allocates without reading.
        let failed = unsafe {
            gl::GenTextures(1, &mut page.texture);
            gl::BindTexture(gl::TEXTURE_2D, page.texture);
            gl::TexImage2D(
                gl::TEXTURE_2D,
                0,
                gl::RGBA8 as GLint,
                width,
                height,
                0,
                gl::RGBA,
                gl::UNSIGNED_BYTE,
                null(),
            );
            gl::TexParameteri(gl::TEXTURE_2D, gl::TEXTURE_MIN_FILTER, filter as GLint);
            gl::TexParameteri(gl::TEXTURE_2D, gl::TEXTURE_MAG_FILTER, filter as GLint);
            gl::TexParameteri(
                gl::TEXTURE_2D,
                gl::TEXTURE_WRAP_S,
                gl::CLAMP_TO_EDGE as GLint,
            );
            gl::TexParameteri(
                gl::TEXTURE_2D,
                gl::TEXTURE_WRAP_T,
                gl::CLAMP_TO_EDGE as GLint,
            );
            if target {
                gl::GenFramebuffers(1, &mut page.framebuffer);
                gl::BindFramebuffer(gl::FRAMEBUFFER, page.framebuffer);
                gl::FramebufferTexture2D(
                    gl::FRAMEBUFFER,
                    gl::COLOR_ATTACHMENT0,
                    gl::TEXTURE_2D,
                    page.texture,
                    0,
                );
                gl::Scissor(0, 0, width, height);
                gl::ClearColor(0.0, 0.0, 0.0, 0.0);
                gl::Clear(gl::COLOR_BUFFER_BIT);
            }
            gl::GetError() != gl::NO_ERROR
        };
        let cause = format_args!("the GPU has no room for a texture of {width}×{height} pixels");
        if failed {
            Err(Error::new(ErrorKind::Platform, cause))
        } else {
            Ok(page)
        }
    }

    fn upload(&self, corner: [u32; 2], image: &Image) {
        let pixels: Vec<_> = image
            .pixels
            .iter()
            .map(|&pixel| Color::from_bytes(pixel).premultiplied())
            .collect();
        let [x, y, width, height] =
            [corner[0], corner[1], image.size().0, image.size().1].map(|n| n as GLint);
        // SAFETY: the context is current, and an image has width × height pixels.
        unsafe {
            gl::BindTexture(gl::TEXTURE_2D, self.texture);
            gl::TexSubImage2D(
                gl::TEXTURE_2D,
                0,
                x,
                y,
                width,
                height,
                gl::RGBA,
                gl::UNSIGNED_BYTE,
                pixels.as_ptr().cast(),
            );
        }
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

pub(super) struct Renderer {
    programs: Programs,
    pages: BTreeMap<u64, Page>,
    /// Takes the window's place when it is hidden, since a hidden window owns no pixels.
    stand_in: Option<Page>,
    hidden: bool,
    /// The most quads that the streamed buffer can show to a shader.
    capacity: usize,
    /// Which of the list's quads are in that buffer.
    streamed: Range<usize>,
    size: [u32; 2],
}

impl Renderer {
    pub fn new(hidden: bool) -> Result<Self> {
        let indices: Vec<_> = (0..QUADS as u16)
            .flat_map(|quad| [0, 1, 2, 2, 1, 3].map(|i| quad * 4 + i))
            .collect();
        let (mut array, mut buffers, mut texture, mut texels) = (0, [0; 2], 0, 0);
        // SAFETY: the context is current, and each pointer is passed with the size of its buffer.
        unsafe {
            gl::GenVertexArrays(1, &mut array);
            gl::BindVertexArray(array);
            gl::GenBuffers(2, buffers.as_mut_ptr());
            gl::BindBuffer(gl::ELEMENT_ARRAY_BUFFER, buffers[0]);
            let bytes = size_of_val(&indices[..]) as isize;
            gl::BufferData(
                gl::ELEMENT_ARRAY_BUFFER,
                bytes,
                indices.as_ptr().cast(),
                gl::STATIC_DRAW,
            );
            gl::BindBuffer(gl::TEXTURE_BUFFER, buffers[1]);
            gl::GenTextures(1, &mut texture);
            gl::ActiveTexture(gl::TEXTURE1);
            gl::BindTexture(gl::TEXTURE_BUFFER, texture);
            gl::TexBuffer(gl::TEXTURE_BUFFER, gl::RGBA32UI, buffers[1]);
            gl::ActiveTexture(gl::TEXTURE0);
            gl::GetIntegerv(gl::MAX_TEXTURE_BUFFER_SIZE, &mut texels);
            gl::Enable(gl::BLEND);
            gl::Enable(gl::SCISSOR_TEST);
        }
        let (programs, capacity) = (Programs::new()?, texels as usize / 2);
        Ok(Self {
            programs,
            pages: BTreeMap::new(),
            stand_in: None,
            hidden,
            capacity,
            streamed: 0..0,
            size: [1; 2],
        })
    }

    /// Goes on past an error, so that no upload is lost, and returns the first.
    pub fn render(&mut self, list: &DrawList) -> Result<()> {
        self.streamed = 0..0;
        let mut result = Ok(());
        for command in &list.commands {
            result = result.and(self.run(command, list));
        }
        result
    }

    fn run(&mut self, command: &Command, list: &DrawList) -> Result<()> {
        match command {
            &Command::NewPage {
                page,
                size,
                filter,
                target,
            } => {
                self.pages.insert(page, Page::new(size, filter, target)?);
            }
            Command::Upload {
                page,
                corner,
                image,
            } => {
                self.pages
                    .get(page)
                    .inspect(|page| page.upload(*corner, image));
            }
            Command::DropPage(page) => _ = self.pages.remove(page),
            Command::Clear(surface, color) => {
                self.aim_at(surface)?;
                let [red, green, blue, alpha] = color
                    .premultiplied()
                    .map(|channel| f32::from(channel) / 255.0);
                // SAFETY: the context is current.
                unsafe {
                    gl::ClearColor(red, green, blue, alpha);
                    gl::Clear(gl::COLOR_BUFFER_BIT);
                }
            }
            Command::Draw(batch) => self.draw(batch, list)?,
        }
        Ok(())
    }

    fn screen(&self) -> GLuint {
        self.stand_in.as_ref().map_or(0, |page| page.framebuffer)
    }

    /// Returns the map from the surface's pixels to clip space. GL's rows run upwards, so the window
    /// is flipped; a target is not, which leaves its top row first, as in any other texture.
    fn aim_at(&mut self, surface: &Surface) -> Result<Affine2> {
        if surface.page.is_none() && std::mem::replace(&mut self.size, surface.size) != surface.size
        {
            self.stand_in = None;
        }
        if self.hidden && self.stand_in.is_none() {
            self.stand_in = Some(Page::new(self.size, Filter::Nearest, true)?);
        }
        let target = surface.page.and_then(|page| self.pages.get(&page));
        let [width, height] = surface.size.map(|side| side as GLint);
        let [left, top, right, bottom] = surface.clip.map(|edge| edge as GLint);
        // SAFETY: the context is current.
        unsafe {
            gl::BindFramebuffer(
                gl::FRAMEBUFFER,
                target.map_or(self.screen(), |page| page.framebuffer),
            );
            gl::Viewport(0, 0, width, height);
            gl::Scissor(
                left,
                if target.is_some() {
                    top
                } else {
                    height - bottom
                },
                right - left,
                bottom - top,
            );
        }
        let flip = if target.is_some() {
            Vec2::ONE
        } else {
            vec2(1.0, -1.0)
        };
        Ok(Affine2::from_translation(-flip)
            * Affine2::from_scale(2.0 * flip / vec2(width as f32, height as f32)))
    }

    fn draw(&mut self, batch: &Batch, list: &DrawList) -> Result<()> {
        let transform = (self.aim_at(&batch.surface)? * batch.transform).to_cols_array();
        let program = match &batch.shader {
            Some((shader, uniforms)) => self
                .programs
                .activate_custom(shader, &list.uniforms[uniforms.clone()])?,
            None => self.programs.activate_plain(batch.kinds),
        };
        let (texture, size) = self
            .pages
            .get(&batch.page)
            .map_or((0, [1; 2]), |page| (page.texture, page.size));
        // SAFETY: the context is current; the matrix has six floats; the upload is a slice with its
        // own size; and the indices are those of the buffer bound in `new`.
        unsafe {
            gl::BindTexture(gl::TEXTURE_2D, texture);
            let source = if batch.multiply {
                gl::DST_COLOR
            } else {
                gl::ONE
            };
            gl::BlendFuncSeparate(
                source,
                gl::ONE_MINUS_SRC_ALPHA,
                gl::ONE,
                gl::ONE_MINUS_SRC_ALPHA,
            );
            gl::UniformMatrix3x2fv(
                program.location("tierce_transform"),
                1,
                gl::FALSE,
                transform.as_ptr(),
            );
            gl::Uniform1f(
                program.location("tierce_pixel"),
                batch.transform.matrix2.determinant().abs().sqrt().recip(),
            );
            gl::Uniform2f(
                program.location("tierce_texel"),
                1.0 / size[0] as f32,
                1.0 / size[1] as f32,
            );
            let mut next = batch.quads.start;
            while next < batch.quads.end {
                if !self.streamed.contains(&next) {
                    self.streamed = next..list.quads.len().min(next + self.capacity);
                    let quads: &[Quad] = &list.quads[self.streamed.clone()];
                    gl::BufferData(
                        gl::TEXTURE_BUFFER,
                        size_of_val(quads) as isize,
                        quads.as_ptr().cast(),
                        gl::STREAM_DRAW,
                    );
                }
                let (first, count) = (
                    next - self.streamed.start,
                    batch.quads.end.min(self.streamed.end) - next,
                );
                gl::Uniform2i(
                    program.location("tierce_range"),
                    first as GLint,
                    (first + count) as GLint,
                );
                let (indices, instances) = (
                    count.min(QUADS) as GLsizei * 6,
                    count.div_ceil(QUADS) as GLsizei,
                );
                gl::DrawElementsInstanced(
                    gl::TRIANGLES,
                    indices,
                    gl::UNSIGNED_SHORT,
                    null(),
                    instances,
                );
                next += count;
            }
        }
        Ok(())
    }

    /// The frame that was last rendered, before it is swapped.
    pub fn read(&self) -> Result<Image> {
        let [width, height] = self.size;
        let mut image = Image::from_fn(width, height, |_, _| Color::BLACK)?;
        // SAFETY: the context is current, and the image has width × height pixels of four bytes.
        unsafe {
            gl::BindFramebuffer(gl::FRAMEBUFFER, self.screen());
            let pixels = image.pixels.as_mut_ptr().cast();
            gl::ReadPixels(
                0,
                0,
                width as GLsizei,
                height as GLsizei,
                gl::RGBA,
                gl::UNSIGNED_BYTE,
                pixels,
            );
        }
        image.pixels = image
            .pixels
            .rchunks(width as usize)
            .flatten()
            .map(|&[r, g, b, _]| [r, g, b, 255])
            .collect();
        Ok(image)
    }
}

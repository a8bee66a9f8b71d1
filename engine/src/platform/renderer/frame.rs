//! Runs a frame's commands in order, and reads the result back.

use super::instances::bind_new_indices;
use super::page::Page;
use super::program_cache::ProgramCache;
use super::projection::{Projection, is_flipped};
use super::records::{RecordFormat, RecordTexture};
use super::stream::Stream;
use crate::graphics::{Batch, Color, Command, DrawList, Image, QuadSource, Surface};
use crate::platform::gl;
use bytemuck::cast_slice;
use glam::{Vec2, vec2};
use std::collections::BTreeMap;
use tierce_core::{Error, ErrorKind, Result};

/// The framebuffer that is a visible window's own.
const WINDOW_FRAMEBUFFER: u32 = 0;

pub(crate) struct Renderer {
    programs: ProgramCache,
    quads: Stream,
    poses: Stream,
    /// The quads of sprite layers, by id.
    layers: BTreeMap<u64, RecordTexture>,
    /// By id.
    pages: BTreeMap<u64, Page>,
    is_hidden: bool,
    /// Takes the window's place when it is hidden, since a hidden window owns no pixels.
    hidden_screen: Option<Page>,
    /// The window's size in the last frame.
    screen_size: [u32; 2],
}

impl Renderer {
    pub fn new(is_hidden: bool) -> Result<Self> {
        // SAFETY: the context is current.
        unsafe {
            gl::Enable(gl::BLEND);
            gl::Enable(gl::SCISSOR_TEST);
        }
        bind_new_indices();
        Ok(Self {
            quads: Stream::new(RecordFormat::QUAD),
            poses: Stream::new(RecordFormat::POSE),
            layers: BTreeMap::new(),
            programs: ProgramCache::new()?,
            pages: BTreeMap::new(),
            is_hidden,
            hidden_screen: None,
            screen_size: [1, 1],
        })
    }

    /// Goes on past an error, so that no upload is lost, and returns the first.
    pub fn render(&mut self, list: &DrawList) -> Result<()> {
        self.quads.begin_frame();
        self.poses.begin_frame();
        let mut outcome = Ok(());
        for command in &list.commands {
            let result = self.run(command, list);
            if outcome.is_ok() {
                outcome = result;
            }
        }
        // The frame may have ended in a target or a clip. macOS swaps nothing unless the window is
        // bound, and overlays and capture tools take the viewport to be the window's.
        let whole_window = Surface::unclipped(None, self.screen_size);
        outcome.and(self.bind_surface(&whole_window))
    }

    fn run(&mut self, command: &Command, list: &DrawList) -> Result<()> {
        match command {
            Command::NewPage {
                page,
                size,
                is_target,
            } => {
                self.pages.insert(*page, Page::new(*size, *is_target)?);
            }
            Command::Upload {
                page,
                corner,
                image,
            } => {
                if let Some(page) = self.pages.get_mut(page) {
                    page.upload(*corner, image);
                }
            }
            Command::DropPage(page) => {
                self.pages.remove(page);
            }
            Command::NewLayer { layer, capacity } => {
                // The old copy goes first, so that it is not drawn if there is no room for the new.
                self.layers.remove(layer);
                let texture = RecordTexture::new(RecordFormat::QUAD, *capacity)?;
                self.layers.insert(*layer, texture);
            }
            Command::UploadLayer {
                layer,
                first,
                quads,
            } => {
                if let Some(texture) = self.layers.get(layer) {
                    texture.write(*first, cast_slice(&list.layer_quads[quads.clone()]));
                }
            }
            Command::DropLayer(layer) => {
                self.layers.remove(layer);
            }
            Command::Clear(surface, color) => self.clear(surface, *color)?,
            Command::Draw(batch) => self.draw(batch, list)?,
        }
        Ok(())
    }

    fn clear(&mut self, surface: &Surface, color: Color) -> Result<()> {
        self.bind_surface(surface)?;
        let channels = color.premultiplied();
        let [red, green, blue, alpha] = channels.map(|channel| f32::from(channel) / 255.0);
        // SAFETY: the context is current.
        unsafe {
            gl::ClearColor(red, green, blue, alpha);
            gl::Clear(gl::COLOR_BUFFER_BIT);
        }
        Ok(())
    }

    fn draw(&mut self, batch: &Batch, list: &DrawList) -> Result<()> {
        let state = &batch.state;
        self.bind_surface(&state.surface)?;
        set_blending(state.multiply);

        let program = match &state.effect {
            Some(effect) => {
                let uniforms = &list.uniforms[effect.uniforms.clone()];
                self.programs
                    .activate_custom(&effect.shader, uniforms, batch.has_mipmaps())?
            }
            None => self.programs.activate_built_in(batch)?,
        };
        program.set_projection(&Projection::new(state));
        program.set_additive(batch.source.additive());

        let page_size = match self.pages.get_mut(&batch.page.id()) {
            Some(page) => {
                page.bind(batch.page.filter());
                as_vec2(page.size)
            }
            None => {
                Page::unbind();
                Vec2::ONE
            }
        };
        program.set_page_size(page_size);

        let range = batch.range.clone();
        match batch.source {
            QuadSource::Quads => self.quads.draw(cast_slice(&list.quads), range, program),
            QuadSource::Crowd(look) => {
                program.set_look(look, page_size);
                self.poses.draw(cast_slice(&list.poses), range, program)
            }
            QuadSource::Layer { layer, .. } => {
                let Some(texture) = self.layers.get(&layer) else {
                    let cause = "a layer cannot be drawn, since the GPU had no room for it";
                    return Err(Error::new(ErrorKind::Platform, cause));
                };
                texture.bind();
                for run in &list.layer_runs[range] {
                    program.draw(run.clone());
                }
                Ok(())
            }
        }
    }

    /// Makes this surface, inside its clip, what is drawn into.
    fn bind_surface(&mut self, surface: &Surface) -> Result<()> {
        let framebuffer = match surface.page {
            Some(page) => self.target_framebuffer(page)?,
            None => {
                self.resize_screen(surface.size)?;
                self.screen_framebuffer()
            }
        };
        let [width, height] = surface.size;
        let clip = surface.clip;
        let first_row = if is_flipped(surface) {
            height - clip.bottom
        } else {
            clip.top
        };
        // SAFETY: the context is current.
        unsafe {
            gl::BindFramebuffer(gl::FRAMEBUFFER, framebuffer);
            gl::Viewport(0, 0, width as i32, height as i32);
            gl::Scissor(
                clip.left as i32,
                first_row as i32,
                (clip.right - clip.left) as i32,
                (clip.bottom - clip.top) as i32,
            );
        }
        Ok(())
    }

    /// The framebuffer of a target that is about to be drawn into.
    fn target_framebuffer(&mut self, page: u64) -> Result<u32> {
        match self.pages.get_mut(&page) {
            Some(page) => {
                page.note_change();
                Ok(page.framebuffer)
            }
            None => {
                let cause = "a target cannot be drawn into, since the GPU had no room for it";
                Err(Error::new(ErrorKind::Platform, cause))
            }
        }
    }

    fn resize_screen(&mut self, size: [u32; 2]) -> Result<()> {
        if size != self.screen_size {
            self.screen_size = size;
            self.hidden_screen = None;
        }
        if self.is_hidden && self.hidden_screen.is_none() {
            self.hidden_screen = Some(Page::new(size, true)?);
        }
        Ok(())
    }

    fn screen_framebuffer(&self) -> u32 {
        match &self.hidden_screen {
            Some(page) => page.framebuffer,
            None => WINDOW_FRAMEBUFFER,
        }
    }

    /// The frame that was last rendered, before it is swapped.
    pub fn read(&self) -> Result<Image> {
        let [width, height] = self.screen_size;
        let mut image = Image::for_screenshot(width, height);
        // SAFETY: the context is current, and the image has width × height pixels of four bytes.
        unsafe {
            gl::BindFramebuffer(gl::FRAMEBUFFER, self.screen_framebuffer());
            gl::ReadPixels(
                0,
                0,
                width as i32,
                height as i32,
                gl::RGBA,
                gl::UNSIGNED_BYTE,
                image.pixels.as_mut_ptr().cast(),
            );
        }
        reverse_rows(&mut image.pixels, width as usize);
        // A window is opaque, whatever blending has left in its fourth channel.
        for [_, _, _, alpha] in &mut image.pixels {
            *alpha = u8::MAX;
        }
        Ok(image)
    }
}

/// Colours are premultiplied, so one setting serves both covering and adding.
fn set_blending(multiply: bool) {
    let color_factor = if multiply { gl::DST_COLOR } else { gl::ONE };
    let uncovered = gl::ONE_MINUS_SRC_ALPHA;
    // SAFETY: the context is current.
    unsafe { gl::BlendFuncSeparate(color_factor, uncovered, gl::ONE, uncovered) };
}

fn reverse_rows(pixels: &mut [[u8; 4]], width: usize) {
    let mut rows = pixels.chunks_exact_mut(width);
    while let (Some(top), Some(bottom)) = (rows.next(), rows.next_back()) {
        top.swap_with_slice(bottom);
    }
}

fn as_vec2([width, height]: [u32; 2]) -> Vec2 {
    vec2(width as f32, height as f32)
}

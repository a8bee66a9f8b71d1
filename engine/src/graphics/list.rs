//! The draw list: what a canvas makes and a renderer runs.
//!
//! Everything that is drawn is a *quad*. Quads in a row that need the same settings form a *batch*,
//! which the GPU draws in one call. A *page* is one texture on the GPU, which may hold many of a
//! game's textures.

#![cfg_attr(not(feature = "window"), allow(dead_code))]

use super::color::Color;
use super::filter::FilteredId;
use super::image::Image;
use super::shader::{Shader, Uniform};
use glam::Affine2;
use std::ops::Range;
use std::sync::Arc;

/// One sprite, shape or triangle, as the renderer's `quad.vert` reads it.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Quad {
    /// The centre, the half size and the rotation; or a triangle's first five coordinates.
    pub geometry: [f32; 5],
    /// A sprite's size in texels, 14 bits each; a shape's stroke and glow, 16 bits each; or a
    /// triangle's last coordinate.
    pub extra: u32,
    pub color: [u8; 4],
    /// The kind and the additive flag on top. Below them: a sprite's corner in texels; a shape's
    /// roundness; or a bit for each transparent corner of a triangle.
    pub style: u32,
}

// The shader reads two texels of 16 bytes for each quad, so there must be no padding.
const _: () = assert!(size_of::<Quad>() == 32);

impl Quad {
    /// The kind of a circle, a rectangle or a line. A sprite's kind is zero.
    pub const SHAPE: u32 = 1 << 30;
    /// The kind of a piece of a path.
    pub const TRIANGLE: u32 = 2 << 30;
    /// With premultiplied colour, adding is blending with no opacity, so it needs no batch of its
    /// own.
    pub const ADDITIVE: u32 = 1 << 29;
    /// The bits of each coordinate in a page, which is enough for 0 to 8192.
    pub const TEXEL_BITS: u32 = 14;
}

/// Which kinds of quad a batch holds. A software renderer runs every branch of a shader, so each
/// mixture has a shader of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct QuadKinds {
    pub sprites: bool,
    /// Triangles count as shapes.
    pub shapes: bool,
}

/// The part of a surface that drawing may change, in its pixels. `left` is never past `right`, nor
/// `top` past `bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Clip {
    pub left: u32,
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
}

/// What is drawn into.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Surface {
    /// A target's page, or `None` for the window.
    pub page: Option<u64>,
    pub size: [u32; 2],
    pub clip: Clip,
}

impl Surface {
    pub fn unclipped(page: Option<u64>, size: [u32; 2]) -> Self {
        let [width, height] = size;
        let clip = Clip {
            left: 0,
            top: 0,
            right: width,
            bottom: height,
        };
        Self { page, size, clip }
    }
}

/// A custom shader, with the values that it is given.
#[derive(Clone, Debug)]
pub(crate) struct Effect {
    pub shader: Shader,
    /// Its part of [`DrawList::uniforms`].
    pub uniforms: Range<usize>,
}

/// The settings that a canvas's `with_` methods change. A change of any ends the batch.
#[derive(Clone, Debug, Default)]
pub(crate) struct DrawState {
    pub surface: Surface,
    /// From the quads' coordinates to the surface's pixels.
    pub transform: Affine2,
    pub multiply: bool,
    pub effect: Option<Effect>,
}

impl DrawState {
    /// The surface's pixels for each unit of the quads' coordinates.
    pub fn scale(&self) -> f32 {
        self.transform.matrix2.determinant().abs().sqrt()
    }
}

/// Quads that one call draws.
#[derive(Clone, Debug, Default)]
pub(crate) struct Batch {
    /// Its part of [`DrawList::quads`].
    pub quads: Range<usize>,
    pub kinds: QuadKinds,
    /// The page that its sprites show, or [`FilteredId::NONE`] while it has no sprites.
    pub page: FilteredId,
    pub state: DrawState,
}

/// One step for a renderer.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    NewPage {
        page: u64,
        size: [u32; 2],
        /// Whether it can be drawn into. Such a page starts transparent.
        is_target: bool,
    },
    Upload {
        page: u64,
        corner: [u32; 2],
        image: Arc<Image>,
    },
    DropPage(u64),
    Clear(Surface, Color),
    Draw(Batch),
}

/// One frame. Its buffers are kept from frame to frame.
#[derive(Debug)]
pub(crate) struct DrawList {
    pub quads: Vec<Quad>,
    pub commands: Vec<Command>,
    pub uniforms: Vec<(&'static str, Uniform)>,
}

impl DrawList {
    /// Starts with room for a busy frame, so that few games allocate as their scene fills up.
    pub fn new() -> Self {
        Self {
            quads: Vec::with_capacity(32_768),
            commands: Vec::with_capacity(256),
            uniforms: Vec::with_capacity(64),
        }
    }

    pub fn clear(&mut self) {
        self.quads.clear();
        self.commands.clear();
        self.uniforms.clear();
    }
}

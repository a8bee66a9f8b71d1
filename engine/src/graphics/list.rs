//! The draw list: what a canvas makes and a renderer runs.

#![cfg_attr(not(feature = "window"), allow(dead_code))]

use super::{Color, Filter, Image, Shader, Uniform};
use bytemuck::{Pod, Zeroable};
use glam::Affine2;
use std::{ops::Range, sync::Arc};

/// One sprite, shape or triangle, as `platform/quad.vert` reads it.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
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

impl Quad {
    pub const SHAPE: u32 = 1 << 30;
    pub const TRIANGLE: u32 = 2 << 30;
    /// With premultiplied colour, adding is blending with no opacity, so it needs no batch of its own.
    pub const ADDITIVE: u32 = 1 << 29;
    pub const TEXEL_BITS: u32 = 14;
}

/// What a batch holds. A software renderer runs every branch of a shader, so each has its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Kinds {
    pub sprites: bool,
    pub shapes: bool,
}

/// What is drawn into.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Surface {
    /// `None` for the window.
    pub page: Option<u64>,
    pub size: [u32; 2],
    /// Left, top, right and bottom, in pixels.
    pub clip: [u32; 4],
}

/// Quads that one call draws.
#[derive(Clone, Debug, Default)]
pub(crate) struct Batch {
    pub quads: Range<usize>,
    pub kinds: Kinds,
    /// The texture, or zero while none is needed.
    pub page: u64,
    pub surface: Surface,
    /// From the quads' coordinates to the surface's pixels.
    pub transform: Affine2,
    pub multiply: bool,
    /// With its part of the list's uniforms.
    pub shader: Option<(Shader, Range<usize>)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Command {
    NewPage {
        page: u64,
        size: [u32; 2],
        filter: Filter,
        target: bool,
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

#[derive(Debug, Default)]
pub(crate) struct DrawList {
    pub quads: Vec<Quad>,
    pub commands: Vec<Command>,
    pub uniforms: Vec<(&'static str, Uniform)>,
}

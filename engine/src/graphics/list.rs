//! The draw list: what a canvas makes and a renderer runs.
//!
//! Everything that is drawn is a *quad*. Quads in a row that need the same settings form a *batch*,
//! which the GPU draws in one call. A *page* is one texture on the GPU, which may hold many of a
//! game's textures.
//!
//! A batch's quads come from one of three [`QuadSource`]s.

#![cfg_attr(not(feature = "window"), allow(dead_code))]

use super::color::Color;
use super::filter::{Filter, FilteredId};
use super::image::Image;
use super::shader::{Shader, Uniform};
use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Vec2, vec2};
use std::ops::Range;
use std::sync::Arc;
use tierce_core::math::Rect;

/// The room for layers' quads that is kept when no frame needs it, which is 1 MiB. A large layer
/// needs far more, but only once.
const LAYER_QUADS_KEPT: usize = 32_768;

/// One sprite, shape or triangle, as the renderer's `quad.vert` reads it.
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

    /// Where a sprite is.
    #[inline(always)]
    pub fn pose(&self) -> Pose {
        let [x, y, _, _, rotation] = self.geometry;
        Pose { x, y, rotation }
    }

    /// All else about a sprite.
    #[inline(always)]
    pub fn look(&self) -> Look {
        let [_, _, half_width, half_height, _] = self.geometry;
        Look {
            half_size: pair(half_width.to_bits(), half_height.to_bits()),
            region: pair(self.style, self.extra),
            color: u32::from_ne_bytes(self.color),
        }
    }
}

/// A sprite's centre and rotation, as the renderer's `quad.vert` reads them.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Pose {
    x: f32,
    y: f32,
    rotation: f32,
}

/// A sprite's size, region, tint and blending. Words are paired so that two looks compare quickly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    /// The bits of two floats.
    half_size: u64,
    /// The quad's `style` and `extra`.
    region: u64,
    color: u32,
}

impl Look {
    pub fn half_size(self) -> Vec2 {
        Vec2::from(unpair(self.half_size).map(f32::from_bits))
    }

    /// In the page's texels.
    pub fn region(self) -> Rect {
        let [corner, size] = unpair(self.region).map(unpack_texels);
        Rect {
            min: corner,
            max: corner + size,
        }
    }

    /// With channels from 0 to 1, and no opacity if it is additive.
    pub fn premultiplied_tint(self) -> [f32; 4] {
        let channels = self.color.to_ne_bytes();
        let [red, green, blue, alpha] = channels.map(|channel| f32::from(channel) / 255.0);
        let [style, _] = unpair(self.region);
        let is_additive = style & Quad::ADDITIVE != 0;
        let opacity = if is_additive { 0.0 } else { alpha };
        [red * alpha, green * alpha, blue * alpha, opacity]
    }
}

#[inline(always)]
fn pair(first: u32, second: u32) -> u64 {
    u64::from(first) | (u64::from(second) << u32::BITS)
}

fn unpair(both: u64) -> [u32; 2] {
    [both as u32, (both >> u32::BITS) as u32]
}

fn unpack_texels(bits: u32) -> Vec2 {
    let mask = (1 << Quad::TEXEL_BITS) - 1;
    let x = bits & mask;
    let y = (bits >> Quad::TEXEL_BITS) & mask;
    vec2(x as f32, y as f32)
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

/// Where a batch's quads are.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum QuadSource {
    /// In [`DrawList::quads`].
    #[default]
    Quads,
    /// They are sprites that all have this look, and whose poses are in [`DrawList::poses`].
    Crowd(Look),
    /// On the GPU, in a sprite layer. [`DrawList::layer_runs`] says which of them are drawn, and
    /// each run takes a call.
    Layer { layer: u64, additive: u32 },
}

impl QuadSource {
    /// The additive flag that all of its quads are to be given, or zero.
    pub fn additive(self) -> u32 {
        match self {
            Self::Layer { additive, .. } => additive,
            Self::Quads | Self::Crowd(_) => 0,
        }
    }
}

/// Quads that are drawn with the same settings.
#[derive(Clone, Debug, Default)]
pub(crate) struct Batch {
    pub source: QuadSource,
    /// Its part of the list that its source names.
    pub range: Range<usize>,
    pub kinds: QuadKinds,
    /// The page that its sprites show, or [`FilteredId::NONE`] while it has no sprites.
    pub page: FilteredId,
    pub state: DrawState,
}

impl Batch {
    pub fn has_mipmaps(&self) -> bool {
        self.page.filter() == Filter::Mipmaps
    }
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
    /// Makes room for this many quads of a sprite layer, in place of any that it had.
    NewLayer {
        layer: u64,
        capacity: usize,
    },
    UploadLayer {
        layer: u64,
        /// The index in the layer of the first quad.
        first: usize,
        /// Its part of [`DrawList::layer_quads`].
        quads: Range<usize>,
    },
    DropLayer(u64),
    Clear(Surface, Color),
    Draw(Batch),
}

/// One frame. Its buffers are kept from frame to frame.
#[derive(Debug)]
pub(crate) struct DrawList {
    pub quads: Vec<Quad>,
    pub poses: Vec<Pose>,
    /// The quads that are uploaded to sprite layers.
    pub layer_quads: Vec<Quad>,
    /// Ranges of indices in sprite layers.
    pub layer_runs: Vec<Range<usize>>,
    pub commands: Vec<Command>,
    pub uniforms: Vec<(&'static str, Uniform)>,
    /// Whether a batch was left out because it showed the target that it was drawn into.
    pub has_feedback: bool,
}

impl DrawList {
    /// Starts with room for a busy frame, so that few games allocate as their scene fills up.
    pub fn new() -> Self {
        Self {
            quads: Vec::with_capacity(32_768),
            poses: Vec::with_capacity(32_768),
            layer_quads: Vec::new(),
            layer_runs: Vec::with_capacity(1024),
            commands: Vec::with_capacity(256),
            uniforms: Vec::with_capacity(64),
            has_feedback: false,
        }
    }

    pub fn clear(&mut self) {
        if self.layer_quads.is_empty() {
            self.layer_quads.shrink_to(LAYER_QUADS_KEPT);
        }
        self.quads.clear();
        self.poses.clear();
        self.layer_quads.clear();
        self.layer_runs.clear();
        self.commands.clear();
        self.uniforms.clear();
        self.has_feedback = false;
    }

    /// Adds the command that draws a batch, unless GL leaves its result undefined.
    pub fn push_batch(&mut self, batch: Batch) {
        if batch.state.surface.page == Some(batch.page.id()) {
            self.has_feedback = true;
        } else {
            self.commands.push(Command::Draw(batch));
        }
    }
}

//! The canvas's state, and how draws are gathered into batches.

use super::list::{Batch, Command, DrawList, Kinds, Quad, Surface};
use super::{
    Camera, Color, Filter, Layout, Shader, Sprite, Target, Uniform, atlas::Atlas, text::TextCache,
};
use crate::sim::math::Rect;
use crate::{Error, Result};
use glam::{Affine2, Vec2, vec2};

/// How colours combine with what is under them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blend {
    /// Covers it, as far as it is opaque.
    #[default]
    Alpha,
    /// Brightens it, like light.
    Add,
    /// Darkens it, like a tinted glass.
    Multiply,
}

/// What a frame is drawn on. Things appear in the order in which they are drawn.
///
/// Sprites, shapes and text all share batches, and drawing one makes no GL call and allocates
/// nothing. The `with_` methods change a setting for the length of a closure, and nest.
pub struct Canvas {
    pub(crate) list: DrawList,
    /// The settings, and the batch that is being gathered with them.
    pub(super) batch: Batch,
    /// [`Quad::ADDITIVE`] or zero.
    pub(super) additive: u32,
    pub(super) atlas: Atlas,
    pub(super) text: TextCache,
    size: Vec2,
    pub(crate) tick_fraction: f32,
    pub(crate) software: bool,
    /// If it is set, every text of this frame is added to it, a line each, for tests to read.
    pub(crate) text_log: Option<String>,
    /// For post-processing, by depth of nesting.
    layers: Vec<Target>,
    depth: usize,
    misuse: Option<Error>,
}

impl Canvas {
    pub(crate) fn new() -> Self {
        Self {
            list: DrawList::default(),
            batch: Batch::default(),
            additive: 0,
            atlas: Atlas::new(),
            text: TextCache::default(),
            size: Vec2::ONE,
            tick_fraction: 1.0,
            software: false,
            text_log: None,
            layers: Vec::new(),
            depth: 0,
            misuse: None,
        }
    }

    /// Replaces the draw list with a frame's. A renderer must see every list, for its uploads.
    pub(crate) fn frame(
        &mut self,
        layout: Layout,
        pixels: [u32; 2],
        draw: impl FnOnce(&mut Self),
    ) -> Result<()> {
        if let Some(log) = &mut self.text_log {
            log.clear();
        }
        self.list.quads.clear();
        self.list.commands.clear();
        self.list.uniforms.clear();
        self.text.sweep();
        self.atlas.sweep(&mut self.list.commands);
        let surface = Surface {
            page: None,
            size: pixels,
            clip: [0, 0, pixels[0], pixels[1]],
        };
        self.batch = Batch {
            surface,
            transform: layout.transform(pixels),
            ..Batch::default()
        };
        self.size = layout.size();
        self.clear(Color::BLACK);
        self.with_clip(self.bounds(), draw);
        self.misuse.take().map_or(Ok(()), Err)
    }

    /// The logical size; inside [`with_target`](Self::with_target), the target's.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// The rectangle from the origin to [`size`](Self::size).
    pub fn bounds(&self) -> Rect {
        Rect {
            min: Vec2::ZERO,
            max: self.size,
        }
    }

    /// Real pixels for each unit, with the window's scale and any cameras.
    pub fn scale(&self) -> f32 {
        self.batch.transform.matrix2.determinant().abs().sqrt()
    }

    /// Where this frame lies between the tick before last (0) and the last (1). Draw moving things
    /// at `previous.lerp(current, fraction)` to be smooth under smooth pacing and in slow motion.
    pub fn tick_fraction(&self) -> f32 {
        self.tick_fraction
    }

    /// Whether this is a window whose OpenGL runs on the CPU, so that effects should be scaled down.
    pub fn is_slow(&self) -> bool {
        self.software
    }

    /// Sets every pixel inside the clip to this colour. Each frame starts black.
    pub fn clear(&mut self, color: Color) {
        self.flush();
        self.list
            .commands
            .push(Command::Clear(self.batch.surface, color));
    }

    /// Draws with another way of blending. Only `Multiply` starts a new batch.
    pub fn with_blend(&mut self, blend: Blend, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(
            &mut self.additive,
            if blend == Blend::Add {
                Quad::ADDITIVE
            } else {
                0
            },
        );
        match blend == Blend::Multiply {
            multiply if multiply == self.batch.multiply => draw(self),
            multiply => self.with(|batch| batch.multiply = multiply, draw),
        }
        self.additive = outer;
    }

    /// Draws through a camera.
    pub fn with_camera(&mut self, camera: Camera, draw: impl FnOnce(&mut Self)) {
        self.with(|batch| batch.transform *= camera.transform(), draw);
    }

    /// Draws only inside a rectangle; under a turned camera, inside its bounding box.
    pub fn with_clip(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let corners = [
            area.min,
            vec2(area.max.x, area.min.y),
            area.max,
            vec2(area.min.x, area.max.y),
        ];
        let corners = corners.map(|corner| self.batch.transform.transform_point2(corner).round());
        let min = corners.into_iter().fold(Vec2::INFINITY, Vec2::min);
        let max = corners.into_iter().fold(Vec2::NEG_INFINITY, Vec2::max);
        let [left, top, right, bottom] = self.batch.surface.clip;
        let (left, top) = (
            (min.x as u32).clamp(left, right),
            (min.y as u32).clamp(top, bottom),
        );
        let clip = [
            left,
            top,
            (max.x as u32).clamp(left, right),
            (max.y as u32).clamp(top, bottom),
        ];
        self.with(|batch| batch.surface.clip = clip, draw);
    }

    /// Draws into a target, in its pixels and with no camera or clip. Drawing the target's own
    /// texture there is an error.
    pub fn with_target(&mut self, target: &Target, draw: impl FnOnce(&mut Self)) {
        let surface = self.surface_of(target);
        let outer = std::mem::replace(&mut self.size, target.texture().size());
        self.with(
            |batch| (batch.surface, batch.transform) = (surface, Affine2::IDENTITY),
            draw,
        );
        self.size = outer;
    }

    /// Draws with a shader, given these values: `&[("time", 1.5.into())]`. A name that the shader
    /// lacks, or a value of another type than it declares, is an error.
    pub fn with_shader(
        &mut self,
        shader: &Shader,
        uniforms: &[(&'static str, Uniform)],
        draw: impl FnOnce(&mut Self),
    ) {
        let start = self.list.uniforms.len();
        self.list.uniforms.extend(uniforms);
        self.with(
            |batch| batch.shader = Some((shader.clone(), start..start + uniforms.len())),
            draw,
        );
    }

    /// Draws into a layer as large and as sharp as the canvas, then draws that layer with a shader.
    pub fn post_process(
        &mut self,
        shader: &Shader,
        uniforms: &[(&'static str, Uniform)],
        draw: impl FnOnce(&mut Self),
    ) {
        let axes = self.batch.transform.matrix2;
        let wanted = (self.size * vec2(axes.x_axis.length(), axes.y_axis.length())).round();
        let wanted = wanted.max(Vec2::ONE).min(Vec2::splat(8192.0));
        if self
            .layers
            .get(self.depth)
            .is_none_or(|layer| layer.texture().size() != wanted)
        {
            self.layers.truncate(self.depth);
            self.layers.extend(Target::new(
                wanted.x as u32,
                wanted.y as u32,
                Filter::Linear,
            ));
        }
        let layer = self.layers[self.depth].clone();
        let (surface, transform) = (
            self.surface_of(&layer),
            Affine2::from_scale(wanted / self.size),
        );
        self.depth += 1;
        self.with(
            |batch| (batch.surface, batch.transform) = (surface, transform),
            |canvas| {
                canvas.clear(Color::CLEAR);
                draw(canvas);
            },
        );
        self.depth -= 1;
        let whole = Sprite::at(Vec2::ZERO).size(self.size);
        self.with_shader(shader, uniforms, |canvas| {
            canvas.sprite(layer.texture(), whole)
        });
    }

    fn surface_of(&mut self, target: &Target) -> Surface {
        let place = self.atlas.place(target.texture(), &mut self.list.commands);
        Surface {
            page: Some(place.page),
            size: place.size,
            clip: [0, 0, place.size[0], place.size[1]],
        }
    }

    fn with(&mut self, change: impl FnOnce(&mut Batch), draw: impl FnOnce(&mut Self)) {
        self.flush();
        let outer = self.batch.clone();
        change(&mut self.batch);
        draw(self);
        self.flush();
        self.batch = Batch {
            quads: self.batch.quads.clone(),
            ..outer
        };
    }

    /// Makes the batch one that can take sprites from this page.
    #[cold]
    pub(super) fn use_page(&mut self, page: u64) {
        // A few shapes, such as a label's background, may share the slower shader with sprites.
        const MOST_SHARING: usize = 64;
        if self.batch.page != 0 || self.list.quads.len() - self.batch.quads.start > MOST_SHARING {
            self.flush();
        }
        (self.batch.page, self.batch.kinds.sprites) = (page, true);
    }

    #[inline]
    pub(super) fn push_shape(&mut self, quad: Quad) {
        if !self.batch.kinds.shapes {
            self.start_shapes();
        }
        self.list.quads.push(Quad {
            style: quad.style | self.additive,
            ..quad
        });
    }

    #[cold]
    fn start_shapes(&mut self) {
        // Spares a crowd of sprites the slower shader.
        const MOST_SHARING: usize = 256;
        if self.list.quads.len() - self.batch.quads.start > MOST_SHARING {
            self.flush();
        }
        self.batch.kinds.shapes = true;
    }

    fn flush(&mut self) {
        let end = self.list.quads.len();
        self.batch.quads.end = end;
        if self.batch.surface.page == Some(self.batch.page) {
            self.misuse = Some(Error::invalid(
                "a target was drawn into itself; draw it into a second target",
            ));
        } else if !self.batch.quads.is_empty() {
            self.list.commands.push(Command::Draw(self.batch.clone()));
        }
        (self.batch.quads, self.batch.kinds, self.batch.page) = (end..end, Kinds::default(), 0);
    }
}

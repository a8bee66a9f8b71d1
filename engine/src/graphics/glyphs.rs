//! Glyphs as textures, made at the size at which they are shown.

use super::{Color, Image, Texture, font::Face};
use glam::{Vec2, vec2};
use std::collections::BTreeMap;
use swash::scale::{Render, ScaleContext, Source};

/// Past this many the cache starts afresh, so text that keeps changing size cannot fill the GPU.
const MOST_GLYPHS: usize = 4000;
/// A larger glyph is left out: it comes from a damaged font, and could take seconds to fill.
const MOST_EMS: f32 = 16.0;

#[derive(Default)]
pub(super) struct Glyphs {
    scaler: ScaleContext,
    /// By face, glyph and size: the texture, and its corner as seen from the pen.
    made: BTreeMap<(u64, u16, u16), Option<(Texture, Vec2)>>,
}

impl Glyphs {
    pub fn get(&mut self, face: &Face, glyph: u16, pixels_per_em: u16) -> Option<&(Texture, Vec2)> {
        let make = || {
            let mut scaler = self
                .scaler
                .builder(face.font())
                .size(pixels_per_em.into())
                .build();
            let bounds = scaler.scale_outline(glyph)?.bounds();
            if bounds.width().max(bounds.height()) > MOST_EMS * f32::from(pixels_per_em) {
                return None;
            }
            let mask = Render::new(&[Source::Outline]).render(&mut scaler, glyph)?;
            let (width, height) = (mask.placement.width, mask.placement.height);
            // A clear border keeps the edges smooth when the text is turned.
            let image = Image::from_fn(width + 2, height + 2, |x, y| {
                let inside = (1..=width).contains(&x) && (1..=height).contains(&y);
                let cover = if inside {
                    mask.data[((y - 1) * width + x - 1) as usize]
                } else {
                    0
                };
                Color::from_bytes([255, 255, 255, cover])
            });
            let corner = vec2(mask.placement.left as f32, -mask.placement.top as f32) - 1.0;
            Some((Texture::new(image.ok()?), corner))
        };
        self.made
            .entry((face.key.value(), glyph, pixels_per_em))
            .or_insert_with(make)
            .as_ref()
    }

    pub fn sweep(&mut self) {
        if self.made.len() > MOST_GLYPHS {
            self.made.clear();
        }
    }
}

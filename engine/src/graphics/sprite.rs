//! Drawing textures.

use super::{Canvas, Color, Texture, atlas::Place, list::Quad};
use crate::sim::math::Rect;
use glam::{Vec2, vec2};

/// Where and how a texture is drawn. A bare position converts to [`Sprite::at`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    position: Vec2,
    origin: Vec2,
    size: Option<Vec2>,
    scale: Vec2,
    flip: Vec2,
    rotation: f32,
    region: Option<Rect>,
    tint: Color,
}

impl Sprite {
    /// With its top left corner here.
    #[inline]
    pub fn at(position: Vec2) -> Self {
        let (origin, scale, flip) = (Vec2::ZERO, Vec2::ONE, Vec2::ONE);
        Self {
            position,
            origin,
            size: None,
            scale,
            flip,
            rotation: 0.0,
            region: None,
            tint: Color::WHITE,
        }
    }

    /// With its centre here. Turning around the centre costs the CPU nothing.
    #[inline]
    pub fn centered(position: Vec2) -> Self {
        Self::at(position).origin(Vec2::splat(0.5))
    }

    /// Which point of it is at the position, and is turned around: `(0, 0)` is the top left corner
    /// and `(1, 1)` the bottom right.
    #[must_use]
    #[inline]
    pub fn origin(self, origin: Vec2) -> Self {
        Self { origin, ..self }
    }

    /// Its size on the canvas, instead of its size in pixels.
    #[must_use]
    #[inline]
    pub fn size(self, size: Vec2) -> Self {
        Self {
            size: Some(size),
            ..self
        }
    }

    /// Multiplies its size.
    #[must_use]
    #[inline]
    pub fn scale(self, scale: f32) -> Self {
        Self {
            scale: self.scale * scale,
            ..self
        }
    }

    /// Turns it clockwise, in radians.
    #[must_use]
    #[inline]
    pub fn rotation(self, rotation: f32) -> Self {
        Self { rotation, ..self }
    }

    /// Mirrors it in place: left to right, top to bottom, or both.
    #[must_use]
    #[inline]
    pub fn flip(self, horizontally: bool, vertically: bool) -> Self {
        Self {
            flip: Vec2::from([horizontally, vertically].map(|flip| if flip { -1.0 } else { 1.0 })),
            ..self
        }
    }

    /// Shows only this part of the texture, in whole pixels. Nothing outside it bleeds in.
    #[must_use]
    #[inline]
    pub fn region(self, region: Rect) -> Self {
        Self {
            region: Some(region),
            ..self
        }
    }

    /// Multiplies its colours and opacity.
    #[must_use]
    #[inline]
    pub fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    #[inline(always)]
    fn quad(self, place: Place, additive: u32) -> Quad {
        let ([mut x, mut y], [mut width, mut height]) = (place.corner, place.size);
        if let Some(region) = self.region {
            let (left, top) = (
                (region.min.x as u32).min(width),
                (region.min.y as u32).min(height),
            );
            width = (region.max.x as u32).clamp(left, width) - left;
            height = (region.max.y as u32).clamp(top, height) - top;
            (x, y) = (x + left, y + top);
        }
        let size = self
            .size
            .unwrap_or(vec2(width as i32 as f32, height as i32 as f32))
            * self.scale;
        let mut center = self.position;
        if self.origin != Vec2::splat(0.5) {
            let offset = (0.5 - self.origin) * size;
            center += if self.rotation == 0.0 {
                offset
            } else {
                Vec2::from_angle(self.rotation).rotate(offset)
            };
        }
        let half = size * self.flip * 0.5;
        Quad {
            geometry: [center.x, center.y, half.x, half.y, self.rotation],
            extra: width | height << Quad::TEXEL_BITS,
            color: self.tint.to_bytes(),
            style: x | y << Quad::TEXEL_BITS | additive,
        }
    }
}

impl From<Vec2> for Sprite {
    #[inline]
    fn from(position: Vec2) -> Self {
        Self::at(position)
    }
}

impl Canvas {
    /// Draws a texture.
    #[inline(always)]
    pub fn sprite(&mut self, texture: &Texture, sprite: impl Into<Sprite>) {
        let place = self.prepare(texture);
        self.list
            .quads
            .push(sprite.into().quad(place, self.additive));
    }

    /// Draws a texture many times, faster than one call each.
    #[inline]
    pub fn sprites(&mut self, texture: &Texture, sprites: impl IntoIterator<Item = Sprite>) {
        let (place, additive) = (self.prepare(texture), self.additive);
        self.list.quads.extend(
            sprites
                .into_iter()
                .map(|sprite| sprite.quad(place, additive)),
        );
    }

    #[inline(always)]
    fn prepare(&mut self, texture: &Texture) -> Place {
        let place = self.atlas.place(texture, &mut self.list.commands);
        if place.page != self.batch.page {
            self.use_page(place.page);
        }
        place
    }
}

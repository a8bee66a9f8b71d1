//! Drawing textures.
//!
//! A game may draw 100,000 sprites a frame, so all of this is inlined into its loop, where the
//! compiler removes the options that the game does not use.

use super::atlas::Placement;
use super::canvas::Canvas;
use super::color::Color;
use super::list::Quad;
use super::texture::Texture;
use glam::{Vec2, vec2};
use tierce_core::math::Rect;

/// The origin that is a sprite's centre.
const CENTER: Vec2 = Vec2::splat(0.5);

/// Where and how a texture is drawn. A bare position converts to [`Sprite::at`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    position: Vec2,
    origin: Vec2,
    size: Option<Vec2>,
    scale: Vec2,
    /// -1 along an axis that is mirrored, and 1 along one that is not.
    flip: Vec2,
    rotation: f32,
    region: Option<Rect>,
    tint: Color,
}

impl Sprite {
    /// With its top left corner here.
    #[inline]
    pub fn at(position: Vec2) -> Self {
        Self {
            position,
            origin: Vec2::ZERO,
            size: None,
            scale: Vec2::ONE,
            flip: Vec2::ONE,
            rotation: 0.0,
            region: None,
            tint: Color::WHITE,
        }
    }

    /// With its centre here. Turning around the centre costs the CPU nothing.
    #[inline]
    pub fn centered(position: Vec2) -> Self {
        Self::at(position).origin(CENTER)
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
    pub fn size(mut self, size: Vec2) -> Self {
        self.size = Some(size);
        self
    }

    /// Multiplies its size.
    #[must_use]
    #[inline]
    pub fn scale(mut self, scale: f32) -> Self {
        self.scale *= scale;
        self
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
    pub fn flip(mut self, horizontally: bool, vertically: bool) -> Self {
        self.flip.x = if horizontally { -1.0 } else { 1.0 };
        self.flip.y = if vertically { -1.0 } else { 1.0 };
        self
    }

    /// Shows only this part of the texture, in whole pixels. Nothing outside it bleeds in, and a
    /// region that holds none of the texture's pixels draws nothing.
    #[must_use]
    #[inline]
    pub fn region(mut self, region: Rect) -> Self {
        self.region = Some(region);
        self
    }

    /// Multiplies its colours and opacity.
    #[must_use]
    #[inline]
    pub fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    #[inline(always)]
    pub(super) fn quad(mut self, mut placement: Placement, additive: u32) -> Quad {
        if let Some(region) = self.region {
            placement = crop(placement, region);
            // Stretched to a size, an empty region would show the texels beside it.
            if placement.size[0] == 0 || placement.size[1] == 0 {
                self.size = None;
            }
        }
        let [left, top] = placement.corner;
        let [width, height] = placement.size;
        // A signed number converts to a float in one instruction, and an unsigned one does not.
        let natural_size = vec2(width as i32 as f32, height as i32 as f32);
        let size = self.size.unwrap_or(natural_size) * self.scale;
        let center = self.center(size);
        let half_size = size * self.flip * 0.5;
        Quad {
            geometry: [center.x, center.y, half_size.x, half_size.y, self.rotation],
            extra: width | (height << Quad::TEXEL_BITS),
            color: self.tint.to_bytes(),
            style: left | (top << Quad::TEXEL_BITS) | additive,
        }
    }

    /// Where its centre is, which is what the GPU turns it around.
    #[inline(always)]
    fn center(self, size: Vec2) -> Vec2 {
        if self.origin == CENTER {
            return self.position;
        }
        let offset = (CENTER - self.origin) * size;
        if self.rotation == 0.0 {
            return self.position + offset;
        }
        self.position + Vec2::from_angle(self.rotation).rotate(offset)
    }
}

impl From<Vec2> for Sprite {
    #[inline]
    fn from(position: Vec2) -> Self {
        Self::at(position)
    }
}

/// The part of a placed texture that is inside `region`.
#[inline(always)]
fn crop(whole: Placement, region: Rect) -> Placement {
    let [x, y] = whole.corner;
    let [width, height] = whole.size;
    let left = (region.min.x as u32).min(width);
    let top = (region.min.y as u32).min(height);
    let right = (region.max.x as u32).clamp(left, width);
    let bottom = (region.max.y as u32).clamp(top, height);
    Placement {
        page: whole.page,
        corner: [x + left, y + top],
        size: [right - left, bottom - top],
    }
}

impl Canvas {
    /// Draws a texture.
    #[inline(always)]
    pub fn sprite(&mut self, texture: &Texture, sprite: impl Into<Sprite>) {
        let placement = self.prepare_sprites(texture);
        let quad = sprite.into().quad(placement, self.additive);
        self.push_sprite(quad);
    }

    /// Draws a texture many times, faster than one call each.
    ///
    /// Either way, a long run of sprites that differ only in position and rotation is cheaper than
    /// one whose sizes, regions or tints vary.
    #[inline]
    pub fn sprites(&mut self, texture: &Texture, sprites: impl IntoIterator<Item = Sprite>) {
        let placement = self.prepare_sprites(texture);
        let additive = self.additive;
        let quads = sprites
            .into_iter()
            .map(|sprite| sprite.quad(placement, additive));
        self.push_sprites(quads);
    }

    /// Finds the texture, and makes the batch one that can show it.
    #[inline(always)]
    fn prepare_sprites(&mut self, texture: &Texture) -> Placement {
        let placement = self.atlas.place(texture, &mut self.list.commands);
        if placement.page != self.batch.page {
            self.start_sprites(placement.page);
        }
        placement
    }
}

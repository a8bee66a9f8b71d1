//! Draws what is not kept on the GPU: a map's objects and pictures.

use super::sprites::{Turn, art_at, piece_sprite, tile_sprite, tint_of};
use super::textures::Textures;
use crate::graphics::{Canvas, Color, Sprite};
use crate::maps::data::{Art, Piece};
use crate::maps::geometry::rect_at;
use crate::maps::layer::Layer;
use crate::maps::object::Object;
use tierce_core::math::{Vec2, vec2};

/// Enough to cover a screen of 4K with a picture of 8 by 8 pixels. Without a limit, a tiny picture
/// or a distant camera would stall the frame.
const MOST_REPEATS: u32 = 1 << 17;

/// Lasts for one call of the renderer.
pub(super) struct Painter<'a> {
    pub textures: &'a Textures,
    pub milliseconds: u64,
    repeats_left: u32,
}

impl<'a> Painter<'a> {
    pub fn new(textures: &'a Textures, milliseconds: u64) -> Self {
        Self {
            textures,
            milliseconds,
            repeats_left: MOST_REPEATS,
        }
    }

    /// Draws an object's tile or box, moved by `shift` from its place in its own level.
    pub fn object(&self, canvas: &mut Canvas, object: Object, shift: Vec2) {
        let data = object.data;
        let tint = tint_of(object.layer).fade(data.opacity.unwrap_or(1.0));
        let layer = Layer {
            map: object.map,
            data: object.layer,
        };
        if data.has_icon {
            let color = object.color().unwrap_or(Color::WHITE);
            let [.., alpha] = tint.to_bytes();
            let opacity = f32::from(alpha) / 255.0;
            let sprite = Sprite::at(data.area.min + shift).size(data.area.size());
            canvas.sprite(&self.textures.placeholder, sprite.tint(color.fade(opacity)));
        }
        for piece in &data.pieces {
            self.sprite(
                canvas,
                layer,
                piece.art,
                piece_sprite(piece, shift).tint(tint),
            );
        }
        if let Some(tile) = object.tile()
            && data.pieces.is_empty()
        {
            let turn = Turn {
                pivot: data.position + shift,
                degrees: data.degrees,
            };
            let area = rect_at(data.area.min + shift, data.area.size());
            let art = art_at(tile.data, self.milliseconds);
            let sprite = tile_sprite(tile, area, turn);
            self.sprite(canvas, layer, art, sprite.tint(tint));
        }
    }

    /// Draws a layer's picture, as often as it takes to fill the view where it repeats.
    pub fn picture(&mut self, canvas: &mut Canvas, layer: Layer, picture: &Piece) {
        // A placeholder for scenery would only obscure the tiles.
        if !self.textures.has(picture.art) {
            return;
        }
        let view = canvas.visible_area();
        let step = picture.area.size();
        let mut first = ((view.min - picture.area.min) / step).floor();
        let mut counts = ((view.max - picture.area.min) / step).ceil() - first;
        for axis in 0..2 {
            if !layer.data.repeats[axis] {
                first[axis] = 0.0;
                counts[axis] = 1.0;
            }
        }

        let columns = counts.x as u32;
        let copies = columns.saturating_mul(counts.y as u32);
        // One copy is always drawn, so that other layers cannot use up a plain picture's share.
        let copies = copies.min(self.repeats_left.max(1));
        self.repeats_left = self.repeats_left.saturating_sub(copies);
        for copy in 0..copies {
            let place = first + vec2((copy % columns) as f32, (copy / columns) as f32);
            let sprite = piece_sprite(picture, place * step).tint(tint_of(layer.data));
            self.sprite(canvas, layer, picture.art, sprite);
        }
    }

    fn sprite(&self, canvas: &mut Canvas, layer: Layer, art: Art, sprite: Sprite) {
        let (texture, shown) = self.textures.show(layer, art, sprite);
        canvas.sprite(texture, shown);
    }
}

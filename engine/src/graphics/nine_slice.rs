//! Panels of any size from one small picture.
//!
//! The picture is cut into three columns and three rows. Each axis is laid out by itself as a list of
//! *pieces*, and a sprite is drawn wherever a piece of one axis crosses a piece of the other.

use super::canvas::Canvas;
use super::color::Color;
use super::sprite::Sprite;
use super::texture::Texture;
use glam::{Vec2, vec2};
use tierce_core::math::Rect;

/// Tiles are stretched rather than be more than this many along a side, which bounds the work.
const MOST_TILES: f32 = 256.0;
/// Edges are rounded to this many steps a unit. Sums of such numbers are exact, so two pieces agree
/// to the last bit on where they meet.
const STEPS_PER_UNIT: f32 = 64.0;

/// A picture whose corners keep their size while its edges and its centre fill any rectangle, as for
/// a button or a window. [`Canvas::nine_slice`] draws it.
#[derive(Clone, Debug)]
pub struct NineSlice {
    texture: Texture,
    center: Rect,
    region: Option<Rect>,
    scale: f32,
    tint: Color,
    is_tiled: bool,
}

impl NineSlice {
    /// A panel whose `center` is this part of the texture, in whole pixels. What lies around that is
    /// its edges and corners.
    pub fn new(texture: &Texture, center: Rect) -> Self {
        Self {
            texture: texture.clone(),
            center,
            region: None,
            scale: 1.0,
            tint: Color::WHITE,
            is_tiled: false,
        }
    }

    /// Uses only this part of the texture. The centre is still measured from the texture's corner.
    #[must_use]
    pub fn region(mut self, region: Rect) -> Self {
        self.region = Some(region);
        self
    }

    /// Repeats the edges and the centre instead of stretching them. The last tile is cut short.
    #[must_use]
    pub fn tiled(mut self) -> Self {
        self.is_tiled = true;
        self
    }

    /// Draws each pixel of the corners and the tiles this many units wide.
    #[must_use]
    pub fn scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// Multiplies its colours and opacity.
    #[must_use]
    pub fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// The two axes of the panel when it fills `area`.
    fn axes(&self, area: Rect) -> [Axis; 2] {
        let whole = Rect {
            min: Vec2::ZERO,
            max: self.texture.size(),
        };
        let region = inside(self.region.unwrap_or(whole), whole);
        let center = inside(self.center, region);
        // Corners that do not fit shrink, and keep their proportions.
        let corners = region.size() - center.size();
        let scale = self.scale.min((area.size() / corners).min_element());
        let before = (center.min - region.min) * scale;
        let after = (region.max - center.max) * scale;

        let texels = [region.min, center.min, center.max, region.max];
        let places = [area.min, area.min + before, area.max - after, area.max];
        [0, 1].map(|axis| Axis {
            texels: texels.map(|point| point[axis]),
            places: places.map(|point| point[axis]),
            tile_scale: if self.is_tiled { Some(scale) } else { None },
        })
    }
}

/// The part of a rectangle that is inside another, in whole pixels.
fn inside(rect: Rect, outer: Rect) -> Rect {
    let min = rect.min.floor().max(outer.min).min(outer.max);
    let max = rect.max.floor().max(min).min(outer.max);
    Rect { min, max }
}

/// A stretch of the texture, and the stretch of the canvas that shows it.
#[derive(Clone, Copy)]
struct Piece {
    texels: [f32; 2],
    places: [f32; 2],
}

#[derive(Clone, Copy)]
struct Axis {
    /// The four lines that cut the texture.
    texels: [f32; 4],
    /// Where those lines are on the canvas.
    places: [f32; 4],
    /// The size of a tile's pixel, or `None` if the middle is stretched.
    tile_scale: Option<f32>,
}

impl Axis {
    fn pieces(self) -> impl Iterator<Item = Piece> {
        let [first, middle, last] = [0, 1, 2].map(|index| Piece {
            texels: [self.texels[index], self.texels[index + 1]],
            places: [self.places[index], self.places[index + 1]],
        });
        let tiles = middle.tiles(self.tile_scale);
        [first].into_iter().chain(tiles).chain([last])
    }
}

impl Piece {
    /// Cuts it into tiles whose pixels have this size. With no size it is one tile.
    fn tiles(self, scale: Option<f32>) -> impl Iterator<Item = Self> {
        let [first_texel, last_texel] = self.texels;
        let [start, end] = self.places;
        let tile_texels = (last_texel - first_texel).max(1.0);
        // A region holds whole pixels, so the pixels are stretched a little to fill the length.
        let all_texels = match scale {
            Some(scale) => ((end - start) / scale).round(),
            None => tile_texels,
        };
        let all_texels = all_texels.clamp(1.0, tile_texels * MOST_TILES);
        let place = move |texels: f32| {
            let share = texels / all_texels;
            start * (1.0 - share) + end * share
        };
        let count = (all_texels / tile_texels).ceil() as u32;
        (0..count).map(move |tile| {
            let before = tile as f32 * tile_texels;
            let texels = tile_texels.min(all_texels - before);
            Self {
                texels: [first_texel, first_texel + texels],
                places: [place(before), place(before + texels)],
            }
        })
    }
}

impl Canvas {
    /// Draws a panel that fills a rectangle. In one too small for its corners, the corners shrink.
    pub fn nine_slice(&mut self, panel: &NineSlice, area: Rect) {
        // This is false for NaN too.
        let has_size = area.size().cmpgt(Vec2::ZERO).all() && panel.scale > 0.0;
        if !has_size {
            return;
        }
        let [columns, rows] = panel.axes(area);
        for row in rows.pieces() {
            for column in columns.pieces() {
                let [min, max] = [0, 1].map(|end| vec2(column.texels[end], row.texels[end]));
                let [start, end] = [0, 1].map(|end| {
                    let place = vec2(column.places[end], row.places[end]);
                    (place * STEPS_PER_UNIT).round() / STEPS_PER_UNIT
                });
                if start.cmplt(end).all() {
                    let sprite = Sprite::at(start).size(end - start).tint(panel.tint);
                    self.sprite(&panel.texture, sprite.region(Rect { min, max }));
                }
            }
        }
    }
}

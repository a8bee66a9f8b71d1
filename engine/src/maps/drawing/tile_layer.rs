//! A layer's tiles as sprites that stay on the GPU. Their positions leave out the level's own.

use super::sprites::{Turn, art_at, tile_sprite, tint_of};
use super::textures::Textures;
use crate::graphics::{Sprite, SpriteLayer};
use crate::maps::data::{Art, TileRef};
use crate::maps::geometry::rect_at;
use crate::maps::layer::Layer;
use crate::maps::tile::Tile;
use std::collections::BTreeMap;
use tierce_core::math::{IVec2, Rect, ivec2, vec2};

#[derive(Default)]
pub(super) struct TileLayer {
    pub sprites: SpriteLayer,
    /// By the tile's place in the map's tiles.
    animations: BTreeMap<usize, Animation>,
}

/// All the places in a layer that show one animated tile.
#[derive(Default)]
struct Animation {
    shown: Art,
    /// Each sprite by its index in the layer.
    sprites: Vec<(usize, Sprite)>,
}

impl TileLayer {
    pub fn new(layer: Layer, textures: &Textures) -> Self {
        let mut built = Self::default();
        let tint = tint_of(layer.data);
        for placed in &layer.data.placed_tiles {
            let Some(tile) = Tile::find(layer.map, placed.tile) else {
                continue;
            };
            let top_left = layer.data.offset + placed.top_left.as_vec2();
            let area = rect_at(top_left, tile.region().size());
            let faded = tint.fade(f32::from(placed.opacity) / 255.0);
            let sprite = tile_sprite(tile, area, Turn::default()).tint(faded);
            built.push(layer, tile, sprite, textures);
        }
        if !layer.data.placed_tiles.is_empty() {
            return built;
        }

        for (position, reference) in cells_in_drawing_order(layer) {
            let Some(tile) = Tile::find(layer.map, TileRef(reference)) else {
                continue;
            };
            let top_left = layer.data.offset + position.as_vec2() * layer.cell_size();
            let area = area_in_cell(tile, rect_at(top_left, layer.cell_size()));
            let sprite = tile_sprite(tile, area, Turn::default()).tint(tint);
            built.push(layer, tile, sprite, textures);
        }
        built
    }

    fn push(&mut self, layer: Layer, tile: Tile, sprite: Sprite, textures: &Textures) {
        let art = tile.data.art;
        let (texture, shown) = textures.show(layer, art, sprite);
        // A map has no more tiles than a layer holds.
        let Ok(index) = self.sprites.push(texture, shown) else {
            return;
        };
        if let Some(tile_index) = tile.reference.index()
            && !tile.data.frames.is_empty()
        {
            let animation = self.animations.entry(tile_index).or_default();
            animation.shown = art;
            animation.sprites.push((index, sprite));
        }
    }

    /// Brings the animated tiles to the frames that they show at this time.
    pub fn animate(&mut self, layer: Layer, milliseconds: u64, textures: &Textures) {
        for (&tile_index, animation) in &mut self.animations {
            let art = art_at(&layer.map.tiles[tile_index], milliseconds);
            if art == animation.shown {
                continue;
            }
            animation.shown = art;
            for &(index, sprite) in &animation.sprites {
                let (texture, shown) = textures.show(layer, art, sprite);
                let changed = self.sprites.set(index, texture, shown);
                debug_assert!(changed.is_ok(), "the index came from the layer");
            }
        }
    }
}

/// The order decides which of two tiles that reach out of their cells is in front.
fn cells_in_drawing_order(layer: Layer) -> Vec<(IVec2, u32)> {
    let mut cells: Vec<_> = layer.data.tiles.iter().collect();
    let [across, down] = layer.map.drawn_backwards;
    if across || down {
        let direction = ivec2(if across { -1 } else { 1 }, if down { -1 } else { 1 });
        cells.sort_by_key(|(cell, _)| (cell.y * direction.y, cell.x * direction.x));
    }
    cells
}

/// A tile of another size than its cell shares the cell's bottom left corner.
fn area_in_cell(tile: Tile, cell: Rect) -> Rect {
    if tile.map.tilesets[tile.data.tileset as usize].fits_cells {
        return cell;
    }
    let size = tile.region().size();
    rect_at(vec2(cell.min.x, cell.max.y - size.y), size)
}

//! A layer's tiles as sprites that stay on the GPU.

use super::sprites::{Turn, art_at, tile_sprite, tint_of};
use crate::graphics::{Sprite, SpriteLayer, Texture};
use crate::maps::data::{Art, MapData, TileRef};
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
    /// `textures` has an entry for each of the map's pictures.
    pub fn new(layer: Layer, textures: &[Option<Texture>]) -> Self {
        let mut built = Self::default();
        let tint = tint_of(layer.data);
        for placed in &layer.data.placed_tiles {
            let Some(tile) = Tile::find(layer.map, placed.tile) else {
                continue;
            };
            let top_left = layer.offset() + placed.top_left.as_vec2();
            let area = rect_at(top_left, tile.region().size());
            let faded = tint.fade(f32::from(placed.opacity) / 255.0);
            let sprite = tile_sprite(tile, area, Turn::default()).tint(faded);
            built.push(tile, sprite, textures);
        }
        if !layer.data.placed_tiles.is_empty() {
            return built;
        }

        for (position, reference) in cells_in_drawing_order(layer) {
            let Some(tile) = Tile::find(layer.map, TileRef(reference)) else {
                continue;
            };
            let area = area_in_cell(tile, layer.cell(position).rect());
            let sprite = tile_sprite(tile, area, Turn::default()).tint(tint);
            built.push(tile, sprite, textures);
        }
        built
    }

    fn push(&mut self, tile: Tile, sprite: Sprite, textures: &[Option<Texture>]) {
        let art = tile.data.art;
        let Some(texture) = &textures[art.picture as usize] else {
            return;
        };
        // A map has no more tiles than a layer holds.
        let Ok(index) = self.sprites.push(texture, sprite.region(art.rect())) else {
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
    pub fn animate(&mut self, map: &MapData, milliseconds: u64, textures: &[Option<Texture>]) {
        for (&tile_index, animation) in &mut self.animations {
            let art = art_at(&map.tiles[tile_index], milliseconds);
            if art == animation.shown {
                continue;
            }
            animation.shown = art;
            for &(index, sprite) in &animation.sprites {
                let changed = match &textures[art.picture as usize] {
                    Some(texture) => self.sprites.set(index, texture, sprite.region(art.rect())),
                    None => self.sprites.hide(index),
                };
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

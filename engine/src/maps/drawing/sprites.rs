//! The sprite that shows a tile, and the frame that an animated tile is at.

use crate::graphics::{Color, Sprite};
use crate::maps::data::{Art, LayerData, Piece, TileData};
use crate::maps::geometry::turned;
use crate::maps::tile::Tile;
use std::f32::consts::FRAC_PI_2;
use tierce_core::math::{Rect, Vec2};

/// An object's rotation.
#[derive(Clone, Copy, Default)]
pub(super) struct Turn {
    pub pivot: Vec2,
    pub degrees: f32,
}

/// A tile that fills an area, as Tiled places it. The sprite has no region yet.
pub(super) fn tile_sprite(tile: Tile, area: Rect, turn: Turn) -> Sprite {
    let tileset = &tile.map.tilesets[tile.data.tileset as usize];
    let natural_size = tile.region().size().max(Vec2::ONE);
    let mut scale = area.size() / natural_size;
    if tileset.keeps_aspect {
        scale = Vec2::splat(scale.min_element());
    }

    let mut center = area.center() + tileset.offset * scale;
    let mut rotation = turn.degrees.to_radians();
    let mut flip_x = tile.is_flipped_horizontally();
    let mut flip_y = tile.is_flipped_vertically();
    if tile.is_flipped_diagonally() {
        // Swapping x and y is a flip and a quarter turn. The bottom left corner stays in its place.
        rotation += FRAC_PI_2;
        flip_x = tile.is_flipped_vertically();
        flip_y = !tile.is_flipped_horizontally();
        center += (area.size().y - area.size().x) / 2.0;
    }
    Sprite::centered(turned(center, turn.pivot, turn.degrees))
        .size(natural_size * scale)
        .rotation(rotation)
        .flip(flip_x, flip_y)
}

/// The sprite has no region yet.
pub(super) fn piece_sprite(piece: &Piece, shift: Vec2) -> Sprite {
    Sprite::at(piece.area.min + shift).size(piece.area.size())
}

pub(super) fn tint_of(layer: &LayerData) -> Color {
    layer.tint.map_or(Color::WHITE, Color::from_bytes)
}

/// What a tile shows this long after the run began.
pub(super) fn art_at(tile: &TileData, milliseconds: u64) -> Art {
    let mut remaining = milliseconds;
    let loops = tile.frames.iter().all(|frame| frame.milliseconds > 0);
    if loops && !tile.frames.is_empty() {
        let lengths = tile.frames.iter().map(|frame| frame.milliseconds);
        remaining %= lengths.map(u64::from).sum::<u64>();
    }
    for frame in &tile.frames {
        let length = u64::from(frame.milliseconds);
        if remaining < length || length == 0 {
            return frame.art;
        }
        remaining -= length;
    }
    tile.art
}

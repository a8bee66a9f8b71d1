//! What holds of every map, whether it came from an editor or from a stranger's replay.
//!
//! The accessors and the drawing rely on it. A limit may be raised but never lowered, or stored
//! replays would no longer open.

use super::cells::FARTHEST_CELL;
use super::model::{Art, LayerData, MapData, ObjectData, Piece, ShapeData, TileData, TileRef};
use tierce_core::math::{IVec2, Rect, Vec2};
use tierce_core::{Error, ErrorKind, Result};
use twox_hash::XxHash3_64;

/// In all of a map's layers. It is what one sprite layer holds, and about what fits in a replay.
pub const MOST_TILES: usize = 2048 * 2048;
/// Each layer costs a frame at least one batch.
pub const MOST_LAYERS: usize = 4096;
/// Each becomes a texture.
const MOST_PICTURES: usize = 8192;
/// Each is a copy, even of a file that is loaded already.
const MOST_KEYED_PICTURES: usize = 256;
/// A tile's frames are searched whenever it is drawn.
const MOST_FRAMES: usize = 1024;
/// No picture has a longer side.
const LARGEST_CELL: i32 = 8192;
/// Far beyond any level, and small enough that a product of two numbers is still finite.
const LARGEST_NUMBER: f32 = 1e11;

impl MapData {
    /// Checks a map that is complete, and gives it its fingerprint.
    pub fn seal(mut self) -> Result<Self> {
        self.check()?;
        let bytes = serde_json::to_vec(&self).map_err(Error::invalid)?;
        self.fingerprint = XxHash3_64::oneshot(&bytes);
        Ok(self)
    }

    fn check(&self) -> Result<()> {
        check_count(self.layers.len(), MOST_LAYERS, "layers")?;
        check_count(self.pictures.len(), MOST_PICTURES, "pictures")?;
        let keyed = self
            .pictures
            .iter()
            .filter(|picture| picture.transparent.is_some());
        check_count(
            keyed.count(),
            MOST_KEYED_PICTURES,
            "pictures with a transparent colour",
        )?;
        check_rect(self.bounds)?;
        check_points(&[self.world_position])?;
        for picture in &self.pictures {
            check_path(&picture.path)?;
        }
        for tileset in &self.tilesets {
            check_points(&[tileset.offset])?;
        }
        for tile in &self.tiles {
            self.check_tile(tile)?;
        }

        let mut tiles = 0;
        for layer in &self.layers {
            self.check_layer(layer).map_err(|error| {
                let cause = format!("in the layer {:?}, {}", layer.name, error.cause());
                Error::new(error.kind(), cause)
            })?;
            tiles += layer.tiles.iter().count().max(layer.placed_tiles.len());
        }
        check_count(tiles, MOST_TILES, "tiles")
    }

    fn check_tile(&self, tile: &TileData) -> Result<()> {
        if tile.tileset as usize >= self.tilesets.len() {
            return Err(Error::invalid("a tile's tileset is missing"));
        }
        check_count(tile.frames.len(), MOST_FRAMES, "frames in one animation")?;
        for frame in &tile.frames {
            self.check_art(frame.art)?;
        }
        check_points(&tile.outline)?;
        self.check_art(tile.art)
    }

    fn check_layer(&self, layer: &LayerData) -> Result<()> {
        let IVec2 { x, y } = layer.cell_size;
        let allowed = 1..=LARGEST_CELL;
        if !allowed.contains(&x) || !allowed.contains(&y) {
            return Err(Error::invalid(format_args!(
                "cells are {x}×{y} pixels; each side must be from 1 to {LARGEST_CELL}"
            )));
        }
        if !layer.tiles.is_valid() || !layer.integers.is_valid() {
            return Err(Error::invalid(format_args!(
                "cells are out of order, or more than {FARTHEST_CELL} cells from the origin"
            )));
        }
        check_points(&[layer.offset, layer.parallax_lag, layer.parallax_origin])?;
        check_number(layer.scale.unwrap_or_default())?;
        check_rect(layer.clip.unwrap_or_default())?;

        for (_, tile) in layer.tiles.iter() {
            self.check_reference(TileRef(tile))?;
        }
        for placed in &layer.placed_tiles {
            self.check_reference(placed.tile)?;
        }
        for object in &layer.objects {
            self.check_object(object)?;
        }
        self.check_pieces(layer.picture.as_slice())
    }

    fn check_object(&self, object: &ObjectData) -> Result<()> {
        check_points(&[object.position])?;
        check_rect(object.area)?;
        check_number(object.degrees)?;
        check_number(object.opacity.unwrap_or_default())?;
        if let ShapeData::Polygon(points) | ShapeData::Polyline(points) = &object.shape {
            check_points(points)?;
        }
        self.check_reference(object.tile)?;
        self.check_pieces(&object.pieces)
    }

    fn check_pieces(&self, pieces: &[Piece]) -> Result<()> {
        for piece in pieces {
            self.check_art(piece.art)?;
            check_rect(piece.area)?;
        }
        Ok(())
    }

    fn check_reference(&self, tile: TileRef) -> Result<()> {
        if tile.index().is_some_and(|index| index >= self.tiles.len()) {
            return Err(Error::invalid("a tile is missing"));
        }
        Ok(())
    }

    fn check_art(&self, art: Art) -> Result<()> {
        if art.picture as usize >= self.pictures.len() {
            return Err(Error::invalid("a picture is missing"));
        }
        Ok(())
    }
}

fn check_count(count: usize, most: usize, things: &str) -> Result<()> {
    if count > most {
        let cause = format!("it has {count} {things}, and the limit is {most}");
        return Err(Error::new(ErrorKind::Limit, cause));
    }
    Ok(())
}

/// Watching a replay must not read files outside the game's assets.
fn check_path(path: &str) -> Result<()> {
    let is_plain = path.split('/').all(|part| !matches!(part, "" | "." | ".."));
    if !is_plain || path.contains(['\\', ':']) {
        let cause = format!("the picture {path:?} is not a path in the assets folder");
        return Err(Error::invalid(cause));
    }
    Ok(())
}

fn check_rect(rect: Rect) -> Result<()> {
    check_points(&[rect.min, rect.max])
}

fn check_points(points: &[Vec2]) -> Result<()> {
    for point in points {
        check_number(point.x)?;
        check_number(point.y)?;
    }
    Ok(())
}

fn check_number(number: f32) -> Result<()> {
    if number.is_nan() || number.abs() > LARGEST_NUMBER {
        let cause = format!("a position, a size or a factor is {number:e}, which is out of range");
        return Err(Error::invalid(cause));
    }
    Ok(())
}

//! Turns a cel into RGBA pixels: follows its link, inflates it, and lays out its tiles.

use super::document::{Document, damaged};
use crate::graphics::image::grey_to_rgba;
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::layer::LayerFlags;
use aseprite_loader::binary::chunks::tileset::TilesetChunk;
use aseprite_loader::binary::color_depth::ColorDepth;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use std::borrow::Cow;
use tierce_core::{Error, Result};

/// The only size of a tile's number that Aseprite writes.
const BYTES_PER_TILE: usize = 4;
const CLEAR: [u8; 4] = [0; 4];

/// A rectangle of pixels, the top row first.
pub(super) struct Pixels {
    pub width: usize,
    pub colors: Vec<[u8; 4]>,
}

/// The bits of a tile's number in a tilemap.
#[derive(Clone, Copy)]
struct TileMasks {
    id: u32,
    flip_x: u32,
    flip_y: u32,
    swap_axes: u32,
}

/// What one layer shows in one frame.
pub(super) struct Cel<'a> {
    document: &'a Document<'a>,
    frame: usize,
    layer: usize,
    /// Its own, or that of the cel which it is linked to.
    content: &'a CelContent<'a>,
}

impl<'a> Cel<'a> {
    pub fn new(document: &'a Document, frame: usize, chunk: &'a CelChunk) -> Result<Self> {
        let layer = usize::from(chunk.layer_index);
        let mut content = &chunk.content;
        if let CelContent::LinkedCel { frame_position } = *content {
            let source = document.frames.get(usize::from(frame_position));
            match source.and_then(|frame| frame.cels.get(&layer)) {
                Some(linked) => content = &linked.content,
                None => return Err(damaged("a cel is linked to one that does not exist")),
            }
        }
        Ok(Self {
            document,
            frame,
            layer,
            content,
        })
    }

    /// How many pixels [`pixels`](Self::pixels) would unpack. Check it first.
    pub fn cost(&self) -> Result<u64> {
        match *self.content {
            CelContent::Image(ref image) => Ok(area(image.width, image.height)),
            CelContent::CompressedTilemap { width, height, .. } => {
                let tileset = self.tileset()?;
                let tiles = area(width, height) + u64::from(tileset.number_of_tiles);
                Ok(tiles.saturating_mul(area(tileset.width, tileset.height)))
            }
            _ => Err(damaged("a cel is of an unknown kind")),
        }
    }

    pub fn pixels(&self) -> Result<Pixels> {
        match *self.content {
            CelContent::Image(ref image) => {
                let count = area(image.width, image.height) as usize;
                Ok(Pixels {
                    width: image.width.into(),
                    colors: self.colors(image.data, image.compressed, count)?,
                })
            }
            CelContent::CompressedTilemap {
                width,
                height,
                bitmask_tile_id,
                bitmask_x_flip,
                bitmask_y_flip,
                bitmask_diagonal_flip,
                data,
                ..
            } => {
                // The parser gives each of the two flips the name of the other.
                let masks = TileMasks {
                    id: bitmask_tile_id,
                    flip_x: bitmask_y_flip,
                    flip_y: bitmask_x_flip,
                    swap_axes: bitmask_diagonal_flip,
                };
                let tiles = unpack(data, true, area(width, height) as usize * BYTES_PER_TILE)?;
                self.lay_tiles(tiles.as_chunks().0, width.into(), masks)
            }
            _ => Err(damaged("a cel is of an unknown kind")),
        }
    }

    fn tileset(&self) -> Result<&'a TilesetChunk<'a>> {
        let id = self.document.layers[self.layer].tileset_index;
        match id.and_then(|id| self.document.tilesets.get(&id)) {
            Some(tileset) if area(tileset.width, tileset.height) > 0 => Ok(tileset),
            _ => Err(damaged("a tilemap has no tileset")),
        }
    }

    fn lay_tiles(&self, tiles: &[[u8; 4]], columns: usize, masks: TileMasks) -> Result<Pixels> {
        let tileset = self.tileset()?;
        let Some(packed) = &tileset.tiles else {
            let name = tileset.name;
            let cause = format!("its tileset {name:?} is in another file; store it in this one");
            return Err(Error::invalid(cause));
        };
        let tile_width = usize::from(tileset.width);
        let tile_height = usize::from(tileset.height);
        let tile_area = tile_width * tile_height;
        let count = tileset.number_of_tiles as usize * tile_area;
        let pictures = self.colors(packed.data, true, count)?;

        let width = columns * tile_width;
        let mut colors = vec![CLEAR; tiles.len() * tile_area];
        for (index, &bytes) in tiles.iter().enumerate() {
            let tile = u32::from_le_bytes(bytes);
            let id = (tile & masks.id) as usize;
            let Some(picture) = pictures.chunks_exact(tile_area).nth(id) else {
                continue;
            };
            let left = index % columns * tile_width;
            let top = index / columns * tile_height;
            for y in 0..tile_height {
                for x in 0..tile_width {
                    let [from_x, from_y] = masks.source(tile, [x, y], [tile_width, tile_height]);
                    if from_x < tile_width && from_y < tile_height {
                        colors[(top + y) * width + left + x] =
                            picture[from_y * tile_width + from_x];
                    }
                }
            }
        }
        Ok(Pixels { width, colors })
    }

    /// This many pixels in the file's colour mode, as RGBA.
    fn colors(&self, data: &[u8], is_compressed: bool, count: usize) -> Result<Vec<[u8; 4]>> {
        let header = &self.document.header;
        match header.color_depth {
            ColorDepth::Rgba => {
                let bytes = unpack(data, is_compressed, count * 4)?;
                Ok(bytes.as_chunks().0.to_vec())
            }
            ColorDepth::Grayscale => Ok(grey_to_rgba(&unpack(data, is_compressed, count * 2)?)),
            ColorDepth::Indexed => {
                let mut palette = self.document.frames[self.frame].palette.colors;
                let flags = &self.document.layers[self.layer].flags;
                if !flags.contains(LayerFlags::BACKGROUND) {
                    palette[usize::from(header.transparent_index)] = CLEAR;
                }
                let indices = unpack(data, is_compressed, count)?;
                let look_up = |&index: &u8| palette[usize::from(index)];
                Ok(indices.iter().map(look_up).collect())
            }
            ColorDepth::Unknown(bits) => Err(damaged(format_args!("it has {bits} bits a pixel"))),
        }
    }
}

impl TileMasks {
    /// Which pixel of its picture a tile of this size shows at a place.
    fn source(self, tile: u32, place: [usize; 2], size: [usize; 2]) -> [usize; 2] {
        let [mut x, mut y] = place;
        let [width, height] = size;
        if tile & self.flip_x != 0 {
            x = width - 1 - x;
        }
        if tile & self.flip_y != 0 {
            y = height - 1 - y;
        }
        if tile & self.swap_axes != 0 {
            return [y, x];
        }
        [x, y]
    }
}

fn area(width: u16, height: u16) -> u64 {
    u64::from(width) * u64::from(height)
}

/// Exactly this many bytes.
fn unpack(data: &[u8], is_compressed: bool, length: usize) -> Result<Cow<'_, [u8]>> {
    let bytes = if is_compressed {
        let inflated = decompress_to_vec_zlib_with_limit(data, length);
        inflated.ok().map(Cow::Owned)
    } else {
        data.get(..length).map(Cow::Borrowed)
    };
    match bytes {
        Some(bytes) if bytes.len() == length => Ok(bytes),
        _ => Err(damaged("the pixels of a cel cannot be read")),
    }
}

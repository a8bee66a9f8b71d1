//! Walks a file's frames and chunks, and keeps what a picture depends on. Pixels stay compressed.

use super::palette::Palette;
use crate::graphics::image::Image;
use aseprite_loader::binary::chunk_type::{ChunkType, parse_chunk_type};
use aseprite_loader::binary::chunks::cel::{CelChunk, parse_cel_chunk};
use aseprite_loader::binary::chunks::layer::{LayerChunk, parse_layer_chunk};
use aseprite_loader::binary::chunks::slice::{SliceChunk, parse_slice_chunk};
use aseprite_loader::binary::chunks::tags::{Tag, parse_tags_chunk};
use aseprite_loader::binary::chunks::tileset::{TilesetChunk, parse_tileset_chunk};
use aseprite_loader::binary::errors::ParseResult;
use aseprite_loader::binary::header::{Header, parse_header};
use aseprite_loader::binary::scalars::{dword, word};
use std::collections::BTreeMap;
use std::fmt::Display;
use tierce_core::{Error, ErrorKind, Result};

/// Far more than anyone draws. The two together bound the work of flattening.
const MOST_FRAMES: usize = 4096;
const MOST_LAYERS: usize = 1024;
/// A frame or a chunk starts with its size, which counts these bytes too.
const SIZE_BYTES: usize = 4;
/// After a frame's size come its magic number, a count of chunks, its duration, and a longer count.
const FRAME_HEADER_BYTES: usize = 12;
const FRAME_MAGIC: u16 = 0xf1fa;

pub(super) struct Frame<'a> {
    pub milliseconds: u16,
    /// By the layer's index.
    pub cels: BTreeMap<usize, CelChunk<'a>>,
    pub palette: Palette,
}

pub(super) struct Document<'a> {
    pub header: Header,
    /// From the bottom up. A group comes before what it holds.
    pub layers: Vec<LayerChunk<'a>>,
    /// At least one.
    pub frames: Vec<Frame<'a>>,
    pub tags: Vec<Tag<'a>>,
    pub slices: Vec<SliceChunk<'a>>,
    /// By id.
    pub tilesets: BTreeMap<u32, TilesetChunk<'a>>,
}

impl<'a> Document<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        let (mut rest, header) = parsed(parse_header(bytes), "its header")?;
        Image::check_size(header.width.into(), header.height.into())?;
        if header.frames == 0 {
            return Err(damaged("it has no frames"));
        }
        check_count(header.frames.into(), MOST_FRAMES, "frames")?;

        let mut document = Self {
            header,
            layers: Vec::new(),
            frames: Vec::new(),
            tags: Vec::new(),
            slices: Vec::new(),
            tilesets: BTreeMap::new(),
        };
        for _ in 0..header.frames {
            let frame = document.read_frame(take_sized(&mut rest)?)?;
            document.frames.push(frame);
        }
        check_count(document.layers.len(), MOST_LAYERS, "layers")?;
        Ok(document)
    }

    fn read_frame(&mut self, bytes: &'a [u8]) -> Result<Frame<'a>> {
        let (rest, magic) = parsed(word(bytes), "a frame")?;
        let (rest, _chunk_count) = parsed(word(rest), "a frame")?;
        let (_, milliseconds) = parsed(word(rest), "a frame")?;
        if magic != FRAME_MAGIC || bytes.len() < FRAME_HEADER_BYTES {
            return Err(damaged("a frame cannot be read"));
        }
        let mut frame = Frame {
            milliseconds,
            cels: BTreeMap::new(),
            palette: match self.frames.last() {
                Some(last) => last.palette.clone(),
                None => Palette::new(),
            },
        };
        let mut chunks = &bytes[FRAME_HEADER_BYTES..];
        while !chunks.is_empty() {
            self.read_chunk(take_sized(&mut chunks)?, &mut frame)?;
        }
        Ok(frame)
    }

    fn read_chunk(&mut self, bytes: &'a [u8], frame: &mut Frame<'a>) -> Result<()> {
        let (body, kind) = parsed(parse_chunk_type(bytes), "a chunk")?;
        match kind {
            Ok(ChunkType::Layer) => {
                let (_, layer) = parsed(parse_layer_chunk(body), "a layer")?;
                self.layers.push(layer);
            }
            Ok(ChunkType::Cel) => {
                let (_, cel) = parsed(parse_cel_chunk(body), "a cel")?;
                frame.cels.insert(cel.layer_index.into(), cel);
            }
            Ok(ChunkType::Tags) => {
                let (_, chunk) = parsed(parse_tags_chunk(body), "a tag")?;
                self.tags.extend(chunk.tags);
            }
            Ok(ChunkType::Slice) => {
                let (_, slice) = parsed(parse_slice_chunk(body), "a slice")?;
                self.slices.push(slice);
            }
            Ok(ChunkType::Tileset) => {
                let (_, tileset) = parsed(parse_tileset_chunk(body), "a tileset")?;
                self.tilesets.insert(tileset.id, tileset);
            }
            Ok(ChunkType::Palette) => {
                parsed(frame.palette.read(body), "its palette")?;
            }
            Ok(ChunkType::Palette0004) => {
                parsed(frame.palette.read_opaque(body, u8::MAX), "its palette")?;
            }
            Ok(ChunkType::Palette0011) => {
                let six_bits = u8::MAX >> 2;
                parsed(frame.palette.read_opaque(body, six_bits), "its palette")?;
            }
            _ => {}
        }
        Ok(())
    }

    /// How many pixels a frame has.
    pub fn area(&self) -> u64 {
        u64::from(self.header.width) * u64::from(self.header.height)
    }
}

/// Takes a frame or a chunk off the front, and returns it without its size.
fn take_sized<'a>(rest: &mut &'a [u8]) -> Result<&'a [u8]> {
    let cut_short = || damaged("it is cut short");
    let (_, size) = dword(rest).map_err(|_| cut_short())?;
    let body = rest.get(SIZE_BYTES..size as usize).ok_or_else(cut_short)?;
    *rest = &rest[size as usize..];
    Ok(body)
}

fn parsed<'a, T>(result: ParseResult<'a, T>, what: &str) -> Result<(&'a [u8], T)> {
    result.map_err(|_| damaged(format_args!("{what} cannot be read")))
}

fn check_count(count: usize, most: usize, what: &str) -> Result<()> {
    if count > most {
        let cause = format!("it has {count} {what}; the most is {most}");
        return Err(Error::new(ErrorKind::Limit, cause));
    }
    Ok(())
}

pub(super) fn damaged(cause: impl Display) -> Error {
    Error::invalid(format_args!("it is not a valid Aseprite file: {cause}"))
}

/// The error for a name that the file lacks, with those of its kind that the file has.
pub(super) fn no_such<'a>(kind: &str, name: &str, names: impl Iterator<Item = &'a str>) -> Error {
    let quoted: Vec<String> = names.map(|name| format!("{name:?}")).collect();
    if quoted.is_empty() {
        return Error::invalid(format_args!("it has no {kind} {name:?}, nor any other"));
    }
    let list = quoted.join(", ");
    Error::invalid(format_args!(
        "it has no {kind} {name:?}; its {kind}s are {list}"
    ))
}

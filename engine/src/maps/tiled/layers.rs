//! Turns Tiled's tree of layers into a map's list of them.

use super::layer_data::unpack;
use super::objects::{Sources, convert_object};
use super::properties::convert_properties;
use super::raw::{RawChunk, RawData, RawLayer, RawMap};
use crate::maps::data::{BlendMode, Cells, LayerData, LayerKind, Picture, Piece};
use crate::maps::data::{MOST_LAYERS, MOST_TILES};
use crate::maps::geometry::rect_at;
use crate::maps::reading::{Budget, parse_color, resolve, unsupported, within};
use tierce_core::math::{IVec2, Vec2, ivec2, vec2};
use tierce_core::{Error, Result};

/// In all layers, empty cells included. It is sixteen layers of 2048 by 2048.
const MOST_CELLS: u64 = 1 << 26;

/// Each member of a group keeps the group's name.
const LONGEST_GROUP_PATH: usize = 4096;

/// What a group passes on to its members.
pub struct Inherited {
    groups: String,
    offset: Vec2,
    parallax: Vec2,
    /// Red, green, blue and opacity, from 0 to 1.
    tint: [f32; 4],
    hidden: bool,
}

impl Inherited {
    pub const NOTHING: Self = Self {
        groups: String::new(),
        offset: Vec2::ZERO,
        parallax: Vec2::ONE,
        tint: [1.0; 4],
        hidden: false,
    };

    /// With a layer's own settings on top.
    fn with(&self, layer: &RawLayer) -> Result<Self> {
        let mut tint = self.tint;
        let own_tint = parse_color(&layer.tintcolor)?.unwrap_or([u8::MAX; 4]);
        for (channel, own) in tint.iter_mut().zip(own_tint) {
            *channel *= f32::from(own) / 255.0;
        }
        let [.., opacity] = &mut tint;
        *opacity *= layer.opacity.unwrap_or(1.0);

        let parallax_x = layer.parallaxx.unwrap_or(1.0);
        let parallax_y = layer.parallaxy.unwrap_or(1.0);
        Ok(Self {
            groups: format!("{}{}/", self.groups, layer.name),
            offset: self.offset + vec2(layer.offsetx, layer.offsety),
            parallax: self.parallax * vec2(parallax_x, parallax_y),
            tint,
            hidden: self.hidden || layer.visible == Some(false),
        })
    }

    fn tint_bytes(&self) -> Option<[u8; 4]> {
        let bytes = self.tint.map(|channel| (channel * 255.0).round() as u8);
        Some(bytes).filter(|&bytes| bytes != [u8::MAX; 4])
    }
}

pub struct LayerList<'a> {
    pub layers: Vec<LayerData>,
    pub sources: Sources<'a>,
    cell_size: IVec2,
    parallax_origin: Vec2,
    is_infinite: bool,
    layer_budget: Budget,
    cell_budget: Budget,
    tile_budget: Budget,
}

impl<'a> LayerList<'a> {
    pub fn new(map: &RawMap, sources: Sources<'a>) -> Self {
        Self {
            layers: Vec::new(),
            sources,
            cell_size: ivec2(map.tilewidth, map.tileheight),
            // The editor adds this to the middle of its view, though its manual says it subtracts it.
            parallax_origin: Vec2::ZERO - vec2(map.parallaxoriginx, map.parallaxoriginy),
            is_infinite: map.infinite,
            layer_budget: Budget::new(MOST_LAYERS as u64, "layers"),
            cell_budget: Budget::new(MOST_CELLS, "cells in all its layers"),
            tile_budget: Budget::new(MOST_TILES as u64, "tiles"),
        }
    }

    pub fn add_all(&mut self, layers: Vec<RawLayer>, outer: &Inherited) -> Result<()> {
        for layer in layers {
            self.layer_budget.spend(1)?;
            let context = format!("the layer {:?}", layer.name);
            self.add(layer, outer)
                .map_err(|error| within(context, error))?;
        }
        Ok(())
    }

    fn add(&mut self, raw: RawLayer, outer: &Inherited) -> Result<()> {
        let own = outer.with(&raw)?;
        let mut layer = LayerData {
            name: raw.name.clone(),
            groups: outer.groups.clone(),
            class: raw.class.clone(),
            properties: convert_properties(&raw.properties, self.sources.file)?,
            hidden: own.hidden,
            tint: own.tint_bytes(),
            blend: blend_mode(&raw.mode)?,
            offset: own.offset,
            cell_size: self.cell_size,
            parallax_lag: Vec2::ONE - own.parallax,
            parallax_origin: self.parallax_origin,
            ..LayerData::default()
        };
        match raw.kind.as_str() {
            "tilelayer" => layer.tiles = self.read_tiles(raw)?,
            "objectgroup" => self.fill_objects(&mut layer, &raw)?,
            "imagelayer" => self.fill_picture(&mut layer, &raw)?,
            "group" if own.groups.len() > LONGEST_GROUP_PATH => {
                return Err(Error::invalid("its name is too long"));
            }
            "group" => {
                layer.kind = LayerKind::Group;
                self.add_all(raw.layers, &own)?;
            }
            other => {
                let cause = format!("layers of the type {other:?} are not supported");
                return Err(unsupported(cause));
            }
        }
        self.layers.push(layer);
        Ok(())
    }

    fn read_tiles(&mut self, raw: RawLayer) -> Result<Cells> {
        let chunks = match (raw.chunks, raw.data) {
            (Some(chunks), _) => chunks,
            // An empty layer of an infinite map has a size, but no cells.
            (None, data) if self.is_infinite && data.as_ref().is_none_or(is_blank) => Vec::new(),
            (None, None) => return Err(Error::invalid("it has no data")),
            (None, Some(data)) => vec![RawChunk {
                x: raw.x,
                y: raw.y,
                width: raw.width,
                height: raw.height,
                data,
            }],
        };

        let mut cells = Vec::new();
        for chunk in chunks {
            let count = u64::from(chunk.width) * u64::from(chunk.height);
            self.cell_budget.spend(count)?;
            let ids = unpack(chunk.data, &raw.compression, count)?;
            for (id, index) in ids.into_iter().zip(0u32..) {
                if id == 0 {
                    continue;
                }
                self.tile_budget.spend(1)?;
                let x = chunk.x.saturating_add_unsigned(index % chunk.width);
                let y = chunk.y.saturating_add_unsigned(index / chunk.width);
                let tile = self.sources.tilesets.use_tile(id, &self.sources.ranges);
                let tile = tile.map_err(|error| within(format_args!("cell {x}, {y}"), error))?;
                if tile.index().is_some() {
                    cells.push((ivec2(x, y), tile.0));
                }
            }
        }
        Ok(Cells::new(cells))
    }

    fn fill_objects(&mut self, layer: &mut LayerData, raw: &RawLayer) -> Result<()> {
        layer.kind = LayerKind::Objects;
        layer.sorts_objects = raw.draworder != "index";
        for object in &raw.objects {
            let converted = convert_object(object, layer.offset, &mut self.sources)
                .map_err(|error| within(format_args!("object {}", object.id), error))?;
            layer.objects.push(converted);
        }
        Ok(())
    }

    fn fill_picture(&mut self, layer: &mut LayerData, raw: &RawLayer) -> Result<()> {
        layer.kind = LayerKind::Picture;
        layer.repeats = [raw.repeatx, raw.repeaty];
        // Old versions of Tiled placed a picture with these.
        layer.offset += ivec2(raw.x, raw.y).as_vec2();
        if raw.image.is_empty() {
            return Ok(());
        }
        let picture = Picture {
            path: resolve(self.sources.file, &raw.image)?,
            transparent: parse_color(&raw.transparentcolor)?,
        };
        let tilesets = &mut self.sources.tilesets;
        let art = tilesets.pictures.add(&mut tilesets.files, picture)?;
        let area = rect_at(layer.offset, art.rect().size());
        layer.picture = Some(Piece { art, area });
        Ok(())
    }
}

fn is_blank(data: &RawData) -> bool {
    match data {
        RawData::Ids(ids) => ids.is_empty(),
        RawData::Base64(text) => text.trim().is_empty(),
    }
}

fn blend_mode(name: &str) -> Result<BlendMode> {
    match name {
        "" | "normal" => Ok(BlendMode::Normal),
        "add" => Ok(BlendMode::Add),
        "multiply" => Ok(BlendMode::Multiply),
        other => Err(unsupported(format_args!(
            "the blend mode {other:?} is not supported; choose Normal, Add or Multiply"
        ))),
    }
}

//! Loads a map from a game's assets.

use super::documents::read_document;
use super::layers::{Inherited, LayerList};
use super::objects::Sources;
use super::properties::convert_properties;
use super::raw::RawMap;
use super::templates::Templates;
use super::tilesets::Tilesets;
use super::xml::read_map;
use crate::maps::data::{LayerData, MapData};
use crate::maps::geometry::{box_around, rect_at};
use crate::maps::map::Map;
use crate::maps::reading::{Files, parse_color, resolve, unsupported};
use crate::storage::Assets;
use tierce_core::Result;
use tierce_core::math::{Rect, Vec2, ivec2, vec2};

impl Assets {
    /// A map from Tiled, in XML or JSON, with the tilesets and the templates that it refers to.
    ///
    /// # Errors
    /// If it, one of those files or a picture that it shows is missing, not valid or outside the
    /// assets, or if the map is not orthogonal.
    pub fn tiled_map(&self, path: &str) -> Result<Map> {
        let path = resolve("", path)?;
        let raw = read_document(self, &path, "map", read_map)?.content;
        let map = convert(self, raw, &path).and_then(Map::new);
        map.map_err(|error| error.in_file(self.name(&path)))
    }
}

fn convert(assets: &Assets, mut raw: RawMap, file: &str) -> Result<MapData> {
    if !matches!(raw.orientation.as_str(), "" | "orthogonal") {
        return Err(unsupported(format_args!(
            "{} maps are not supported, only orthogonal ones",
            raw.orientation
        )));
    }

    let mut tilesets = Tilesets::new(Files::new(assets));
    let sources = Sources {
        file,
        ranges: tilesets.add(std::mem::take(&mut raw.tilesets), file)?,
        tilesets,
        templates: Templates::new(),
    };
    let mut list = LayerList::new(&raw, sources);
    list.add_all(raw.layers, &Inherited::NOTHING)?;
    number_objects(&mut list.layers);

    let cell_size = ivec2(raw.tilewidth, raw.tileheight);
    let size = vec2(raw.width as f32, raw.height as f32) * cell_size.as_vec2();
    let mut bounds = rect_at(Vec2::ZERO, size);
    if raw.infinite {
        bounds = box_around_tiles(&list.layers, cell_size.as_vec2()).unwrap_or(bounds);
    }

    let tilesets = list.sources.tilesets;
    let order = &raw.renderorder;
    Ok(MapData {
        file: file.to_owned(),
        name: file.to_owned(),
        class: raw.class,
        bounds,
        cell_size,
        background: parse_color(&raw.backgroundcolor)?,
        drawn_backwards: [order.starts_with("left"), order.ends_with("up")],
        properties: convert_properties(&raw.properties, file)?,
        tile_classes: Some(tilesets.classes()),
        tilesets: tilesets.summaries(),
        pictures: tilesets.pictures.pictures,
        tiles: tilesets.tiles,
        layers: list.layers,
        ..MapData::default()
    })
}

/// Gives an ID to each object that has none, as those of old files have not.
fn number_objects(layers: &mut [LayerData]) {
    let objects = layers.iter().flat_map(|layer| &layer.objects);
    let mut highest = objects.map(|object| object.id).max().unwrap_or(0);
    for object in layers.iter_mut().flat_map(|layer| &mut layer.objects) {
        if object.id == 0 {
            highest = highest.saturating_add(1);
            object.id = highest;
        }
    }
}

fn box_around_tiles(layers: &[LayerData], cell_size: Vec2) -> Option<Rect> {
    let cells = layers.iter().flat_map(|layer| layer.tiles.iter());
    let around = box_around(cells.map(|(cell, _)| cell.as_vec2()))?;
    Some(Rect {
        min: around.min * cell_size,
        max: (around.max + 1.0) * cell_size,
    })
}

//! Turns a level into a map.

use super::fields::{Grid, convert_fields};
use super::layers::convert_layer;
use super::palette::Palette;
use super::raw::RawLevel;
use crate::maps::data::{LayerData, LayerKind, MapData, NeighbourData, Piece, Side};
use crate::maps::geometry::rect_at;
use crate::maps::reading::{parse_color, resolve, within};
use tierce_core::Result;
use tierce_core::math::{IVec2, Vec2, vec2};

/// No layer of LDtk's can have this name, since theirs have no spaces.
const BACKGROUND_LAYER: &str = "Level background";

/// The map lacks its world's name. `cell_size` is the project's default.
pub fn convert_level(raw: &RawLevel, cell_size: i32, mut palette: Palette) -> Result<MapData> {
    let size = vec2(raw.px_wid as f32, raw.px_hei as f32);
    let mut layers = Vec::new();
    layers.extend(background(raw, size, cell_size, &mut palette)?);
    for layer in raw.layer_instances.iter().flatten().rev() {
        let converted = convert_layer(layer, size, &mut palette)
            .map_err(|error| within(format_args!("the layer {:?}", layer.name), error))?;
        layers.push(converted);
    }

    let mut neighbours = Vec::new();
    for neighbour in &raw.neighbours {
        let places = &palette.definitions.level_places;
        if let Some(&level) = places.get(neighbour.level_iid.as_str()) {
            let side = side_of(&neighbour.dir);
            neighbours.push(NeighbourData { level, side });
        }
    }

    let grid = Grid {
        offset: Vec2::ZERO,
        cell_size: cell_size as f32,
    };
    let definitions = palette.definitions;
    Ok(MapData {
        file: definitions.file.to_owned(),
        name: raw.identifier.clone(),
        bounds: rect_at(Vec2::ZERO, size),
        cell_size: IVec2::splat(cell_size),
        background: parse_color(&raw.background_color)?,
        world_position: palette.world_position,
        world_depth: raw.world_depth,
        neighbours,
        properties: convert_fields(&raw.field_instances, grid, &mut palette)?,
        object_classes: Some(palette.copy_all(&definitions.entity_kinds)?),
        tile_classes: Some(palette.copy_all(&definitions.tile_tags)?),
        pictures: palette.pictures.pictures,
        tilesets: palette.tilesets,
        tiles: palette.tiles,
        layers,
        ..MapData::default()
    })
}

/// The whole picture is placed and the level's edges crop it, since LDtk's crop may cut through pixels.
fn background(
    raw: &RawLevel,
    level_size: Vec2,
    cell_size: i32,
    palette: &mut Palette,
) -> Result<Option<LayerData>> {
    let Some(path) = &raw.bg_rel_path else {
        return Ok(None);
    };
    let art = palette.use_picture(resolve(palette.definitions.file, path)?)?;
    let natural_size = art.rect().size();
    let repeats = raw.background_fit.as_deref() == Some("Repeat");
    let area = match &raw.background_place {
        Some(place) if !repeats => {
            let scale = Vec2::from(place.scale);
            let [crop_x, crop_y, ..] = place.crop_rect;
            let top_left = Vec2::from(place.top_left_px) - vec2(crop_x, crop_y) * scale;
            rect_at(top_left, natural_size * scale)
        }
        _ => {
            let pivot = vec2(raw.bg_pivot_x, raw.bg_pivot_y);
            rect_at(((level_size - natural_size) * pivot).floor(), natural_size)
        }
    };
    Ok(Some(LayerData {
        name: BACKGROUND_LAYER.to_owned(),
        kind: LayerKind::Picture,
        cell_size: IVec2::splat(cell_size),
        clip: Some(rect_at(Vec2::ZERO, level_size)),
        picture: Some(Piece { art, area }),
        repeats: [repeats; 2],
        ..LayerData::default()
    }))
}

fn side_of(direction: &str) -> Side {
    match direction {
        "n" => Side::North,
        "ne" => Side::NorthEast,
        "e" => Side::East,
        "se" => Side::SouthEast,
        "s" => Side::South,
        "sw" => Side::SouthWest,
        "w" => Side::West,
        "nw" => Side::NorthWest,
        ">" => Side::Above,
        "<" => Side::Below,
        _ => Side::Overlapping,
    }
}

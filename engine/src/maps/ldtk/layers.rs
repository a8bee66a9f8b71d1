//! Turns one of a level's layers into a map's.

use super::entities::convert_entity;
use super::fields::Grid;
use super::palette::Palette;
use super::raw::{LayerDefinition, RawLayer, RawTile};
use crate::maps::data::{Cells, LayerData, LayerKind, PlacedTile, TileRef};
use crate::maps::geometry::rect_at;
use crate::maps::reading::{unsupported, within};
use tierce_core::math::{self, IVec2, Vec2, ivec2, vec2};
use tierce_core::{Error, Result};

/// LDtk shrinks a distant layer no further.
const SMALLEST_SCALE: f32 = 0.01;

pub fn convert_layer(raw: &RawLayer, level_size: Vec2, palette: &mut Palette) -> Result<LayerData> {
    let Some(&definition) = palette.definitions.layers.get(&raw.layer_def_uid) else {
        return Err(Error::invalid("the project has no definition of it"));
    };
    if raw.grid_size < 1 {
        return Err(Error::invalid("its grid size is less than 1"));
    }
    let mut layer = LayerData {
        name: raw.name.clone(),
        hidden: !raw.visible,
        offset: vec2(raw.offset_x, raw.offset_y),
        cell_size: IVec2::splat(raw.grid_size),
        ..LayerData::default()
    };
    if raw.opacity < 1.0 {
        layer.tint = Some([u8::MAX, u8::MAX, u8::MAX, opacity_byte(raw.opacity)]);
    }
    set_parallax(&mut layer, definition, level_size);

    match raw.kind.as_str() {
        "Entities" => return with_entities(layer, raw, palette),
        "IntGrid" => fill_integers(&mut layer, raw, definition, palette)?,
        "Tiles" | "AutoLayer" => {}
        other => {
            let cause = format!("layers of the type {other:?} are not supported");
            return Err(unsupported(cause));
        }
    }
    fill_tiles(&mut layer, raw, definition, palette)?;
    // Tiles reach past a level whose size is not a whole number of cells.
    layer.clip = Some(rect_at(Vec2::ZERO, level_size / layer.scale.unwrap_or(1.0)));
    Ok(layer)
}

/// A layer that is scaled lines up with the level at its corner, and any other in its middle.
fn set_parallax(layer: &mut LayerData, definition: &LayerDefinition, level_size: Vec2) {
    layer.parallax_lag = vec2(definition.parallax_factor_x, definition.parallax_factor_y);
    if !definition.parallax_scaling {
        layer.parallax_origin = level_size / 2.0;
    } else if layer.parallax_lag.x != 0.0 {
        layer.scale = Some(math::max(1.0 - layer.parallax_lag.x, SMALLEST_SCALE));
    }
}

fn with_entities(mut layer: LayerData, raw: &RawLayer, palette: &mut Palette) -> Result<LayerData> {
    layer.kind = LayerKind::Objects;
    let grid = Grid {
        offset: layer.offset,
        cell_size: raw.grid_size as f32,
    };
    for entity in &raw.entity_instances {
        let object = convert_entity(entity, grid, palette)
            .map_err(|error| within(format_args!("the entity {:?}", entity.name), error))?;
        layer.objects.push(object);
    }
    Ok(layer)
}

fn fill_integers(
    layer: &mut LayerData,
    raw: &RawLayer,
    definition: &LayerDefinition,
    palette: &mut Palette,
) -> Result<()> {
    let count = u64::from(raw.columns) * u64::from(raw.rows);
    let found = raw.int_grid_csv.len() as u64;
    if found != count {
        let cause = format!("it has {found} values for its {count} cells");
        return Err(Error::invalid(cause));
    }
    let mut cells = Vec::new();
    for (&value, index) in raw.int_grid_csv.iter().zip(0u32..) {
        if value != 0 {
            let cell = ivec2((index % raw.columns) as i32, (index / raw.columns) as i32);
            cells.push((cell, value));
        }
    }

    layer.kind = LayerKind::Integers;
    layer.integers = Cells::new(cells);
    for integer in &definition.int_grid_values {
        let name = palette.copy(integer.identifier.as_deref().unwrap_or_default())?;
        layer.integer_names.insert(integer.value, name);
    }
    Ok(())
}

fn fill_tiles(
    layer: &mut LayerData,
    raw: &RawLayer,
    definition: &LayerDefinition,
    palette: &mut Palette,
) -> Result<()> {
    let (tiles, pivot) = if raw.kind == "Tiles" {
        let pivot = vec2(definition.tile_pivot_x, definition.tile_pivot_y);
        (&raw.grid_tiles, pivot)
    } else {
        (&raw.auto_layer_tiles, Vec2::ZERO)
    };
    let definitions = palette.definitions;
    let tileset = raw.tileset.and_then(|uid| definitions.tileset(uid));
    // LDtk keeps the tiles of a layer whose tileset was deleted, and shows nothing.
    let Some(tileset) = tileset.filter(|_| !tiles.is_empty()) else {
        return Ok(());
    };
    if tileset.raw.embed_atlas.is_some() {
        let name = &raw.name;
        log::warn!("the layer {name:?} shows LDtk's own icons, which a game does not have");
    }

    let side = tileset.raw.tile_grid_size;
    let spare = raw.grid_size as f32 - side as f32;
    let mut cells = Vec::new();
    for tile in tiles {
        let [x, y] = tile.src;
        let reference = palette.use_tile(tileset.raw.uid, [x, y, side, side])?;
        if reference.index().is_none() {
            continue;
        }
        let placed = place(tile, reference, pivot, spare);
        let cell = IVec2::from(tile.px).div_euclid(layer.cell_size);
        cells.push((cell, placed.tile.0));
        layer.placed_tiles.push(placed);
    }
    layer.tiles = Cells::new(cells);
    Ok(())
}

/// `spare` is how much larger a cell is than the tile, and `pivot` where in the cell the tile goes.
fn place(tile: &RawTile, mut reference: TileRef, mut pivot: Vec2, spare: f32) -> PlacedTile {
    if tile.flips & 1 != 0 {
        reference.0 |= TileRef::FLIP_X;
        pivot.x = 1.0 - pivot.x;
    }
    if tile.flips & 2 != 0 {
        reference.0 |= TileRef::FLIP_Y;
        pivot.y = 1.0 - pivot.y;
    }
    let shift = (pivot * spare).round().as_ivec2();
    PlacedTile {
        top_left: IVec2::from(tile.px).saturating_add(shift),
        tile: reference,
        opacity: opacity_byte(tile.opacity.unwrap_or(1.0)),
    }
}

fn opacity_byte(share: f32) -> u8 {
    (share * 255.0).round() as u8
}

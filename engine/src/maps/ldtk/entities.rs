//! Turns an entity into an object, and fits its tile to it as LDtk does.

use super::fields::{Grid, convert_fields};
use super::palette::Palette;
use super::raw::{EntityDefinition, RawEntity};
use crate::maps::data::{Art, ObjectData, Piece};
use crate::maps::geometry::rect_at;
use crate::maps::reading::parse_color;
use tierce_core::Result;
use tierce_core::math::{self, Rect, Vec2, vec2};

pub fn convert_entity(raw: &RawEntity, grid: Grid, palette: &mut Palette) -> Result<ObjectData> {
    let definitions = palette.definitions;
    let definition = definitions.entities.get(&raw.def_uid);
    let color = raw.color.as_ref().or(definition.map(|kind| &kind.color));
    let position = Vec2::from(raw.px) + grid.offset;
    let size = vec2(raw.width, raw.height);
    let pivot = Vec2::from(raw.pivot);
    let mut object = ObjectData {
        id: definitions.entity_ids[raw.iid.as_str()],
        iid: raw.iid.clone(),
        name: raw.name.clone(),
        class: raw.name.clone(),
        tags: raw.tags.clone(),
        properties: convert_fields(&raw.field_instances, grid, palette)?,
        position,
        area: rect_at(position - pivot * size, size),
        color: parse_color(color.map_or("", String::as_str))?,
        ..ObjectData::default()
    };

    // LDtk keeps the tile of an entity whose tileset was deleted.
    if let Some(tile) = &raw.tile
        && let Some(tileset) = definitions.tileset(tile.tileset_uid)
    {
        object.has_icon = tileset.raw.embed_atlas.is_some();
        let region = tile.region()?;
        let [.., width, height] = region;
        if width > 0 && height > 0 {
            object.tile = palette.use_tile(tile.tileset_uid, region)?;
        }
    }
    if let Some(index) = object.tile.index()
        && let Some(definition) = definition
    {
        let fitting = Fitting {
            art: palette.tiles[index].art,
            area: object.area,
            pivot,
        };
        object.pieces = fitting.pieces(definition, palette)?;
        object.opacity = definition.tile_opacity.filter(|&share| share != 1.0);
    }
    Ok(object)
}

/// A tile, and the entity that it is to be shown in.
struct Fitting {
    art: Art,
    area: Rect,
    pivot: Vec2,
}

/// A stretch of a tile along one axis, and where in the entity it goes.
#[derive(Clone, Copy)]
struct Strip {
    source: f32,
    target: f32,
    length: f32,
}

impl Fitting {
    /// There are none if the tile is simply stretched over the entity.
    fn pieces(&self, definition: &EntityDefinition, palette: &mut Palette) -> Result<Vec<Piece>> {
        let natural_size = self.art.rect().size();
        let size = self.area.size();
        if size == natural_size {
            return Ok(Vec::new());
        }
        let ratios = size / natural_size;
        let piece = match definition.tile_render_mode.as_str() {
            "FitInside" => self.scaled(natural_size, math::min(ratios.x, ratios.y)),
            "Cover" => {
                let scale = math::max(ratios.x, ratios.y);
                self.scaled(natural_size.min(size / scale), scale)
            }
            "FullSizeCropped" => self.scaled(natural_size.min(size), 1.0),
            "FullSizeUncropped" => self.scaled(natural_size, 1.0),
            "Repeat" => return self.tiled([0.0; 4], palette),
            "NineSlice" => {
                let borders = definition.nine_slice_borders.first_chunk();
                let borders = borders.copied().unwrap_or([0; 4]);
                return self.tiled(borders.map(|border| border as f32), palette);
            }
            _ => return Ok(Vec::new()),
        };
        Ok(vec![piece])
    }

    /// As much of the tile as `shown`, around the pivot.
    fn scaled(&self, shown: Vec2, scale: f32) -> Piece {
        let source = (self.art.rect().size() - shown) * self.pivot;
        let size = shown * scale;
        let top_left = self.area.min + (self.area.size() - size) * self.pivot;
        Piece {
            art: self.cropped(source, shown),
            area: rect_at(top_left, size),
        }
    }

    /// The borders stay at the entity's edges, and what is between them repeats.
    fn tiled(&self, borders: [f32; 4], palette: &mut Palette) -> Result<Vec<Piece>> {
        let [top, right, bottom, left] = borders;
        let natural_size = self.art.rect().size();
        let size = self.area.size();
        let columns = strips(natural_size.x, size.x, [left, right], palette)?;
        let rows = strips(natural_size.y, size.y, [top, bottom], palette)?;

        let mut pieces = Vec::new();
        for row in &rows {
            for column in &columns {
                palette.spend(size_of::<Piece>())?;
                let lengths = vec2(column.length, row.length);
                let target = self.area.min + vec2(column.target, row.target);
                pieces.push(Piece {
                    art: self.cropped(vec2(column.source, row.source), lengths),
                    area: rect_at(target, lengths),
                });
            }
        }
        Ok(pieces)
    }

    fn cropped(&self, corner: Vec2, size: Vec2) -> Art {
        let corner = self.art.rect().min + corner;
        let region = [corner.x, corner.y, size.x, size.y];
        Art {
            picture: self.art.picture,
            region: region.map(|length| length.round() as u32),
        }
    }
}

fn strips(
    natural: f32,
    wanted: f32,
    borders: [f32; 2],
    palette: &mut Palette,
) -> Result<Vec<Strip>> {
    let [near, far] = borders;
    let middle = natural - near - far;
    let mut strips = vec![Strip {
        source: 0.0,
        target: 0.0,
        length: near,
    }];
    let mut target = near;
    while middle >= 1.0 && target < wanted - far {
        palette.spend(size_of::<Strip>())?;
        strips.push(Strip {
            source: near,
            target,
            length: math::min(middle, wanted - far - target),
        });
        target += middle;
    }
    strips.push(Strip {
        source: natural - far,
        target: wanted - far,
        length: far,
    });
    strips.retain(|strip| strip.length > 0.0);
    Ok(strips)
}

//! Turns one of Tiled's objects into a map's.

use super::properties::convert_properties;
use super::raw::{RawObject, RawPoint};
use super::templates::Templates;
use super::tilesets::{IdRanges, Tilesets};
use crate::maps::data::{ObjectData, ShapeData, Values};
use crate::maps::geometry::{box_around, rect_at, turned};
use crate::maps::reading::resolve;
use tierce_core::Result;
use tierce_core::math::{Vec2, vec2};

/// What an object of one map may refer to.
pub struct Sources<'a> {
    /// The map's own path.
    pub file: &'a str,
    pub ranges: IdRanges,
    pub tilesets: Tilesets<'a>,
    pub templates: Templates,
}

/// `offset` is that of its layer.
pub fn convert_object(raw: &RawObject, offset: Vec2, sources: &mut Sources) -> Result<ObjectData> {
    let mut base = &RawObject::default();
    let mut properties = Values::new();
    let mut ranges = &sources.ranges;
    if !raw.template.is_empty() {
        let path = resolve(sources.file, &raw.template)?;
        let template = sources.templates.get(path, &mut sources.tilesets)?;
        base = &template.object;
        properties = template.properties.clone();
        if raw.gid.is_none() {
            ranges = &template.ranges;
        }
    }
    properties.extend(convert_properties(&raw.properties, sources.file)?);

    let tilesets = &mut sources.tilesets;
    let tile = tilesets.use_tile(raw.gid.or(base.gid).unwrap_or(0), ranges)?;
    let mut size = vec2(
        raw.width.or(base.width).unwrap_or(0.0),
        raw.height.or(base.height).unwrap_or(0.0),
    );
    let mut anchor = Vec2::ZERO;
    if let Some(index) = tile.index() {
        let shown = &tilesets.tiles[index];
        anchor = tilesets.anchor_of(shown);
        size = Vec2::select(size.cmpeq(Vec2::ZERO), shown.art.rect().size(), size);
    }

    let position = vec2(raw.x, raw.y) + offset;
    let degrees = raw.rotation.or(base.rotation).unwrap_or(0.0);
    let mut shape = shape_of(raw).or(shape_of(base)).unwrap_or_default();
    let mut area = rect_at(position - anchor * size, size);
    if let ShapeData::Polygon(points) | ShapeData::Polyline(points) = &mut shape {
        area = box_around(points.iter().map(|&point| position + point)).unwrap_or(area);
        for point in points {
            *point = turned(position + *point, position, degrees);
        }
    }

    Ok(ObjectData {
        id: raw.id,
        name: first_filled([&raw.name, &base.name]),
        class: first_filled([&raw.class, &raw.kind, &base.class, &base.kind]),
        properties,
        position,
        area,
        degrees,
        shape,
        hidden: raw.visible.or(base.visible) == Some(false),
        opacity: raw.opacity.or(base.opacity).filter(|&share| share != 1.0),
        tile,
        ..ObjectData::default()
    })
}

fn first_filled<const COUNT: usize>(texts: [&Option<String>; COUNT]) -> String {
    let filled = texts.into_iter().flatten().find(|text| !text.is_empty());
    filled.cloned().unwrap_or_default()
}

/// Its points are still relative to the object. A rectangle is not marked, so it gives none.
fn shape_of(raw: &RawObject) -> Option<ShapeData> {
    let convert = |points: &[RawPoint]| points.iter().map(|point| vec2(point.x, point.y)).collect();
    if let Some(points) = &raw.polygon {
        Some(ShapeData::Polygon(convert(points)))
    } else if let Some(points) = &raw.polyline {
        Some(ShapeData::Polyline(convert(points)))
    } else if let Some(text) = &raw.text {
        Some(ShapeData::Text(text.text.clone()))
    } else if raw.ellipse {
        Some(ShapeData::Ellipse)
    } else if raw.capsule {
        Some(ShapeData::Capsule)
    } else if raw.point {
        Some(ShapeData::Point)
    } else {
        None
    }
}

//! Turns the fields of an entity or a level into properties.

use super::palette::Palette;
use super::raw::{RawField, RawRegion};
use crate::maps::data::Values;
use crate::maps::reading::{color_value, parse_value, resolve, tidy_numbers, within};
use serde::Deserialize;
use serde_json::{Value, json};
use tierce_core::math::{Rect, Vec2, vec2};
use tierce_core::{Error, Result};

/// The cells that a field's points are given in.
#[derive(Clone, Copy)]
pub struct Grid {
    pub offset: Vec2,
    pub cell_size: f32,
}

#[derive(Deserialize)]
struct RawPoint {
    cx: i32,
    cy: i32,
}

pub fn convert_fields(fields: &[RawField], grid: Grid, palette: &mut Palette) -> Result<Values> {
    let mut values = Values::new();
    for field in fields {
        let kind = field
            .kind
            .trim_start_matches("Array<")
            .trim_end_matches('>');
        let mut value = convert_value(kind, &field.value, grid, palette)
            .map_err(|error| within(format_args!("the field {:?}", field.name), error))?;
        tidy_numbers(&mut value);
        values.insert(field.name.clone(), value);
    }
    Ok(values)
}

fn convert_value(kind: &str, value: &Value, grid: Grid, palette: &mut Palette) -> Result<Value> {
    let definitions = palette.definitions;
    match (kind, value) {
        (_, Value::Array(items)) => items
            .iter()
            .map(|item| convert_value(kind, item, grid, palette))
            .collect(),
        ("Int" | "Float", Value::String(text)) => {
            Ok(Value::Number(text.parse().map_err(Error::invalid)?))
        }
        ("Color", Value::String(text)) => color_value(text),
        // It need not be an asset, so one that lies elsewhere stays as it is written.
        ("FilePath", Value::String(path)) => {
            Ok(resolve(definitions.file, path).map_or(value.clone(), Value::from))
        }
        ("Point", Value::Object(_)) => {
            let point: RawPoint = parse_value(value)?;
            let origin = palette.world_position + grid.offset;
            let middle = vec2(point.cx as f32, point.cy as f32) + 0.5;
            Ok(json!(origin + middle * grid.cell_size))
        }
        ("EntityRef", Value::Object(_)) => {
            let iid = value["entityIid"].as_str().unwrap_or_default();
            Ok(json!(definitions.entity_ids.get(iid)))
        }
        ("Tile", Value::Object(_)) => tile_value(value, palette),
        _ => Ok(value.clone()),
    }
}

/// A struct with the fields `picture` and `region`.
fn tile_value(value: &Value, palette: &mut Palette) -> Result<Value> {
    let raw: RawRegion = parse_value(value)?;
    let definitions = palette.definitions;
    let Some(tileset) = definitions.tileset(raw.tileset_uid) else {
        return Ok(Value::Null);
    };
    let Some(path) = definitions.picture_path(tileset)? else {
        return Ok(Value::Null);
    };
    let [x, y, width, height] = raw.region()?.map(|length| length as f32);
    let region = Rect::new(x, y, width, height);
    Ok(json!({ "picture": palette.copy(&path)?, "region": region }))
}

//! Turns Tiled's properties into a map's.

use super::raw::RawProperty;
use crate::maps::data::Values;
use crate::maps::reading::{color_value, resolve, tidy_numbers, within};
use serde::Deserialize;
use serde_json::Value;
use tierce_core::{Error, Result};

/// `file` is the asset that they are written in.
pub fn convert_properties(properties: &[RawProperty], file: &str) -> Result<Values> {
    let mut values = Values::new();
    for property in properties {
        let value = convert_value(property, file)
            .map_err(|error| within(format_args!("the property {:?}", property.name), error))?;
        values.insert(property.name.clone(), value);
    }
    Ok(values)
}

fn convert_value(property: &RawProperty, file: &str) -> Result<Value> {
    let mut value = property.value.clone();
    tidy_numbers(&mut value);
    match (property.kind.as_str(), &value) {
        ("color", Value::String(text)) => color_value(text),
        // It need not be an asset, so one that lies elsewhere stays as it is written.
        ("file", Value::String(path)) if !path.is_empty() => {
            Ok(resolve(file, path).map_or(value, Value::from))
        }
        ("int" | "float" | "object", Value::String(text)) => {
            let unquoted = RawProperty {
                value: Value::Number(text.parse().map_err(Error::invalid)?),
                ..property.clone()
            };
            convert_value(&unquoted, file)
        }
        ("object", id) if id == 0 => Ok(Value::Null),
        ("list", Value::Array(items)) => {
            let mut list = Vec::new();
            for item in items {
                let item = RawProperty::deserialize(item).map_err(Error::invalid)?;
                list.push(convert_value(&item, file)?);
            }
            Ok(list.into())
        }
        _ => Ok(value),
    }
}

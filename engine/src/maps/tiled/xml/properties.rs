//! Reads `<properties>`.

use super::element::Element;
use crate::maps::tiled::raw::RawProperty;
use serde_json::{Number, Value, json};
use tierce_core::Result;

/// The properties of the element that holds them.
pub fn read_properties(owner: Element) -> Result<Vec<RawProperty>> {
    match owner.child("properties") {
        Some(list) => list.read_all("property", read_property),
        None => Ok(Vec::new()),
    }
}

fn read_property(property: Element) -> Result<RawProperty> {
    let kind = property.text("type");
    // Text of several lines is the element's content.
    let text = match property.optional_text("value") {
        Some(text) => text,
        None => property.content(),
    };
    let value = match kind.as_str() {
        "int" | "float" | "object" => read_number(property, &text)?,
        "bool" => property.flag("value")?.unwrap_or(false).into(),
        "class" => {
            let members = read_properties(property)?.into_iter();
            members.map(|member| (member.name, member.value)).collect()
        }
        "list" => json!(property.read_all("item", read_property)?),
        _ => text.into(),
    };
    Ok(RawProperty {
        name: property.text("name"),
        kind,
        value,
    })
}

fn read_number(property: Element, text: &str) -> Result<Value> {
    if text.trim().is_empty() {
        return Ok(0.into());
    }
    match Number::from_f64(property.parse("value", text)?) {
        Some(number) => Ok(number.into()),
        None => Err(property.bad_value("value", text)),
    }
}

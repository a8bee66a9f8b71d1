//! Reads `<object>`.

use super::element::Element;
use super::properties::read_properties;
use crate::maps::tiled::raw::{RawObject, RawPoint, RawText};
use tierce_core::Result;

pub fn read_object(object: Element) -> Result<RawObject> {
    Ok(RawObject {
        id: object.number("id")?,
        template: object.text("template"),
        x: object.number("x")?,
        y: object.number("y")?,
        name: object.optional_text("name"),
        class: object.optional_text("class"),
        kind: object.optional_text("type"),
        width: object.optional("width")?,
        height: object.optional("height")?,
        rotation: object.optional("rotation")?,
        opacity: object.optional("opacity")?,
        visible: object.flag("visible")?,
        gid: object.optional("gid")?,
        properties: read_properties(object)?,
        ellipse: object.child("ellipse").is_some(),
        capsule: object.child("capsule").is_some(),
        point: object.child("point").is_some(),
        polygon: object.child("polygon").map(read_points).transpose()?,
        polyline: object.child("polyline").map(read_points).transpose()?,
        text: object.child("text").map(read_text),
    })
}

fn read_points(line: Element) -> Result<Vec<RawPoint>> {
    let mut points = Vec::new();
    for pair in line.text("points").split_whitespace() {
        let Some((x, y)) = pair.split_once(',') else {
            return Err(line.bad_value("point", pair));
        };
        points.push(RawPoint {
            x: line.parse("point", x)?,
            y: line.parse("point", y)?,
        });
    }
    Ok(points)
}

fn read_text(text: Element) -> RawText {
    RawText {
        text: text.content(),
    }
}

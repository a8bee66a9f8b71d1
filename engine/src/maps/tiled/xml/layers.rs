//! Reads the four kinds of layer, and `<image>`.

use super::element::Element;
use super::objects::read_object;
use super::properties::read_properties;
use crate::maps::reading::unsupported;
use crate::maps::tiled::raw::{RawChunk, RawData, RawLayer};
use tierce_core::Result;

/// The layers directly in a map or a group.
pub fn read_layers(parent: Element) -> Result<Vec<RawLayer>> {
    let mut layers = Vec::new();
    for child in parent.children() {
        if let "layer" | "objectgroup" | "imagelayer" | "group" = child.name() {
            layers.push(read_layer(child)?);
        }
    }
    Ok(layers)
}

pub fn read_layer(element: Element) -> Result<RawLayer> {
    let kind = match element.name() {
        "layer" => "tilelayer",
        other => other,
    };
    let image = read_image(element)?;
    let mut layer = RawLayer {
        kind: kind.to_owned(),
        name: element.text("name"),
        class: element.text("class"),
        properties: read_properties(element)?,
        visible: element.flag("visible")?,
        opacity: element.optional("opacity")?,
        tintcolor: element.text("tintcolor"),
        mode: element.text("mode"),
        x: element.number("x")?,
        y: element.number("y")?,
        offsetx: element.number("offsetx")?,
        offsety: element.number("offsety")?,
        parallaxx: element.optional("parallaxx")?,
        parallaxy: element.optional("parallaxy")?,
        width: element.number("width")?,
        height: element.number("height")?,
        draworder: element.text("draworder"),
        objects: element.read_all("object", read_object)?,
        image: image.source,
        transparentcolor: image.transparent,
        repeatx: element.flag("repeatx")?.unwrap_or(false),
        repeaty: element.flag("repeaty")?.unwrap_or(false),
        layers: read_layers(element)?,
        ..RawLayer::default()
    };

    if let Some(data) = element.child("data") {
        let encoding = data.text("encoding");
        layer.compression = data.text("compression");
        if data.child("chunk").is_some() {
            layer.chunks = Some(data.read_all("chunk", |chunk| read_chunk(chunk, &encoding))?);
        } else {
            layer.data = Some(read_data(data, &encoding)?);
        }
    }
    Ok(layer)
}

fn read_chunk(chunk: Element, encoding: &str) -> Result<RawChunk> {
    Ok(RawChunk {
        x: chunk.required("x")?,
        y: chunk.required("y")?,
        width: chunk.required("width")?,
        height: chunk.required("height")?,
        data: read_data(chunk, encoding)?,
    })
}

fn read_data(data: Element, encoding: &str) -> Result<RawData> {
    match encoding {
        "" => Ok(RawData::Ids(
            data.read_all("tile", |tile| tile.number("gid"))?,
        )),
        "csv" => {
            let content = data.content();
            let ids = content.trim().split_terminator(',');
            let ids: Result<_> = ids.map(|id| data.parse("tile", id)).collect();
            Ok(RawData::Ids(ids?))
        }
        "base64" => Ok(RawData::Base64(data.content())),
        other => Err(data.locate(unsupported(format_args!(
            "the layer encoding {other:?} is not supported; save the map with CSV or Base64"
        )))),
    }
}

/// Both are empty if there is no picture.
#[derive(Default)]
pub struct ImageElement {
    pub source: String,
    pub transparent: String,
}

/// The picture of a layer, a tileset or a tile.
pub fn read_image(owner: Element) -> Result<ImageElement> {
    let Some(image) = owner.child("image") else {
        return Ok(ImageElement::default());
    };
    if image.child("data").is_some() {
        let cause =
            "a picture that is embedded in the file is not supported; save it as a PNG file";
        return Err(image.locate(unsupported(cause)));
    }
    Ok(ImageElement {
        source: image.text("source"),
        transparent: image.text("trans"),
    })
}

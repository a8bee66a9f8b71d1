//! Reads the elements that a file can start with: `<map>`, `<tileset>` and `<template>`.

use super::element::Element;
use super::layers::{read_image, read_layer, read_layers};
use super::objects::read_object;
use super::properties::read_properties;
use crate::maps::tiled::raw::{RawFrame, RawMap, RawPoint, RawTemplate, RawTile, RawTileset};
use tierce_core::Result;

pub fn read_map(map: Element) -> Result<RawMap> {
    Ok(RawMap {
        orientation: map.text("orientation"),
        renderorder: map.text("renderorder"),
        width: map.required("width")?,
        height: map.required("height")?,
        tilewidth: map.required("tilewidth")?,
        tileheight: map.required("tileheight")?,
        infinite: map.flag("infinite")?.unwrap_or(false),
        backgroundcolor: map.text("backgroundcolor"),
        parallaxoriginx: map.number("parallaxoriginx")?,
        parallaxoriginy: map.number("parallaxoriginy")?,
        class: map.text("class"),
        properties: read_properties(map)?,
        tilesets: map.read_all("tileset", read_tileset)?,
        layers: read_layers(map)?,
    })
}

pub fn read_template(template: Element) -> Result<RawTemplate> {
    let Some(object) = template.child("object") else {
        return Err(template.invalid("<template> has no <object>"));
    };
    Ok(RawTemplate {
        tileset: template.child("tileset").map(read_tileset).transpose()?,
        object: read_object(object)?,
    })
}

pub fn read_tileset(tileset: Element) -> Result<RawTileset> {
    let image = read_image(tileset)?;
    let mut offset = RawPoint::default();
    if let Some(element) = tileset.child("tileoffset") {
        offset.x = element.number("x")?;
        offset.y = element.number("y")?;
    }
    Ok(RawTileset {
        firstgid: tileset.number("firstgid")?,
        source: tileset.text("source"),
        name: tileset.text("name"),
        tilewidth: tileset.number("tilewidth")?,
        tileheight: tileset.number("tileheight")?,
        margin: tileset.number("margin")?,
        spacing: tileset.number("spacing")?,
        columns: tileset.number("columns")?,
        image: image.source,
        transparentcolor: image.transparent,
        tileoffset: offset,
        objectalignment: tileset.text("objectalignment"),
        tilerendersize: tileset.text("tilerendersize"),
        fillmode: tileset.text("fillmode"),
        tiles: tileset.read_all("tile", read_tile)?,
    })
}

fn read_tile(tile: Element) -> Result<RawTile> {
    let animation = match tile.child("animation") {
        Some(animation) => animation.read_all("frame", read_frame)?,
        None => Vec::new(),
    };
    Ok(RawTile {
        id: tile.required("id")?,
        class: tile.optional_text("class"),
        kind: tile.optional_text("type"),
        properties: read_properties(tile)?,
        image: read_image(tile)?.source,
        x: tile.number("x")?,
        y: tile.number("y")?,
        width: tile.optional("width")?,
        height: tile.optional("height")?,
        animation,
        objectgroup: tile.child("objectgroup").map(read_layer).transpose()?,
    })
}

fn read_frame(frame: Element) -> Result<RawFrame> {
    Ok(RawFrame {
        tileid: frame.required("tileid")?,
        duration: frame.required("duration")?,
    })
}

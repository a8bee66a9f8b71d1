//! Reads Tiled's XML files into the same structs as its JSON files.

mod element;
mod layers;
mod objects;
mod properties;
mod roots;

pub(super) use element::{Element, parse};
pub(super) use roots::{read_map, read_template, read_tileset};

//! Reads the properties of a map, a layer, a tile or an object as the types that a game asks for.

use super::data::{LayerData, MapData, ObjectData, TileData, Values};
use super::names::unknown_name;
use serde::Deserialize;
use serde_json::Value;
use std::fmt;
use tierce_core::{Error, Result};

/// Whose properties they are.
#[derive(Clone, Copy)]
pub(super) enum Owner<'a> {
    Map,
    Layer(&'a LayerData),
    Tile(&'a TileData),
    Object(&'a ObjectData),
}

/// Tiled's custom properties, or LDtk's fields.
///
/// Each can be read as any type that serde can make of it: a number, a `bool`, a `&str`, a `Vec`,
/// an `Option`, or an enum or a struct of the game's own. An object also has those of its tile.
#[derive(Clone, Copy)]
pub struct Properties<'a> {
    pub(super) map: &'a MapData,
    pub(super) owner: Owner<'a>,
}

impl<'a> Properties<'a> {
    /// A property that must be there.
    ///
    /// # Errors
    /// If there is none of this name, or it is not a `T`.
    pub fn get<T: Deserialize<'a>>(self, name: &str) -> Result<T> {
        match self.find(name) {
            Some(value) => self.convert(name, value),
            None => {
                let error = unknown_name(&self.describe_owner(), "property", name, self.names());
                Err(error.in_file(&self.map.file))
            }
        }
    }

    /// A property, or `default` if it is missing or has no value.
    ///
    /// # Errors
    /// If it is not a `T`.
    pub fn get_or<T: Deserialize<'a>>(self, name: &str, default: T) -> Result<T> {
        match self.find(name) {
            None | Some(Value::Null) => Ok(default),
            Some(value) => self.convert(name, value),
        }
    }

    /// Every name, once.
    pub fn names(self) -> impl Iterator<Item = &'a str> {
        let own = self.own();
        let inherited = self.inherited().into_iter().flat_map(Values::keys);
        let not_replaced = inherited.filter(|name| !own.contains_key(*name));
        own.keys().chain(not_replaced).map(String::as_str)
    }

    fn own(self) -> &'a Values {
        match self.owner {
            Owner::Map => &self.map.properties,
            Owner::Layer(layer) => &layer.properties,
            Owner::Tile(tile) => &tile.properties,
            Owner::Object(object) => &object.properties,
        }
    }

    fn inherited(self) -> Option<&'a Values> {
        let Owner::Object(object) = self.owner else {
            return None;
        };
        Some(&self.map.tiles[object.tile.index()?].properties)
    }

    fn find(self, name: &str) -> Option<&'a Value> {
        self.own().get(name).or_else(|| self.inherited()?.get(name))
    }

    fn convert<T: Deserialize<'a>>(self, name: &str, value: &'a Value) -> Result<T> {
        T::deserialize(value).map_err(|error| {
            let owner = self.describe_owner();
            let cause = match value {
                Value::Null => format!("the property {name:?} of {owner} has no value"),
                _ => format!("the property {name:?} of {owner} does not fit: {error}"),
            };
            Error::invalid(cause).in_file(&self.map.file)
        })
    }

    /// What errors call the owner. The file's name is left to them.
    pub(super) fn describe_owner(self) -> String {
        let part = match self.owner {
            Owner::Map if self.is_level() => return format!("the level {:?}", self.map.name),
            Owner::Map => return "the map".to_owned(),
            Owner::Layer(layer) => format!("the layer {:?}", layer.name),
            Owner::Tile(tile) => {
                let tileset = &self.map.tilesets[tile.tileset as usize];
                format!("tile {} of {:?}", tile.id, tileset.name)
            }
            Owner::Object(object) => describe_object(object),
        };
        if self.is_level() {
            return format!("{part} in the level {:?}", self.map.name);
        }
        part
    }

    /// Whether the map is one of several in its file.
    fn is_level(self) -> bool {
        self.map.name != self.map.file
    }
}

fn describe_object(object: &ObjectData) -> String {
    let mut name = &object.name;
    if name.is_empty() {
        name = &object.class;
    }
    let [x, y] = object.position.to_array();
    format!("object {} ({name:?} at {x}, {y})", object.id)
}

impl fmt::Debug for Properties<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut entries = formatter.debug_map();
        for name in self.names() {
            if let Some(value) = self.find(name) {
                entries.entry(&name, &format_args!("{value}"));
            }
        }
        entries.finish()
    }
}

//! Reads the properties of a map, a layer, a tile or an object as the types that a game asks for.

use super::data::{LayerData, MapData, ObjectData, TileData, Values};
use super::names::unknown_name;
use super::struct_reader::{StructReader, are_alike, missing_field};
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
            None => Err(self.missing(name)),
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

    /// All of them as a struct that derives `Deserialize`.
    ///
    /// Capitals, spaces and underscores in a name make no difference, so the field `locked_with` reads
    /// the property `lockedWith`. A field that is an `Option` or has `#[serde(default)]` may be missing
    /// or not set. Properties that the struct has no field for are passed over.
    ///
    /// # Errors
    /// If a property is missing, not set or of another type. The error names it and its owner.
    pub fn parse<T: Deserialize<'a>>(self) -> Result<T> {
        let mut current = None;
        let result = T::deserialize(StructReader {
            properties: self.entries(),
            current: &mut current,
        });
        result.map_err(|error| match current {
            Some((name, value)) => self.misfit(name, value, &error.to_string()),
            None => self.incomplete(&error.to_string()),
        })
    }

    /// Every name, once.
    pub fn names(self) -> impl Iterator<Item = &'a str> {
        self.entries().map(|(name, _)| name)
    }

    fn entries(self) -> impl Iterator<Item = (&'a str, &'a Value)> + Clone {
        let own = self.own();
        let inherited = self.inherited().into_iter().flatten();
        let not_replaced = inherited.filter(|(name, _)| !own.contains_key(*name));
        let all = own.iter().chain(not_replaced);
        all.map(|(name, value)| (name.as_str(), value))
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
        T::deserialize(value).map_err(|error| self.misfit(name, value, &error.to_string()))
    }

    fn missing(self, name: &str) -> Error {
        let owner = self.describe_owner();
        unknown_name(&self.map.file, &owner, "property", name, self.names())
    }

    /// `message` is serde's.
    fn misfit(self, name: &str, value: &Value, message: &str) -> Error {
        let has_gap = value
            .as_array()
            .is_some_and(|items| items.contains(&Value::Null));
        let fault = if value.is_null() {
            "is not set, or refers to nothing".to_owned()
        } else if has_gap && message.contains("null") {
            "has an item that is not set, or refers to nothing".to_owned()
        } else {
            format!("does not fit: {message}")
        };
        let owner = self.describe_owner();
        let cause = format!("the property {name:?} of {owner} {fault}");
        Error::invalid(cause).in_file(&self.map.file)
    }

    /// Why the properties make no struct, when each by itself could be read.
    fn incomplete(self, message: &str) -> Error {
        let Some(field) = missing_field(message) else {
            let owner = self.describe_owner();
            let cause = format!("the properties of {owner} do not fit: {message}");
            return Error::invalid(cause).in_file(&self.map.file);
        };
        let mut unset = self.entries().filter(|(_, value)| value.is_null());
        match unset.find(|(name, _)| are_alike(name, field)) {
            Some((name, value)) => self.misfit(name, value, message),
            None => self.missing(field),
        }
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
        for (name, value) in self.entries() {
            entries.entry(&name, &format_args!("{value}"));
        }
        entries.finish()
    }
}

//! Reads the templates that objects are made from.

use super::documents::read_document;
use super::properties::convert_properties;
use super::raw::RawObject;
use super::tilesets::{IdRanges, Tilesets};
use super::xml::read_template;
use crate::maps::data::Values;
use crate::maps::reading::{Budget, within};
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use tierce_core::{Error, Result};

/// Each object copies its template. This is twice what a replay could hold.
const MOST_COPIED_BYTES: u64 = 32 << 20;

pub struct Template {
    pub object: RawObject,
    pub properties: Values,
    /// A template numbers its tile in its own way.
    pub ranges: IdRanges,
    bytes: u64,
}

pub struct Templates {
    by_path: BTreeMap<String, Template>,
    copied_bytes: Budget,
}

impl Templates {
    pub fn new() -> Self {
        Self {
            by_path: BTreeMap::new(),
            copied_bytes: Budget::new(MOST_COPIED_BYTES, "bytes of objects from templates"),
        }
    }

    /// The template for one more object.
    pub fn get(&mut self, path: String, tilesets: &mut Tilesets) -> Result<&Template> {
        let template = match self.by_path.entry(path) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let template = read(new.key(), tilesets)
                    .map_err(|error| within("its template cannot be read", error))?;
                new.insert(template)
            }
        };
        self.copied_bytes.spend(template.bytes)?;
        Ok(template)
    }
}

fn read(path: &str, tilesets: &mut Tilesets) -> Result<Template> {
    let document = read_document(tilesets.files.assets, path, "template", read_template)?;
    let raw = document.content;
    let in_file = |error: Error| error.in_file(path);
    if !raw.object.template.is_empty() {
        return Err(in_file(Error::invalid("a template cannot have a template")));
    }
    let listed = raw.tileset.into_iter().collect();
    Ok(Template {
        properties: convert_properties(&raw.object.properties, path).map_err(in_file)?,
        ranges: tilesets.add(listed, path).map_err(in_file)?,
        object: raw.object,
        bytes: document.bytes as u64,
    })
}

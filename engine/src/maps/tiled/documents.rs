//! Reads one of Tiled's files, in whichever of the two formats it is.

use super::xml::{self, Element};
use crate::maps::reading::{parse_json, unsupported};
use crate::storage::Assets;
use crate::text::decode;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tierce_core::{Error, Result};

/// Tiled 1.2 changed how its JSON holds properties and tiles.
const OLDEST_JSON_VERSION: f64 = 1.2;

/// A file as it was read.
pub struct Document<T> {
    pub content: T,
    pub bytes: usize,
}

/// `kind` is `map`, `tileset` or `template`. The contents decide the format, not the file's name.
pub fn read_document<T: DeserializeOwned>(
    assets: &Assets,
    path: &str,
    kind: &str,
    read_xml: fn(Element) -> Result<T>,
) -> Result<Document<T>> {
    assets.load(path, |bytes| {
        let text = decode(bytes)?;
        let content = match text.trim_start().chars().next() {
            Some('<') => xml::parse(text.trim_start(), kind, read_xml)?,
            Some('{') => parse_json(&text, &format!("Tiled {kind}"))
                .map_err(|error| other_format(&text, kind).unwrap_or(error))?,
            None => return Err(Error::invalid("it is empty")),
            Some(_) => {
                return Err(Error::invalid(format_args!(
                    "it is neither XML nor JSON, so it is not a Tiled {kind}"
                )));
            }
        };
        Ok(Document {
            content,
            bytes: bytes.len(),
        })
    })
}

/// Says what JSON that could not be read is instead, if that can be told.
fn other_format(text: &str, kind: &str) -> Option<Error> {
    let document: Value = serde_json::from_str(text).ok()?;
    if document.get("jsonVersion").is_some() {
        let cause = "it is an LDtk project; read it with `Assets::ldtk_project`";
        return Some(unsupported(cause));
    }
    if let Some(actual) = document["type"].as_str()
        && actual != kind
    {
        let cause = format!("it is a Tiled {actual}, not a {kind}");
        return Some(unsupported(cause));
    }
    if document["version"].as_f64()? < OLDEST_JSON_VERSION {
        let cause = "it is in the JSON format of Tiled 1.1 or older; save it with a newer Tiled";
        return Some(unsupported(cause));
    }
    None
}

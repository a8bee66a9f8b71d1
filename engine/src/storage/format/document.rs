//! A whole file: its version and its value.

use super::item::{Entry, Item, Style};
use super::layout::print;
use super::marks;
use super::node::{Converter, Misfit, Node, NodeEntry, Value};
use super::reader::Reader;
use crate::text::{line_and_column, located};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::marker::PhantomData;
use tierce_core::internal::Fingerprint;
use tierce_core::{Error, Result};
use toml::de::DeTable;
use toml_writer::ToTomlKey;

/// A file that has been parsed.
pub(crate) struct Document<'a> {
    text: &'a str,
    version: Option<NodeEntry>,
    value: Node,
    /// Whether the value is under a key of its own, and not the top-level table.
    is_wrapped: bool,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let table = DeTable::parse(text).map_err(|error| located(&error, text))?;
        let table = table.get_ref();
        let has_marks = has_marks(table);
        let entries = Converter { has_marks }.entries(table, 0);
        let mut entries = entries.map_err(|misfit| at(misfit, text))?;
        if has_marks {
            entries.remove(0);
        }
        let is_version = |entry: &NodeEntry| entry.key.text() == Some(marks::VERSION);
        let version_index = entries.iter().position(is_version);
        let version = version_index.map(|index| entries.remove(index));

        let is_wrapped = has_marks && entries.len() == 1 && table.contains_key(marks::VALUE);
        let value = if is_wrapped {
            entries.remove(0).value
        } else {
            Node::new(Value::Table(entries), 0)
        };
        Ok(Self {
            text,
            version,
            value,
            is_wrapped,
        })
    }

    /// A file that names no version has version 1.
    pub fn version(&self) -> Result<u32> {
        match &self.version {
            Some(entry) => self.read(Reader::value(&entry.value)),
            None => Ok(1),
        }
    }

    pub fn value<T: DeserializeOwned>(&self) -> Result<T> {
        if self.is_wrapped {
            return self.read(Reader::value(&self.value));
        }
        self.read(Reader::root(&self.value, self.version.as_ref()))
    }

    fn read<T: DeserializeOwned>(&self, reader: Reader) -> Result<T> {
        let value = reader.read(PhantomData);
        value.map_err(|misfit| at(misfit, self.text))
    }
}

fn has_marks(table: &DeTable) -> bool {
    let first_key = table.keys().min_by_key(|key| key.span().start);
    first_key.is_some_and(|key| key.get_ref() == marks::HAS_MARKS)
}

fn at(misfit: Misfit, text: &str) -> Error {
    let (line, column) = line_and_column(text, misfit.offset.unwrap_or(0));
    Error::invalid(misfit.cause).at(line, column)
}

/// The text of a file, in the plainest style that loses nothing.
///
/// Some types change what they read, and no style gives those back exactly. They get the plainest
/// that reads as the most explicit one does. It fails for a value that cannot be read back at all,
/// since its file would be set aside as broken at the next start.
pub(crate) fn to_text<T: Serialize + DeserializeOwned>(value: &T, version: u32) -> Result<String> {
    let original = Fingerprint::of(value).map_err(Error::invalid)?;
    let mut best = Draft::new(value, version, Style::Unmarked);
    for style in [Style::Marked, Style::WithNones, Style::Explicit] {
        if best.as_ref().is_ok_and(|draft| draft.read_back == original) {
            break;
        }
        match (Draft::new(value, version, style), &best) {
            (Ok(draft), Ok(plainer)) if draft.read_back == plainer.read_back => {}
            (Err(_), Ok(_)) => {}
            (draft, _) => best = draft,
        }
    }
    Ok(best?.text)
}

/// A value's text in one style, and what comes of reading that.
struct Draft {
    text: String,
    read_back: Fingerprint,
}

impl Draft {
    fn new<T: Serialize + DeserializeOwned>(value: &T, version: u32, style: Style) -> Result<Self> {
        let text = file_text(Item::of(value, style)?, version, style)?;
        let copy: T = Document::parse(&text)?.value()?;
        let read_back = Fingerprint::of(&copy).map_err(Error::invalid)?;
        Ok(Self { text, read_back })
    }
}

fn file_text(mut value: Item, version: u32, style: Style) -> Result<String> {
    let fits_at_top = match value.entries() {
        Some(entries) => entries.iter().all(|entry| entry.key != marks::VERSION),
        None => false,
    };
    if !fits_at_top {
        style.allow_mark()?;
        let key = marks::VALUE.to_toml_key();
        value = Item::Table(vec![Entry { key, value }]);
    }
    let text = format!("{} = {version}\n{}", marks::VERSION, print(&value));
    if style == Style::Unmarked {
        return Ok(text);
    }
    Ok(format!("{} = true\n{text}", marks::HAS_MARKS.to_toml_key()))
}

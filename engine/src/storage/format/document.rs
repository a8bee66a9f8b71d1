//! A whole file: its version and its value.

use super::item::{Entry, Item, Style};
use super::layout::print;
use super::marks;
use super::misfit::Misfit;
use super::node::{Converter, Node, NodeEntry, Value};
use super::reader::Reader;
use crate::spelling::are_alike;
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
    pub(super) text: &'a str,
    pub(super) has_marks: bool,
    version: Option<NodeEntry>,
    pub(super) value: Node,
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
        let version = version_index(&entries).map(|index| entries.remove(index));

        let is_wrapped = has_marks && entries.len() == 1 && table.contains_key(marks::VALUE);
        let value = if is_wrapped {
            entries.remove(0).value
        } else {
            Node::new(Value::Table(entries), 0)
        };
        Ok(Self {
            text,
            has_marks,
            version,
            value,
            is_wrapped,
        })
    }

    /// A file that names no version has version 1.
    pub fn version(&self) -> Result<u32> {
        let Some(entry) = &self.version else {
            return Ok(1);
        };
        let version = Reader::value(&entry.value).read(PhantomData);
        version.map_err(|misfit| at(misfit, self.text))
    }

    pub fn value<T: DeserializeOwned>(&self) -> Result<T> {
        let value = self.value_or_misfit();
        value.map_err(|misfit| at(misfit, self.text))
    }

    pub(super) fn value_or_misfit<T: DeserializeOwned>(&self) -> std::result::Result<T, Misfit> {
        if self.is_wrapped {
            return Reader::value(&self.value).read(PhantomData);
        }
        Reader::root(&self.value, self.version.as_ref()).read(PhantomData)
    }
}

/// A store writes the exact key, so beside that one a key such as `Version` is a map's own.
fn version_index(entries: &[NodeEntry]) -> Option<usize> {
    let keys = || entries.iter().map(|entry| entry.key.text().unwrap_or(""));
    let exact = keys().position(|key| key == marks::VERSION);
    exact.or_else(|| keys().position(|key| are_alike(key, marks::VERSION)))
}

fn has_marks(table: &DeTable) -> bool {
    let first_key = table.keys().min_by_key(|key| key.span().start);
    first_key.is_some_and(|key| key.get_ref() == marks::HAS_MARKS)
}

fn at(misfit: Misfit, text: &str) -> Error {
    error_at(text, misfit.offset.unwrap_or(0), misfit.cause)
}

pub(super) fn error_at(text: &str, offset: usize, cause: String) -> Error {
    let (line, column) = line_and_column(text, offset);
    Error::invalid(cause).at(line, column)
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

pub(super) fn file_text(value: Item, version: u32, style: Style) -> Result<String> {
    let table = top_table(value, style)?;
    let text = format!("{} = {version}\n{}", marks::VERSION, print(&table));
    if style == Style::Unmarked {
        return Ok(text);
    }
    Ok(with_marks(&text))
}

/// The file's top-level table without its version: the value itself, or a table around it.
pub(super) fn top_table(value: Item, style: Style) -> Result<Item> {
    if let Some(entries) = value.entries()
        && entries.iter().all(|entry| entry.key != marks::VERSION)
    {
        return Ok(value);
    }
    style.allow_mark()?;
    let key = marks::VALUE.to_toml_key();
    Ok(Item::Table(vec![Entry { key, value }]))
}

/// The text, after the line which says that it has marks.
pub(super) fn with_marks(text: &str) -> String {
    format!("{} = true\n{text}", marks::HAS_MARKS.to_toml_key())
}

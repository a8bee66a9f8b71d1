//! A whole file: its version and its value.

use super::item::{Entry, Item, Style};
use super::layout::print;
use super::marks;
use super::node::{Misfit, Node, NodeEntry, Value};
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
    /// The top-level table, without the version.
    root: Node,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let table = DeTable::parse(text).map_err(|error| located(&error, text))?;
        let mut root = Node::of_table(table.get_ref(), 0, 0).map_err(|misfit| at(misfit, text))?;
        let mut version = None;
        if let Value::Table(entries) = &mut root.value
            && let Some(index) = entries.iter().position(|entry| entry.is(marks::VERSION))
        {
            version = Some(entries.remove(index));
        }
        Ok(Self {
            text,
            version,
            root,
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
        self.read(self.value_reader())
    }

    fn value_reader(&self) -> Reader<'_> {
        if let Value::Table(entries) = &self.root.value
            && let [only] = &entries[..]
            && only.is(marks::VALUE)
        {
            return Reader::value(&only.value);
        }
        Reader::root(&self.root, self.version.as_ref())
    }

    fn read<T: DeserializeOwned>(&self, reader: Reader) -> Result<T> {
        let value = reader.read(PhantomData);
        value.map_err(|misfit| at(misfit, self.text))
    }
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
    let mut best = Draft::new(value, version, Style::Plain);
    for style in [Style::WithNones, Style::Explicit] {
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
        let text = file_text(Item::of(value, style)?, version);
        let copy: T = Document::parse(&text)?.value()?;
        let read_back = Fingerprint::of(&copy).map_err(Error::invalid)?;
        Ok(Self { text, read_back })
    }
}

fn file_text(mut value: Item, version: u32) -> String {
    let fits_at_top = match value.entries() {
        Some(entries) => entries.iter().all(|entry| entry.key != marks::VERSION),
        None => false,
    };
    if !fits_at_top {
        let key = marks::VALUE.to_toml_key();
        value = Item::Table(vec![Entry { key, value }]);
    }
    format!("{} = {version}\n{}", marks::VERSION, print(&value))
}

//! Turns any value that serde can write into TOML's three shapes.

use super::marks;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt::Display;
use tierce_core::internal::{Group, Scalar, Sink, walk};
use tierce_core::{Error, Result};
use toml_writer::{ToTomlKey, ToTomlValue};

/// How much is spelled out. Each style is right for more values than the one before, and is less
/// pleasant to read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// Plain TOML, which cannot hold every value.
    Unmarked,
    /// Has marks. It still leaves out a field that is `None`, which is wrong if its default is not.
    Marked,
    /// Writes such fields too.
    WithNones,
    /// Also marks the keys that are numbers or booleans.
    Explicit,
}

impl Style {
    /// The plainest is first.
    pub const ALL: [Self; 4] = [
        Self::Unmarked,
        Self::Marked,
        Self::WithNones,
        Self::Explicit,
    ];

    /// Fails for the style that has no marks.
    pub fn allow_mark(self) -> Result<()> {
        if self == Self::Unmarked {
            return Err(Error::invalid("plain TOML has no form for it"));
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    /// A number, string, boolean, date or mark, as TOML.
    Scalar(String),
    List(Vec<Item>),
    Table(Vec<Entry>),
    /// An enum's variant and its contents, which is a table with one entry.
    Variant(Box<Entry>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    /// As TOML, so with quotes if it needs them.
    pub key: String,
    pub value: Item,
}

impl Item {
    pub fn of(value: &impl Serialize, style: Style) -> Result<Self> {
        let mut builder = Builder {
            style,
            open: Vec::new(),
            somes: 0,
            needs_marks: false,
            root: Self::Table(Vec::new()),
        };
        walk(value, &mut builder).map_err(Error::invalid)?;
        if builder.needs_marks {
            style.allow_mark()?;
        }
        Ok(builder.root)
    }

    /// Its entries, if it is a table.
    pub fn entries(&self) -> Option<&[Entry]> {
        match self {
            Self::Table(entries) => Some(entries),
            Self::Variant(entry) => Some(std::slice::from_ref(entry)),
            _ => None,
        }
    }

    /// As a TOML value without headers.
    pub fn inline(&self) -> String {
        match self {
            Self::Scalar(text) => text.clone(),
            Self::List(items) => {
                let parts = Vec::from_iter(items.iter().map(Self::inline));
                format!("[{}]", parts.join(", "))
            }
            Self::Table(entries) if entries.is_empty() => "{}".into(),
            Self::Table(entries) => {
                let parts = Vec::from_iter(entries.iter().map(Entry::inline));
                format!("{{ {} }}", parts.join(", "))
            }
            Self::Variant(entry) => format!("{{ {} }}", entry.inline()),
        }
    }

    /// The key that stands for it, where it has no plain one.
    fn marked_key(&self) -> String {
        format!("{}{}", marks::PREFIX, self.inline()).to_toml_key()
    }
}

impl Entry {
    /// As `key = value`.
    pub fn inline(&self) -> String {
        format!("{} = {}", self.key, self.value.inline())
    }
}

/// The values of a table, by their keys.
pub(super) fn by_key(entries: &[Entry]) -> BTreeMap<&str, &Item> {
    let mut values = BTreeMap::new();
    for entry in entries {
        values.insert(entry.key.as_str(), &entry.value);
    }
    values
}

fn marked_table(mark: &str, value: &str) -> String {
    format!("{{ {} = {value} }}", mark.to_toml_key())
}

struct Builder {
    style: Style,
    /// The groups that are being filled, outermost first.
    open: Vec<OpenGroup>,
    /// How many `Some`s are around the next value.
    somes: usize,
    /// Whether some value or key had no form in plain TOML.
    needs_marks: bool,
    root: Item,
}

struct OpenGroup {
    group: Group,
    items: Vec<Item>,
    entries: Vec<Entry>,
    /// The key of the next value. Without one, a map's next value is itself a key.
    key: Option<String>,
    is_date: bool,
}

impl Builder {
    fn add(&mut self, item: Item) {
        let Some(parent) = self.open.last_mut() else {
            self.root = item;
            return;
        };
        if matches!(parent.group, Group::List(_) | Group::Tuple) {
            parent.items.push(item);
            return;
        }
        match parent.key.take() {
            Some(key) => parent.entries.push(Entry { key, value: item }),
            None => {
                parent.key = Some(item.marked_key());
                self.needs_marks = true;
            }
        }
    }

    /// The key that TOML has for this value, if it has one and the style allows it.
    fn plain_key(&self, scalar: Scalar<'_>) -> Option<String> {
        let key = match scalar {
            Scalar::Text(text) | Scalar::Variant(_, text) => {
                if self.style != Style::Unmarked && text.starts_with(marks::PREFIX) {
                    return None;
                }
                text.to_owned()
            }
            _ if self.style == Style::Explicit => return None,
            Scalar::Bool(value) => value.to_string(),
            Scalar::Signed(value, _) => value.to_string(),
            Scalar::Unsigned(value, _) => value.to_string(),
            _ => return None,
        };
        Some(key.to_toml_key())
    }

    fn text(&self, text: &str) -> Item {
        if self.open.last().is_some_and(|parent| parent.is_date) {
            return Item::Scalar(text.into());
        }
        let quoted = text.to_toml_value();
        if self.style != Style::Unmarked && [marks::NONE, marks::UNIT].contains(&text) {
            return Item::Scalar(marked_table(marks::TEXT, &quoted));
        }
        Item::Scalar(quoted)
    }

    /// Whether a `None` that is the next value is left out, together with its key.
    fn omits_none(&self) -> bool {
        let Some(parent) = self.open.last() else {
            return false;
        };
        // A map of unknown length is a struct with a flattened field.
        let is_struct = matches!(parent.group, Group::Struct | Group::Map(None));
        matches!(self.style, Style::Unmarked | Style::Marked) && is_struct && parent.key.is_some()
    }

    fn expects_key(&self) -> bool {
        let Some(parent) = self.open.last() else {
            return false;
        };
        matches!(parent.group, Group::Map(_)) && parent.key.is_none()
    }

    fn set_key(&mut self, key: Option<String>) {
        if let Some(parent) = self.open.last_mut() {
            parent.key = key;
        }
    }

    fn mark(&mut self, word: &str, somes: usize) -> Item {
        self.needs_marks = true;
        let mut text = word.to_toml_value();
        for _ in 0..somes {
            text = marked_table(marks::SOME, &text);
        }
        Item::Scalar(text)
    }
}

fn number(value: impl Display) -> Item {
    Item::Scalar(value.to_string())
}

/// CPUs disagree on the sign of a NaN, so none is written.
fn double(value: f64) -> Item {
    if value.is_nan() {
        return Item::Scalar("nan".into());
    }
    Item::Scalar(value.to_toml_value())
}

fn single(value: f32) -> Item {
    // Numbers are read as `f64`, and rounding twice changes a very few short ones.
    let short = value.to_toml_value();
    if short.parse::<f64>().is_ok_and(|read| read as f32 == value) {
        return Item::Scalar(short);
    }
    double(value.into())
}

impl Sink for Builder {
    fn readable(&self) -> bool {
        true
    }

    fn scalar(&mut self, scalar: Scalar<'_>) {
        let somes = std::mem::take(&mut self.somes);
        if somes == 0
            && self.expects_key()
            && let Some(key) = self.plain_key(scalar)
        {
            return self.set_key(Some(key));
        }
        let item = match scalar {
            Scalar::Some => {
                self.somes = somes + 1;
                return;
            }
            Scalar::None if somes == 0 && self.omits_none() => return self.set_key(None),
            Scalar::None => self.mark(marks::NONE, somes),
            Scalar::Unit => self.mark(marks::UNIT, somes),
            Scalar::Bool(value) => Item::Scalar(value.to_string()),
            Scalar::Signed(value, _) => number(value),
            Scalar::Unsigned(value, _) => number(value),
            Scalar::F32(value) => single(value),
            Scalar::F64(value) => double(value),
            Scalar::Text(text) | Scalar::Variant(_, text) => self.text(text),
            Scalar::Bytes(bytes) => Item::List(bytes.iter().map(number).collect()),
        };
        self.add(item);
    }

    fn open(&mut self, group: Group) {
        // A `Some` around a list or a table needs no mark.
        self.somes = 0;
        self.open.push(OpenGroup {
            group,
            items: Vec::new(),
            entries: Vec::new(),
            key: None,
            is_date: false,
        });
        if let Group::Variant(_, name) = group {
            self.field(name);
        }
    }

    fn field(&mut self, name: &'static str) {
        let plain_key = self.plain_key(Scalar::Text(name));
        let key = plain_key.unwrap_or_else(|| self.text(name).marked_key());
        if let Some(parent) = self.open.last_mut() {
            parent.key = Some(key);
            parent.is_date = name == marks::DATE;
        }
    }

    fn close(&mut self) {
        let Some(mut open) = self.open.pop() else {
            return;
        };
        let item = match open.group {
            Group::List(_) | Group::Tuple => Item::List(open.items),
            Group::Variant(..) => Item::Variant(Box::new(open.entries.remove(0))),
            Group::Struct if open.is_date => open.entries.remove(0).value,
            Group::Struct | Group::Map(_) => Item::Table(open.entries),
        };
        self.add(item);
    }

    fn skipped_field(&mut self, _name: &'static str) {}
}

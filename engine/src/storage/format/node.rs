//! Turns parsed TOML into serde's shapes, by resolving its marks.

use super::marks;
use super::misfit::Misfit;
use std::cell::Cell;
use std::fmt;
use toml::Spanned;
use toml::de::{DeInteger, DeTable, DeValue};

/// Bounds the stack. It is past what the parser allows, unless keys are nested in keys.
const MAX_DEPTH: usize = 200;

/// A value or a key.
pub(super) struct Node {
    pub value: Value,
    /// Where in the text it starts.
    pub offset: usize,
}

pub(super) enum Value {
    None,
    Unit,
    Some(Box<Node>),
    Bool(bool),
    Signed(i128),
    /// Only for what is too large to be `Signed`.
    Unsigned(u128),
    Float(f64),
    Text(String),
    List(Vec<Node>),
    /// In the order of the file.
    Table(Vec<NodeEntry>),
}

pub(super) struct NodeEntry {
    pub key: Node,
    pub value: Node,
    /// Whether the value is the type's default, in place of a wrong one in the file.
    pub is_default: bool,
    /// The reader sets it for a key that a struct has no use for.
    pub why_unread: Cell<Option<Unread>>,
}

impl NodeEntry {
    fn new(key: Node, value: Node) -> Self {
        Self {
            key,
            value,
            is_default: false,
            why_unread: Cell::new(None),
        }
    }
}

/// Why a struct has no use for a key.
#[derive(Clone, Copy)]
pub(super) enum Unread {
    /// It is none of these fields.
    Unknown { fields: &'static [&'static str] },
    /// Another key of the table means the same field.
    Repeated { field: &'static str },
}

impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown { fields: [] } => f.write_str("no key is known here"),
            Self::Unknown { fields } => write!(f, "the known keys are {}", fields.join(", ")),
            Self::Repeated { field } => write!(f, "`{field}` is given twice"),
        }
    }
}

impl Node {
    pub fn new(value: Value, offset: usize) -> Self {
        Self { value, offset }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }
}

/// Makes the nodes of one file.
#[derive(Clone, Copy)]
pub(super) struct Converter {
    pub has_marks: bool,
}

impl Converter {
    /// Converts a value that lies inside `depth` others.
    fn value(self, value: &Spanned<DeValue>, depth: usize) -> Result<Node, Misfit> {
        let offset = value.span().start;
        if depth > MAX_DEPTH {
            return Err(Misfit::at(offset, "it is nested too deeply"));
        }
        let value = match value.get_ref() {
            DeValue::String(text) => self.string(text),
            DeValue::Table(table) => self.table(table, depth)?,
            DeValue::Boolean(value) => Value::Bool(*value),
            DeValue::Integer(number) => integer(number).ok_or_else(|| too_large(offset))?,
            DeValue::Float(number) => float(number.as_str()).ok_or_else(|| too_large(offset))?,
            DeValue::Datetime(date) => {
                let key = Node::new(Value::Text(marks::DATE.into()), offset);
                let value = Node::new(Value::Text(date.to_string()), offset);
                Value::Table(vec![NodeEntry::new(key, value)])
            }
            DeValue::Array(items) => {
                let mut nodes = Vec::new();
                for item in items.iter() {
                    nodes.push(self.value(item, depth + 1)?);
                }
                Value::List(nodes)
            }
        };
        Ok(Node::new(value, offset))
    }

    fn string(self, text: &str) -> Value {
        match text {
            marks::NONE if self.has_marks => Value::None,
            marks::UNIT if self.has_marks => Value::Unit,
            _ => Value::Text(text.into()),
        }
    }

    fn table(self, table: &DeTable, depth: usize) -> Result<Value, Misfit> {
        if self.has_marks
            && table.len() == 1
            && let Some((key, inner)) = table.iter().next()
        {
            if key.get_ref() == marks::SOME {
                return Ok(Value::Some(Box::new(self.value(inner, depth + 1)?)));
            }
            if key.get_ref() == marks::TEXT
                && let DeValue::String(text) = inner.get_ref()
            {
                return Ok(Value::Text(text.to_string()));
            }
        }
        self.entries(table, depth).map(Value::Table)
    }

    /// In the order of the file.
    pub fn entries(self, table: &DeTable, depth: usize) -> Result<Vec<NodeEntry>, Misfit> {
        let mut entries = Vec::new();
        for (key, value) in table.iter() {
            let key = self.key(key.get_ref(), key.span().start, depth + 1)?;
            let value = self.value(value, depth + 1)?;
            entries.push(NodeEntry::new(key, value));
        }
        // The parser has sorted them by name, but a map may keep the order of its entries.
        entries.sort_unstable_by_key(|entry| entry.key.offset);
        Ok(entries)
    }

    fn key(self, key: &str, offset: usize, depth: usize) -> Result<Node, Misfit> {
        if self.has_marks
            && let Some(source) = key.strip_prefix(marks::PREFIX)
            && let Ok(value) = DeValue::parse(source)
        {
            return match self.value(&value, depth) {
                Ok(node) => Ok(Node::new(node.value, offset)),
                Err(misfit) => Err(Misfit::at(offset, &misfit.cause)),
            };
        }
        Ok(Node::new(Value::Text(key.into()), offset))
    }
}

fn integer(number: &DeInteger) -> Option<Value> {
    if let Ok(signed) = i128::from_str_radix(number.as_str(), number.radix()) {
        return Some(Value::Signed(signed));
    }
    let unsigned = u128::from_str_radix(number.as_str(), number.radix()).ok()?;
    Some(Value::Unsigned(unsigned))
}

fn float(digits: &str) -> Option<Value> {
    let number: f64 = digits.parse().ok()?;
    if number.is_infinite() && !digits.ends_with("inf") {
        return None;
    }
    Some(Value::Float(number))
}

fn too_large(offset: usize) -> Misfit {
    Misfit::at(offset, "the number is too large")
}

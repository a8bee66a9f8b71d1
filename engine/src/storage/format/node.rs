//! Turns parsed TOML into serde's shapes, by resolving its marks.

use super::marks;
use toml::Spanned;
use toml::de::{DeInteger, DeTable, DeValue};

/// Bounds the stack. It is past what the parser allows, unless keys are nested in keys.
const MAX_DEPTH: usize = 200;

/// Why a file does not fit a type.
#[derive(Debug)]
pub(super) struct Misfit {
    pub cause: String,
    /// Where in the text the innermost value that does not fit starts.
    pub offset: Option<usize>,
}

impl Misfit {
    pub fn at(offset: usize, cause: &str) -> Self {
        Self {
            cause: cause.into(),
            offset: Some(offset),
        }
    }
}

/// A value or a key.
pub(super) struct Node {
    pub value: Value,
    /// The string or key as it was written, if it was taken for a mark. A type that wants text gets
    /// this, since it cannot have written the mark.
    pub spelling: Option<String>,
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
}

impl NodeEntry {
    /// Whether its key is this word, written plainly.
    pub fn is(&self, word: &str) -> bool {
        self.key.spelling.is_none() && self.key.text() == Some(word)
    }
}

impl Node {
    fn new(value: Value, offset: usize) -> Self {
        Self {
            value,
            spelling: None,
            offset,
        }
    }

    /// What a type that wants text gets.
    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => self.spelling.as_deref(),
        }
    }

    /// Converts a value that lies inside `depth` others.
    pub fn of(value: &Spanned<DeValue>, depth: usize) -> Result<Self, Misfit> {
        let offset = value.span().start;
        if depth > MAX_DEPTH {
            return Err(Misfit::at(offset, "it is nested too deeply"));
        }
        let value = match value.get_ref() {
            DeValue::String(text) => return Ok(Self::of_string(text, offset)),
            DeValue::Table(table) => return Self::of_table(table, offset, depth),
            DeValue::Boolean(value) => Value::Bool(*value),
            DeValue::Integer(number) => integer(number).ok_or_else(|| too_large(offset))?,
            DeValue::Float(number) => float(number.as_str()).ok_or_else(|| too_large(offset))?,
            DeValue::Datetime(date) => Value::Table(vec![NodeEntry {
                key: Self::new(Value::Text(marks::DATE.into()), offset),
                value: Self::new(Value::Text(date.to_string()), offset),
            }]),
            DeValue::Array(items) => {
                let mut nodes = Vec::new();
                for item in items.iter() {
                    nodes.push(Self::of(item, depth + 1)?);
                }
                Value::List(nodes)
            }
        };
        Ok(Self::new(value, offset))
    }

    fn of_string(text: &str, offset: usize) -> Self {
        let value = match text {
            marks::NONE => Value::None,
            marks::UNIT => Value::Unit,
            _ => return Self::new(Value::Text(text.into()), offset),
        };
        Self {
            value,
            spelling: Some(text.into()),
            offset,
        }
    }

    pub fn of_table(table: &DeTable, offset: usize, depth: usize) -> Result<Self, Misfit> {
        if table.len() == 1
            && let Some((key, inner)) = table.iter().next()
        {
            if key.get_ref() == marks::SOME {
                let inner = Self::of(inner, depth + 1)?;
                return Ok(Self::new(Value::Some(Box::new(inner)), offset));
            }
            if key.get_ref() == marks::TEXT
                && let DeValue::String(text) = inner.get_ref()
            {
                return Ok(Self::new(Value::Text(text.to_string()), offset));
            }
        }
        let mut entries = Vec::new();
        for (key, value) in table.iter() {
            entries.push(NodeEntry {
                key: Self::of_key(key.get_ref(), key.span().start, depth + 1)?,
                value: Self::of(value, depth + 1)?,
            });
        }
        // The parser has sorted them by name, but a map may keep the order of its entries.
        entries.sort_unstable_by_key(|entry| entry.key.offset);
        Ok(Self::new(Value::Table(entries), offset))
    }

    fn of_key(key: &str, offset: usize, depth: usize) -> Result<Self, Misfit> {
        let Some(Ok(value)) = key.strip_prefix(marks::PREFIX).map(DeValue::parse) else {
            return Ok(Self::new(Value::Text(key.into()), offset));
        };
        let node = Self::of(&value, depth).map_err(|misfit| Misfit::at(offset, &misfit.cause))?;
        Ok(Self {
            value: node.value,
            spelling: Some(key.into()),
            offset,
        })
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

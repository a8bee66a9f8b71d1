//! Hands the nodes of a file to a type that asks for them.

use super::marks;
use super::misfit::Misfit;
use super::node::{Node, NodeEntry, Unread, Value};
use crate::spelling::meant_name;
use serde::de::{self, DeserializeSeed, Visitor};
use std::slice;

type Result<T> = std::result::Result<T, Misfit>;
type Names = &'static [&'static str];

/// Reads one value.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    node: &'a Node,
    role: Role<'a>,
}

#[derive(Clone, Copy)]
enum Role<'a> {
    Value,
    Key,
    /// The whole file. A struct that has a field for the version gets that too.
    Root {
        version: Option<&'a NodeEntry>,
    },
}

impl<'a> Reader<'a> {
    pub fn root(node: &'a Node, version: Option<&'a NodeEntry>) -> Self {
        let role = Role::Root { version };
        Self { node, role }
    }

    pub fn value(node: &'a Node) -> Self {
        let role = Role::Value;
        Self { node, role }
    }

    fn key(node: &'a Node) -> Self {
        let role = Role::Key;
        Self { node, role }
    }

    /// Reads the value, and gives an error a place if it has none.
    pub fn read<'de, T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value> {
        seed.deserialize(self).map_err(|misfit| self.locate(misfit))
    }

    fn locate(self, mut misfit: Misfit) -> Misfit {
        // The values inside a marked key count their places from the start of that key.
        if misfit.offset.is_none() || matches!(self.role, Role::Key) {
            misfit.offset = Some(self.node.offset);
        }
        misfit
    }

    /// The number or boolean that a text spells. A plain key is always text, and a person may put
    /// quotes around a value.
    fn spelt_value(self) -> Option<Value> {
        let text = self.node.text()?;
        if let Ok(value) = text.parse() {
            return Some(Value::Bool(value));
        }
        if let Ok(number) = text.parse() {
            return Some(Value::Signed(number));
        }
        if let Ok(number) = text.parse() {
            return Some(Value::Unsigned(number));
        }
        text.parse().ok().map(Value::Float)
    }
}

fn visit<'de, V: Visitor<'de>>(value: &Value, visitor: V) -> Result<V::Value> {
    match value {
        Value::None => visitor.visit_none(),
        Value::Unit => visitor.visit_unit(),
        Value::Some(inner) => visitor.visit_some(Reader::value(inner)),
        Value::Bool(value) => visitor.visit_bool(*value),
        // Most visitors take 64 bits at most.
        Value::Signed(number) => match (i64::try_from(*number), u64::try_from(*number)) {
            (Ok(number), _) => visitor.visit_i64(number),
            (_, Ok(number)) => visitor.visit_u64(number),
            _ => visitor.visit_i128(*number),
        },
        Value::Unsigned(number) => visitor.visit_u128(*number),
        Value::Float(number) => visitor.visit_f64(*number),
        Value::Text(text) => visitor.visit_str(text),
        Value::List(items) => visitor.visit_seq(Items(items.iter())),
        Value::Table(entries) => visitor.visit_map(Entries::new(entries)),
    }
}

/// Only a struct's keys may be spelled freely. Those of a map may be data, such as players' names.
fn visit_struct<'de, V: Visitor<'de>>(
    value: &Value,
    version: Option<&NodeEntry>,
    fields: Names,
    visitor: V,
) -> Result<V::Value> {
    let Value::Table(entries) = value else {
        return visit(value, visitor);
    };
    visitor.visit_map(Entries {
        first: version,
        fields: Some(fields),
        ..Entries::new(entries)
    })
}

/// The bytes that a list spells, if it is one of small numbers.
fn bytes_of(value: &Value) -> Option<Vec<u8>> {
    let Value::List(items) = value else {
        return None;
    };
    let mut bytes = Vec::new();
    for item in items {
        let Value::Signed(number) = item.value else {
            return None;
        };
        bytes.push(u8::try_from(number).ok()?);
    }
    Some(bytes)
}

/// Defines methods that do what another does.
macro_rules! same_as {
    ($($other:ident: $($method:ident)+;)*) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            self.$other(visitor)
        }
    )+)*};
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Misfit;

    same_as! {
        deserialize_bool: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64;
        deserialize_bool: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64;
        deserialize_bool: deserialize_i128 deserialize_u128 deserialize_f32 deserialize_f64;
        deserialize_bytes: deserialize_byte_buf;
    }

    serde::forward_to_deserialize_any! {
        char str string identifier unit unit_struct seq tuple tuple_struct map
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visit(&self.node.value, visitor)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let spelt_value = self.spelt_value();
        let value = spelt_value.as_ref().unwrap_or(&self.node.value);
        visit(value, visitor)
    }

    fn deserialize_bytes<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match bytes_of(&self.node.value) {
            Some(bytes) => visitor.visit_byte_buf(bytes),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match &self.node.value {
            Value::None => visitor.visit_none(),
            Value::Some(inner) => visitor.visit_some(Reader::value(inner)),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value> {
        let version = match self.role {
            Role::Root { version } if fields.contains(&marks::VERSION) => version,
            _ => None,
        };
        visit_struct(&self.node.value, version, fields, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_enum(Variant::of(self.node, names)?)
    }
}

struct Items<'a>(slice::Iter<'a, Node>);

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Misfit;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        match self.0.next() {
            Some(item) => Reader::value(item).read(seed).map(Some),
            None => Ok(None),
        }
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.0.len())
    }
}

struct Entries<'a> {
    all: &'a [NodeEntry],
    first: Option<&'a NodeEntry>,
    rest: slice::Iter<'a, NodeEntry>,
    /// Those of the struct that is being read. A map has none.
    fields: Option<Names>,
    /// The entry whose key was read last.
    current: Option<&'a NodeEntry>,
}

impl<'a> Entries<'a> {
    fn new(all: &'a [NodeEntry]) -> Self {
        Self {
            all,
            first: None,
            rest: all.iter(),
            fields: None,
            current: None,
        }
    }

    fn field_of(&self, entry: &NodeEntry) -> Option<&'static str> {
        meant_name(entry.key.text()?, self.fields?)
    }

    /// Of the keys that mean one field, the exact one counts, or else the first.
    fn is_repeated(&self, entry: &NodeEntry, field: &str) -> bool {
        if entry.key.text() == Some(field) {
            return false;
        }
        self.all.iter().any(|other| {
            let is_earlier = other.key.offset < entry.key.offset;
            other.key.text() == Some(field) || (is_earlier && self.field_of(other) == Some(field))
        })
    }

    /// The next entry that the type is to see. It notes those that the type has no use for.
    fn next_entry(&mut self) -> Option<&'a NodeEntry> {
        loop {
            let entry = self.first.take().or_else(|| self.rest.next())?;
            match (self.field_of(entry), self.fields) {
                (Some(field), _) if self.is_repeated(entry, field) => {
                    entry.why_unread.set(Some(Unread::Repeated { field }));
                    continue;
                }
                (None, Some(fields)) => entry.why_unread.set(Some(Unread::Unknown { fields })),
                _ => {}
            }
            return Some(entry);
        }
    }
}

/// Gives an error this entry's key, unless it has that of an entry further in.
fn within(entry: &NodeEntry, mut misfit: Misfit) -> Misfit {
    misfit.key_offset.get_or_insert(entry.key.offset);
    misfit
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Misfit;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        self.current = self.next_entry();
        let Some(entry) = self.current else {
            return Ok(None);
        };
        let key = match self.field_of(entry) {
            Some(field) => seed.deserialize(de::value::StrDeserializer::new(field)),
            None => Reader::key(&entry.key).read(seed),
        };
        key.map(Some).map_err(|misfit| within(entry, misfit))
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value> {
        let Some(entry) = self.current.take() else {
            return Err(de::Error::custom("a value was asked for before its key"));
        };
        let value = Reader::value(&entry.value).read(seed);
        value.map_err(|misfit| within(entry, misfit))
    }
}

/// An enum's variant: its name alone, or a table from its name to its contents.
struct Variant<'a> {
    name: &'a Node,
    contents: Option<&'a Node>,
    /// Those of all the enum's variants.
    known_names: Names,
}

impl<'a> Variant<'a> {
    fn of(node: &'a Node, known_names: Names) -> Result<Self> {
        if let Value::Table(entries) = &node.value
            && let [entry] = &entries[..]
        {
            return Ok(Self {
                name: &entry.key,
                contents: Some(&entry.value),
                known_names,
            });
        }
        if node.text().is_none() {
            let cause = format!("expected one of {}", known_names.join(", "));
            return Err(Misfit::at(node.offset, &cause));
        }
        Ok(Self {
            name: node,
            contents: None,
            known_names,
        })
    }

    fn meant_name(&self) -> Option<&'static str> {
        meant_name(self.name.text()?, self.known_names)
    }

    fn contents(self) -> Result<Reader<'a>> {
        let missing = || Misfit::at(self.name.offset, "the variant lacks its contents");
        self.contents.map(Reader::value).ok_or_else(missing)
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Misfit;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Self)> {
        let variant = match self.meant_name() {
            Some(name) => seed.deserialize(de::value::StrDeserializer::new(name))?,
            None => Reader::value(self.name).read(seed)?,
        };
        Ok((variant, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Misfit;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value> {
        self.contents()?.read(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        visit(&self.contents()?.node.value, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Result<V::Value> {
        visit_struct(&self.contents()?.node.value, None, fields, visitor)
    }
}

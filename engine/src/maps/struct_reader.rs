//! Hands properties to serde as the fields of a struct.

use serde::de::value::MapDeserializer;
use serde::de::{Deserializer, Visitor};
use serde_json::{Error, Value};

pub(super) struct StructReader<'a, 'r, I> {
    /// Each name with its value.
    pub properties: I,
    /// The property that is being read, which after a failure is the one at fault. It is none before
    /// the first and after the last.
    pub current: &'r mut Option<(&'a str, &'a Value)>,
}

impl<'a, I> Deserializer<'a> for StructReader<'a, '_, I>
where
    I: Iterator<Item = (&'a str, &'a Value)> + Clone,
{
    type Error = Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_struct("", &[], visitor)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let all = self.properties.clone();
        // A field that has a property of exactly its name takes no other.
        let is_free = |field: &str| !all.clone().any(|(name, _)| name == field);
        // One that is not set is left out, so that its field's default applies.
        let mut remaining = self.properties.filter(|(_, value)| !value.is_null());
        let entries = std::iter::from_fn(|| {
            *self.current = remaining.next();
            let (name, value) = (*self.current)?;
            if fields.contains(&name) {
                return Some((name, value));
            }
            let mut candidates = fields.iter().copied();
            let field = candidates.find(|field| are_alike(field, name) && is_free(field));
            Some((field.unwrap_or(name), value))
        });
        visitor.visit_map(MapDeserializer::new(entries))
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

/// Whether two names differ only in capitals, spaces and underscores.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    letters(one).eq(letters(other))
}

fn letters(name: &str) -> impl Iterator<Item = u8> {
    let kept = name.bytes().filter(|byte| !matches!(byte, b' ' | b'_'));
    kept.map(|byte| byte.to_ascii_lowercase())
}

/// The field that serde found no property for, if that is what the error says.
pub(super) fn missing_field(message: &str) -> Option<&str> {
    message.strip_prefix("missing field `")?.strip_suffix('`')
}

//! Reads JSON as the editors write it, and as scripts that make maps do.

use super::values::tidy_numbers;
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde_json::Value;
use tierce_core::{Error, Result};

/// Reads JSON, with the line and the column in an error. `kind` says what the file should be.
pub fn parse_json<T: DeserializeOwned>(text: &str, kind: &str) -> Result<T> {
    // Reading straight from the text is faster, and only it knows where an error is.
    let strict_error = match serde_json::from_str(text) {
        Ok(document) => return Ok(document),
        Err(error) => error,
    };
    let line = strict_error.line();
    let column = strict_error.column();
    // The place goes in front of our errors, so the parser's own mention of it is dropped.
    let place = format!(" at line {line} column {column}");
    let detail = strict_error.to_string().replace(&place, "");
    let invalid = |detail: &str| Error::invalid(format_args!("it is not a valid {kind}: {detail}"));

    if let Ok(mut value) = serde_json::from_str(text) {
        tidy_numbers(&mut value);
        match T::deserialize(Lenient(value)) {
            Ok(document) => return Ok(document),
            Err(error) if error.to_string() != detail => return Err(invalid(&error.to_string())),
            Err(_) => {}
        }
    }
    Err(invalid(&detail).at(line as u32, column.max(1) as u32))
}

/// Reads a part of a document that was kept as a value.
pub fn parse_value<T: DeserializeOwned>(value: &Value) -> Result<T> {
    let mut value = value.clone();
    tidy_numbers(&mut value);
    T::deserialize(Lenient(value)).map_err(Error::invalid)
}

/// A value in which a number may be in quotes, and a field that is `null` counts as missing.
struct Lenient(Value);

macro_rules! deserialize_numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> serde_json::Result<V::Value> {
            self.unquoted().$method(visitor)
        }
    )*};
}

impl Lenient {
    fn unquoted(self) -> Value {
        let Some(Ok(number)) = self.0.as_str().map(str::parse) else {
            return self.0;
        };
        let mut value = Value::Number(number);
        tidy_numbers(&mut value);
        value
    }
}

impl<'de> Deserializer<'de> for Lenient {
    type Error = serde_json::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> serde_json::Result<V::Value> {
        match self.0 {
            Value::Array(items) => {
                SeqDeserializer::new(items.into_iter().map(Self)).deserialize_any(visitor)
            }
            Value::Object(fields) => {
                let present = fields.into_iter().filter(|(_, value)| !value.is_null());
                let entries = present.map(|(name, value)| (name, Self(value)));
                MapDeserializer::new(entries).deserialize_any(visitor)
            }
            other => other.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> serde_json::Result<V::Value> {
        if self.0.is_null() {
            return visitor.visit_none();
        }
        visitor.visit_some(self)
    }

    deserialize_numbers! {
        deserialize_u8 deserialize_u32 deserialize_i32 deserialize_i64 deserialize_f32
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i128 u16 u64 u128 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_, serde_json::Error> for Lenient {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

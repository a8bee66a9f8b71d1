//! Reads a value that postcard stored: its fields one after another, without their names.
//!
//! Postcard alone fails when a struct has gained a field. Here the outermost struct is told that its
//! fields have run out, so that new ones at its end take their `#[serde(default)]`.

use super::mismatch::Mismatch;
use super::source::Names;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Visitor};

type Result<T> = std::result::Result<T, Mismatch>;

/// Bytes that are left over are ignored, so a struct of only the leading fields can be read.
pub(crate) fn from_postcard<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    T::deserialize(Outermost(bytes))
}

struct Outermost<'de>(&'de [u8]);

macro_rules! leave_to_postcard {
    ($($method:ident($($argument:ident: $type:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $($argument: $type,)* visitor: V) -> Result<V::Value> {
            let mut postcard = postcard::Deserializer::from_bytes(self.0);
            Ok(de::Deserializer::$method(&mut postcard, $($argument,)* visitor)?)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Outermost<'de> {
    type Error = Mismatch;

    leave_to_postcard! {
        deserialize_any() deserialize_ignored_any() deserialize_identifier() deserialize_bool()
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64() deserialize_i128()
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() deserialize_u128()
        deserialize_f32() deserialize_f64() deserialize_char() deserialize_str() deserialize_string()
        deserialize_bytes() deserialize_byte_buf() deserialize_option() deserialize_unit()
        deserialize_seq() deserialize_map()
        deserialize_unit_struct(name: &'static str)
        deserialize_tuple(length: usize)
        deserialize_tuple_struct(name: &'static str, length: usize)
        deserialize_enum(name: &'static str, variants: Names)
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value> {
        let mut fields = Fields {
            rest: self.0,
            names: names.iter(),
            absent: None,
        };
        match visitor.visit_seq(&mut fields) {
            Ok(value) => Ok(value),
            Err(mismatch) => match fields.absent {
                Some(name) => Err(de::Error::missing_field(name)),
                None => Err(mismatch),
            },
        }
    }
}

struct Fields<'de> {
    rest: &'de [u8],
    /// The fields that have not been asked for yet.
    names: std::slice::Iter<'static, &'static str>,
    /// The latest field for which no bytes were left.
    absent: Option<&'static str>,
}

impl<'de> de::SeqAccess<'de> for Fields<'de> {
    type Error = Mismatch;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        let Some(name) = self.names.next() else {
            return Ok(None);
        };
        // It is tried even when no bytes are left, since some types take none.
        let mut postcard = postcard::Deserializer::from_bytes(self.rest);
        match seed.deserialize(&mut postcard) {
            Ok(value) => {
                self.rest = postcard.finalize()?;
                Ok(Some(value))
            }
            Err(_) if self.rest.is_empty() => {
                self.absent = Some(name);
                Ok(None)
            }
            Err(error) => Err(Mismatch::from(error).in_field(name)),
        }
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.names.len())
    }
}

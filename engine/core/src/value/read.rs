//! Reads tokens into a type, which may have changed since they were written.
//!
//! Fields are matched by name, and those that the type no longer has are passed over. Each method
//! here is compiled once for every type in a game's state and setup, so it calls only the one method
//! of the visitor that fits, and leaves all else to a [`TokenSource`] behind `dyn`.

use super::mismatch::Mismatch;
use super::source::{Names, TokenSource, Wanted};
use super::tokens::{MAX_DEPTH, Token, Tokens, too_deep};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Visitor};

type Result<T> = std::result::Result<T, Mismatch>;

pub(crate) fn from_tokens<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    from_source(&mut Tokens(bytes))
}

pub(super) fn from_source<T: DeserializeOwned>(source: &mut dyn TokenSource<'_>) -> Result<T> {
    T::deserialize(Reader { source, depth: 0 })
}

/// Reads one value.
struct Reader<'a, 'de> {
    source: &'a mut dyn TokenSource<'de>,
    /// How many values lie around it.
    depth: usize,
}

impl<'de> Reader<'_, 'de> {
    fn next(&mut self, wanted: Wanted) -> Result<Token<'de>> {
        if self.depth > MAX_DEPTH {
            return Err(too_deep());
        }
        self.source.next(wanted)
    }

    /// The reader for a value inside this one.
    fn inner(&mut self) -> Reader<'_, 'de> {
        Reader {
            source: &mut *self.source,
            depth: self.depth + 1,
        }
    }

    fn read_list<V: Visitor<'de>>(mut self, wanted: Wanted, visitor: V) -> Result<V::Value> {
        match self.next(wanted)? {
            Token::List => self.visit_items(visitor),
            other => Err(wrong_type(other, &visitor)),
        }
    }

    fn visit_items<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let mut items = Items {
            reader: self,
            index: 0,
        };
        let value = visitor.visit_seq(&mut items)?;
        items.reader.source.close()?;
        Ok(value)
    }

    fn read_map<V: Visitor<'de>>(mut self, wanted: Wanted, visitor: V) -> Result<V::Value> {
        let keys = match (self.next(wanted)?, wanted) {
            (Token::Map, Wanted::Struct(fields)) => Keys::Only(fields),
            (Token::Map, _) => Keys::All,
            // A `()`, or a variant that held nothing, which has since been given fields.
            (Token::Unit, _) => Keys::None,
            (other, _) => return Err(wrong_type(other, &visitor)),
        };
        self.visit_entries(keys, visitor)
    }

    fn visit_entries<V: Visitor<'de>>(self, keys: Keys, visitor: V) -> Result<V::Value> {
        let mut entries = Entries {
            reader: self,
            keys,
            name: None,
        };
        let value = visitor.visit_map(&mut entries)?;
        entries.close()?;
        Ok(value)
    }
}

fn visit_scalar<'de, V: Visitor<'de>>(token: Token<'de>, visitor: V) -> Result<V::Value> {
    match token {
        Token::Bool(value) => visitor.visit_bool(value),
        // Most visitors take 64 bits at most.
        Token::Unsigned(value) => match u64::try_from(value) {
            Ok(value) => visitor.visit_u64(value),
            Err(_) => visitor.visit_u128(value),
        },
        Token::Signed(value) => match i64::try_from(value) {
            Ok(value) => visitor.visit_i64(value),
            Err(_) => visitor.visit_i128(value),
        },
        Token::F32(value) => visitor.visit_f32(value),
        Token::F64(value) => visitor.visit_f64(value),
        Token::Text(text) => visitor.visit_borrowed_str(text),
        Token::Bytes(bytes) => visitor.visit_borrowed_bytes(bytes),
        other => Err(wrong_type(other, &visitor)),
    }
}

fn wrong_type(token: Token<'_>, expected: &dyn de::Expected) -> Mismatch {
    let found = match token {
        Token::Unit | Token::End => "nothing",
        Token::None | Token::Some => "an option",
        Token::Bool(_) => "a boolean",
        Token::Unsigned(_) | Token::Signed(_) | Token::F32(_) | Token::F64(_) => "a number",
        Token::Text(_) => "text",
        Token::Bytes(_) => "a byte string",
        Token::List => "a list",
        Token::Map => "a struct or map",
    };
    de::Error::invalid_type(de::Unexpected::Other(found), expected)
}

macro_rules! scalars {
    ($($wanted:ident: $($method:ident)+;)*) => {$($(
        fn $method<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value> {
            visit_scalar(self.next(Wanted::$wanted)?, visitor)
        }
    )+)*};
}

impl<'de> de::Deserializer<'de> for Reader<'_, 'de> {
    type Error = Mismatch;

    scalars! {
        Bool: deserialize_bool;
        Number: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_i128;
        Number: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128;
        Number: deserialize_f32 deserialize_f64;
        Text: deserialize_char deserialize_str deserialize_string;
        Text: deserialize_bytes deserialize_byte_buf;
    }

    fn deserialize_any<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value> {
        match self.next(Wanted::Anything)? {
            Token::Unit => visitor.visit_unit(),
            Token::None => visitor.visit_none(),
            Token::Some => visitor.visit_some(self.inner()),
            Token::List => self.visit_items(visitor),
            Token::Map => self.visit_entries(Keys::All, visitor),
            scalar => visit_scalar(scalar, visitor),
        }
    }

    fn deserialize_identifier<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value> {
        match self.next(Wanted::Name)? {
            Token::Text(name) => visitor.visit_borrowed_str(name),
            other => Err(wrong_type(other, &visitor)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value> {
        match self.next(Wanted::Option)? {
            Token::None => visitor.visit_none(),
            _ => visitor.visit_some(self.inner()),
        }
    }

    fn deserialize_unit<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value> {
        self.next(Wanted::Unit)?;
        visitor.visit_unit()
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.read_list(Wanted::List, visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        self.read_list(Wanted::Tuple(length), visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value> {
        self.read_list(Wanted::Tuple(length), visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.read_map(Wanted::Map, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value> {
        self.read_map(Wanted::Struct(fields), visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value> {
        let mut variant = Variant::open(self, variants, &visitor)?;
        match visitor.visit_enum(&mut variant) {
            Ok(value) => {
                variant.close()?;
                Ok(value)
            }
            Err(mismatch) => Err(mismatch.in_field(variant.name)),
        }
    }
}

/// The items of an open list.
struct Items<'a, 'de> {
    reader: Reader<'a, 'de>,
    index: usize,
}

impl<'de> de::SeqAccess<'de> for Items<'_, 'de> {
    type Error = Mismatch;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        if !self.reader.source.has_more()? {
            return Ok(None);
        }
        let index = self.index;
        self.index += 1;
        match seed.deserialize(self.reader.inner()) {
            Ok(item) => Ok(Some(item)),
            Err(mismatch) => Err(mismatch.in_item(index)),
        }
    }
}

/// Which entries of a map a type is shown.
#[derive(Clone, Copy)]
enum Keys {
    All,
    Only(Names),
    /// No map was stored, and the type is shown an empty one.
    None,
}

/// The entries of an open map.
struct Entries<'a, 'de> {
    reader: Reader<'a, 'de>,
    keys: Keys,
    /// The latest key, if it is text.
    name: Option<&'de str>,
}

impl Entries<'_, '_> {
    /// Moves to the next entry, and returns whether there is one.
    fn advance(&mut self) -> Result<bool> {
        let source = &mut self.reader.source;
        let found = match self.keys {
            Keys::All => source.has_more()?,
            Keys::Only(fields) => source.has_field(fields)?,
            Keys::None => false,
        };
        self.name = source.peek_text();
        Ok(found)
    }

    fn locate(&self, mismatch: Mismatch) -> Mismatch {
        mismatch.in_field(self.name.unwrap_or("*"))
    }

    fn close(&mut self) -> Result<()> {
        match self.keys {
            Keys::All | Keys::Only(_) => self.reader.source.close(),
            Keys::None => Ok(()),
        }
    }
}

impl<'de> de::MapAccess<'de> for Entries<'_, 'de> {
    type Error = Mismatch;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        if !self.advance()? {
            return Ok(None);
        }
        Ok(Some(seed.deserialize(self.reader.inner())?))
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value> {
        match seed.deserialize(self.reader.inner()) {
            Ok(value) => Ok(value),
            Err(mismatch) => Err(self.locate(mismatch)),
        }
    }
}

/// An enum's variant whose name has been read.
struct Variant<'a, 'de> {
    reader: Reader<'a, 'de>,
    name: &'de str,
    /// Whether it was stored as a map from its name to its contents, and not as its name alone.
    has_contents: bool,
    /// What is read in place of contents that were not stored.
    no_contents: Tokens<'de>,
}

impl<'a, 'de> Variant<'a, 'de> {
    fn open(
        mut reader: Reader<'a, 'de>,
        variants: Names,
        expected: &dyn de::Expected,
    ) -> Result<Self> {
        let mut token = reader.next(Wanted::Enum(variants))?;
        let has_contents = token == Token::Map;
        if has_contents {
            token = reader.next(Wanted::Name)?;
        }
        let Token::Text(name) = token else {
            return Err(wrong_type(token, expected));
        };
        Ok(Self {
            reader,
            name,
            has_contents,
            no_contents: Tokens::UNIT,
        })
    }

    fn contents(&mut self) -> Reader<'_, 'de> {
        if self.has_contents {
            return self.reader.inner();
        }
        Reader {
            source: &mut self.no_contents,
            depth: self.reader.depth + 1,
        }
    }

    fn close(&mut self) -> Result<()> {
        if self.has_contents {
            self.reader.source.close()?;
        }
        Ok(())
    }
}

impl<'de> de::EnumAccess<'de> for &mut Variant<'_, 'de> {
    type Error = Mismatch;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Self)> {
        let name = de::value::BorrowedStrDeserializer::<Mismatch>::new(self.name);
        Ok((seed.deserialize(name)?, self))
    }
}

impl<'de> de::VariantAccess<'de> for &mut Variant<'_, 'de> {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<()> {
        self.contents().next(Wanted::Unit)?;
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value> {
        seed.deserialize(self.contents())
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        self.contents().read_list(Wanted::Tuple(length), visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Result<V::Value> {
        self.contents().read_map(Wanted::Struct(fields), visitor)
    }
}

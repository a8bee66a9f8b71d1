//! Reads a dump back into a tree, up to a limit on its memory.

use super::tree::Tree;
use serde::de::{self, Deserialize, DeserializeSeed, MapAccess, SeqAccess};
use std::cell::Cell;
use std::fmt;
use std::marker::PhantomData;

/// Each number, text, list and map takes about 70 bytes of memory, however short it is in the file.
/// A state with this many could not be hashed within a tick.
const MAX_VALUES: usize = 4_000_000;

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values = &Cell::new(0);
        TreeReader { values }.deserialize(deserializer)
    }
}

#[derive(Clone, Copy)]
struct TreeReader<'a> {
    /// How many have been begun.
    values: &'a Cell<usize>,
}

impl<'de> DeserializeSeed<'de> for TreeReader<'_> {
    type Value = Tree;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Tree, D::Error> {
        self.values.set(self.values.get() + 1);
        if self.values.get() > MAX_VALUES {
            let cause = format!("it goes past the limit of {MAX_VALUES} values");
            return Err(de::Error::custom(cause));
        }
        deserializer.deserialize_any(self)
    }
}

impl<'de> de::Visitor<'de> for TreeReader<'_> {
    type Value = Tree;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a dump of a state")
    }

    fn visit_bool<E>(self, value: bool) -> Result<Tree, E> {
        Ok(Tree::leaf(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Tree, E> {
        Ok(Tree::leaf(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Tree, E> {
        Ok(Tree::leaf(value))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Tree, E> {
        Ok(Tree::float(value, value.is_finite()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Tree, E> {
        Ok(Tree::text(text))
    }

    fn visit_unit<E>(self) -> Result<Tree, E> {
        Ok(Tree::null())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Tree, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Tree::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Tree, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = map.next_entry_seed(PhantomData, self)? {
            entries.push(entry);
        }
        Ok(Tree::Map(entries))
    }
}

//! Lists the variants that a type has room for, so that a search can name those it never met.

use super::path::FieldPath;
use super::probe::{ANY_ITEM, Found, types_in};
use super::source::Names;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

/// The variants of the enums inside a type, by their paths without indices.
#[derive(Default)]
pub(crate) struct Enums(BTreeMap<String, Names>);

impl Enums {
    pub fn of<T: DeserializeOwned>() -> Self {
        Self::among(types_in::<T>())
    }

    fn among(types: Vec<Found>) -> Self {
        let mut enums = BTreeMap::new();
        for found in types.into_iter().filter(|found| !found.is_struct) {
            let mut path = FieldPath::default();
            for step in found.path {
                match step {
                    ANY_ITEM => path.push_index(""),
                    name => path.push_name(name),
                }
            }
            enums.insert(path.or_top().general, found.names);
        }
        Self(enums)
    }

    /// It is empty if no enum is known there.
    pub fn variants_at(&self, path: &str) -> Names {
        self.0.get(path).copied().unwrap_or_default()
    }
}

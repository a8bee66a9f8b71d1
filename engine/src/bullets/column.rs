//! A vector of plain data that hashes and snapshots as one block of bytes, and dumps as values.

use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const _: () = assert!(
    cfg!(target_endian = "little"),
    "hashes of bullets are defined on little-endian bytes"
);

#[derive(Clone, Debug)]
pub(super) struct Column<T>(pub Vec<T>);

impl<T> Default for Column<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Pod> Column<T> {
    /// Empty, with room that has been written to once, so that the system has really handed it over.
    pub fn with_room(room: usize) -> Self {
        let mut items = vec![T::zeroed(); room];
        bytemuck::cast_slice_mut::<T, u8>(&mut items).fill(1);
        std::hint::black_box(&mut items);
        items.clear();
        Self(items)
    }
}

impl<T> std::ops::Deref for Column<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> std::ops::DerefMut for Column<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

impl<T: Pod + Serialize> Serialize for Column<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => self.0.serialize(serializer),
            false => serializer.serialize_bytes(bytemuck::cast_slice(&self.0)),
        }
    }
}

impl<'de, T: Pod + Deserialize<'de>> Deserialize<'de> for Column<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => Vec::deserialize(deserializer).map(Self),
            false => deserializer.deserialize_bytes(Self::default()),
        }
    }
}

impl<T: Pod> de::Visitor<'_> for Column<T> {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a column's bytes")
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Self, E> {
        Ok(Self(bytemuck::pod_collect_to_vec(bytes)))
    }
}

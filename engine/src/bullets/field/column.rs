//! A vector of plain data that hashes and snapshots as one block of bytes, and dumps as values.

use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::marker::PhantomData;

const _: () = assert!(
    cfg!(target_endian = "little"),
    "hashes of bullets are defined on little-endian bytes"
);

#[derive(Clone, Debug)]
pub(crate) struct Column<T>(Vec<T>);

impl<T> Default for Column<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Pod> Column<T> {
    /// An empty column with room for this many items. The room is written to once, since the system
    /// hands memory over only at its first use, which would otherwise fall in a tick.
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
        if serializer.is_human_readable() {
            self.0.serialize(serializer)
        } else {
            serializer.serialize_bytes(bytemuck::cast_slice(&self.0))
        }
    }
}

impl<'de, T: Pod + Deserialize<'de>> Deserialize<'de> for Column<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            Vec::deserialize(deserializer).map(Self)
        } else {
            deserializer.deserialize_bytes(BytesVisitor(PhantomData))
        }
    }
}

/// Reads a column from its block of bytes.
struct BytesVisitor<T>(PhantomData<T>);

impl<T: Pod> de::Visitor<'_> for BytesVisitor<T> {
    type Value = Column<T>;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a column's bytes")
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Column<T>, E> {
        Ok(Column(bytemuck::pod_collect_to_vec(bytes)))
    }
}

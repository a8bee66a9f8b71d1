//! A vector of plain data that hashes and snapshots as one block of bytes, and dumps as values.

use super::aligned::AlignedVec;
use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::marker::PhantomData;
use tierce_core::internal::HashMemo;

const _: () = assert!(
    cfg!(target_endian = "little"),
    "hashes of bullets are defined on little-endian bytes"
);

/// It remembers its hash until it is next borrowed to be changed.
#[derive(Debug)]
pub(crate) struct Column<T: Pod> {
    items: AlignedVec<T>,
    memo: HashMemo,
}

impl<T: Pod> Column<T> {
    /// As [`AlignedVec::with_room`].
    pub fn with_room(room: usize) -> Self {
        Self::new(AlignedVec::with_room(room))
    }

    fn new(items: AlignedVec<T>) -> Self {
        Self {
            items,
            memo: HashMemo::default(),
        }
    }

    pub(super) fn into_items(self) -> AlignedVec<T> {
        self.items
    }
}

impl<T: Pod> Default for Column<T> {
    fn default() -> Self {
        Self::with_room(0)
    }
}

impl<T: Pod> Clone for Column<T> {
    fn clone(&self) -> Self {
        Self {
            items: self.items.clone(),
            memo: self.memo.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.items.clone_from(&source.items);
        self.memo = source.memo.clone();
    }
}

impl<T: Pod> std::ops::Deref for Column<T> {
    type Target = AlignedVec<T>;

    #[inline]
    fn deref(&self) -> &AlignedVec<T> {
        &self.items
    }
}

impl<T: Pod> std::ops::DerefMut for Column<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut AlignedVec<T> {
        self.memo.forget();
        &mut self.items
    }
}

impl<T: Pod + Serialize> Serialize for Column<T> {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return self.items[..].serialize(serializer);
        }
        let bytes = bytemuck::cast_slice(&self.items[..]);
        self.memo.serialize(bytes, serializer)
    }
}

impl<'de, T: Pod + Deserialize<'de>> Deserialize<'de> for Column<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            let items = Vec::<T>::deserialize(deserializer)?;
            Ok(Self::new(AlignedVec::from_slice(&items)))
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
        let items: Vec<T> = bytemuck::pod_collect_to_vec(bytes);
        Ok(Column::new(AlignedVec::from_slice(&items)))
    }
}

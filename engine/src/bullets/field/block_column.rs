//! A column of large items, of which a tick changes few.

use super::aligned::AlignedVec;
use super::column::Column;
use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::ops::{Deref, Index, IndexMut};
use tierce_core::internal::BlockMemo;

/// Serialises as a [`Column`] does. It notes which items are borrowed to be changed, and with AVX2
/// a hash reads only the blocks of bytes that hold those. Other CPUs read them all.
#[derive(Debug)]
pub(crate) struct BlockColumn<T: Pod> {
    items: AlignedVec<T>,
    memo: BlockMemo,
}

impl<T: Pod> BlockColumn<T> {
    /// As [`AlignedVec::with_room`].
    pub fn with_room(room: usize) -> Self {
        Self {
            items: AlignedVec::with_room(room),
            memo: BlockMemo::with_room(room * size_of::<T>()),
        }
    }

    fn new(items: AlignedVec<T>) -> Self {
        Self {
            items,
            memo: BlockMemo::default(),
        }
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    /// Removes an item by moving the last one into its place.
    #[inline]
    pub fn swap_remove(&mut self, index: usize) {
        self.items.swap_remove(index);
        self.forget(index);
        self.forget(self.items.len());
    }

    #[inline(always)]
    fn forget(&mut self, index: usize) {
        let start = index * size_of::<T>();
        self.memo.forget(start..start + size_of::<T>());
    }
}

/// There is no `DerefMut`, which would let items change unnoticed.
impl<T: Pod> Deref for BlockColumn<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T: Pod> Index<usize> for BlockColumn<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        &self.items[index]
    }
}

impl<T: Pod> IndexMut<usize> for BlockColumn<T> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        self.forget(index);
        &mut self.items[index]
    }
}

impl<T: Pod> Clone for BlockColumn<T> {
    fn clone(&self) -> Self {
        Self::new(self.items.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.memo.forget_all();
        self.items.clone_from(&source.items);
    }
}

impl<T: Pod + Serialize> Serialize for BlockColumn<T> {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return self.items[..].serialize(serializer);
        }
        let bytes = bytemuck::cast_slice(&self.items[..]);
        self.memo.serialize(bytes, serializer)
    }
}

impl<'de, T: Pod + Deserialize<'de>> Deserialize<'de> for BlockColumn<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let column = Column::deserialize(deserializer)?;
        Ok(Self::new(column.into_items()))
    }
}

//! A vector of plain data that starts on a cache line.
//!
//! A `Vec` starts at any multiple of 16 bytes, where every second load of 32 bytes may span two
//! lines. That slows each pass over a column, and each hash of one. Asking the allocator for a
//! line's alignment would make a clone several times as slow, so this skips a few words instead.

use bytemuck::Pod;
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

const LINE_BYTES: usize = 64;
const WORD_BYTES: usize = size_of::<u64>();
const WORDS_PER_LINE: usize = LINE_BYTES / WORD_BYTES;

pub(crate) struct AlignedVec<T> {
    /// From `start` on they always hold `length` items, and the rest is room for more.
    words: Vec<u64>,
    start: usize,
    length: usize,
    item: PhantomData<T>,
}

impl<T: Pod> AlignedVec<T> {
    /// An empty vector with room for this many items. The room is written to once, since the system
    /// hands memory over only at its first use, which would otherwise fall in a tick.
    pub fn with_room(room: usize) -> Self {
        Self::new(&[], 0, room)
    }

    pub fn from_slice(items: &[T]) -> Self {
        let mut vector = Self::with_room(items.len());
        vector.length = items.len();
        vector.copy_from_slice(items);
        vector
    }

    /// A vector of the first `length` items in these words, with room for `room` in all.
    fn new(source: &[u64], length: usize, room: usize) -> Self {
        const { assert!(align_of::<T>() <= align_of::<u64>() && size_of::<T>() > 0) };
        assert!(length <= room);
        let mut words = Vec::<u64>::new();
        let mut start = 0;
        if room > 0 {
            words.reserve_exact(Self::words_for(room) + WORDS_PER_LINE);
            let address = words.as_ptr().addr();
            start = (address.next_multiple_of(LINE_BYTES) - address) / WORD_BYTES;
            words.resize(start, 0);
            words.extend_from_slice(&source[..Self::words_for(length)]);
            // Zeros might be left for the system to supply later.
            words.resize(words.capacity(), u64::MAX);
        }
        Self {
            words,
            start,
            length,
            item: PhantomData,
        }
    }

    fn words_for(items: usize) -> usize {
        (items * size_of::<T>()).div_ceil(WORD_BYTES)
    }

    #[inline(always)]
    fn has_room_for(&self, items: usize) -> bool {
        items * size_of::<T>() <= (self.words.len() - self.start) * WORD_BYTES
    }

    /// It at least doubles, as a `Vec` does.
    #[cold]
    fn grow_to(&mut self, items: usize) {
        let old_room = self.words.len() * WORD_BYTES / size_of::<T>();
        let room = items.max(2 * old_room);
        *self = Self::new(&self.words[self.start..], self.length, room);
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        let index = self.length;
        if !self.has_room_for(index + 1) {
            self.grow_to(index + 1);
        }
        self.length = index + 1;
        self[index] = item;
    }

    /// Removes an item by moving the last one into its place.
    #[inline(always)]
    pub fn swap_remove(&mut self, index: usize) {
        self[index] = self[self.length - 1];
        self.length -= 1;
    }

    pub fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        let mut kept = 0;
        for index in 0..self.length {
            if keep(&self[index]) {
                self[kept] = self[index];
                kept += 1;
            }
        }
        self.length = kept;
    }
}

impl<T: Pod> Deref for AlignedVec<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: the words from `start` hold `length` items, are aligned enough for a `T`, and any bytes
        // are a valid `T`. A checked cast would test all that again for every bullet.
        unsafe {
            std::slice::from_raw_parts(self.words.as_ptr().add(self.start).cast(), self.length)
        }
    }
}

impl<T: Pod> DerefMut for AlignedVec<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as above, and a `T` has no padding, so writing one leaves valid words.
        unsafe {
            std::slice::from_raw_parts_mut(
                self.words.as_mut_ptr().add(self.start).cast(),
                self.length,
            )
        }
    }
}

impl<T: Pod> Clone for AlignedVec<T> {
    fn clone(&self) -> Self {
        Self::new(&self.words[self.start..], self.length, self.length)
    }

    fn clone_from(&mut self, source: &Self) {
        if !self.has_room_for(source.length) {
            self.grow_to(source.length);
        }
        self.length = source.length;
        self.copy_from_slice(source);
    }
}

impl<T: Pod + fmt::Debug> fmt::Debug for AlignedVec<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tierce_core::sim::Rng;

    #[test]
    fn it_acts_as_a_vec_and_stays_on_a_line() {
        let mut rng = Rng::new(1);
        // Items of this size span lines.
        let mut aligned = AlignedVec::<[u32; 3]>::with_room(0);
        let mut copy = aligned.clone();
        let mut plain = Vec::new();
        for number in 0..500 {
            aligned.push([number; 3]);
            plain.push([number; 3]);
            if rng.below(3) == 0 {
                let index = rng.below(plain.len() as u32) as usize;
                aligned.swap_remove(index);
                plain.swap_remove(index);
            }
            if number % 100 == 0 {
                aligned.retain(|item| item[0] % 2 == 0);
                plain.retain(|item| item[0] % 2 == 0);
            }
            copy.clone_from(&aligned);
            for vector in [
                &aligned,
                &copy,
                &aligned.clone(),
                &AlignedVec::from_slice(&plain),
            ] {
                assert_eq!(vector[..], plain);
                assert!(plain.is_empty() || vector.as_ptr().addr() % LINE_BYTES == 0);
            }
        }
    }
}

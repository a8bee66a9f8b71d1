//! Remembers the hash of a long byte string, so that what has not changed is not read again.
//!
//! A memo lives beside the bytes, in a type that keeps both private and tells the memo of every
//! change. Changing the bytes takes `&mut`, so no change can get past such a type. Only the quick
//! way of hashing asks a memo; the plain way, and every other serialiser, gets the bytes.

use super::pack::{LONG_BYTES, is_packer};
use super::xxh3::{BLOCK_BYTES, BlockSum, xxh3, xxh3_reusing};
use serde::{Serialize, Serializer};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

/// Stands for no hash. Bytes that really have this one are only hashed each time.
const UNKNOWN: u64 = 0;

/// The hash of a byte string, until any of it changes.
#[derive(Debug, Default)]
pub struct HashMemo(AtomicU64);

impl HashMemo {
    /// Must be called whenever the bytes may change.
    #[inline(always)]
    pub fn forget(&mut self) {
        *self.0.get_mut() = UNKNOWN;
    }

    /// Has the effect of `serializer.serialize_bytes(bytes)`.
    #[inline(always)]
    pub fn serialize<S: Serializer>(&self, bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        if bytes.len() < LONG_BYTES || !is_packer::<S>() {
            return serializer.serialize_bytes(bytes);
        }
        let hash = match self.0.load(Relaxed) {
            UNKNOWN => self.learn(bytes),
            known => known,
        };
        serialize_hashed(bytes, hash, serializer)
    }

    fn learn(&self, bytes: &[u8]) -> u64 {
        let hash = xxh3(bytes);
        self.0.store(hash, Relaxed);
        hash
    }
}

/// The copy is for a copy of the bytes.
impl Clone for HashMemo {
    #[inline]
    fn clone(&self) -> Self {
        Self(AtomicU64::new(self.0.load(Relaxed)))
    }
}

/// What each block of a byte string adds to its hash, until that block changes. It suits a string
/// of many kilobytes of which a tick changes few.
#[derive(Debug, Default)]
pub struct BlockMemo(Mutex<Vec<Option<BlockSum>>>);

impl BlockMemo {
    /// A memo with memory ready for a string of this many bytes.
    pub fn with_room(bytes: usize) -> Self {
        Self(Mutex::new(Vec::with_capacity(bytes / BLOCK_BYTES)))
    }

    /// Must be called for bytes that may change or go, unless [`forget_all`](Self::forget_all) is.
    /// Adding bytes at the end needs neither. The range is from one byte to one kilobyte long.
    #[inline(always)]
    pub fn forget(&mut self, bytes: Range<usize>) {
        assert!((1..=BLOCK_BYTES).contains(&bytes.end.wrapping_sub(bytes.start)));
        let sums = self.sums();
        if let Some(first) = sums.get_mut(bytes.start / BLOCK_BYTES) {
            *first = None;
            if let Some(last) = sums.get_mut((bytes.end - 1) / BLOCK_BYTES) {
                *last = None;
            }
        }
    }

    /// Forgets every block, and keeps its memory.
    #[inline]
    pub fn forget_all(&mut self) {
        self.sums().clear();
    }

    /// Has the effect of `serializer.serialize_bytes(bytes)`.
    #[inline(always)]
    pub fn serialize<S: Serializer>(&self, bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        if bytes.len() <= BLOCK_BYTES || !is_packer::<S>() {
            return serializer.serialize_bytes(bytes);
        }
        serialize_hashed(bytes, self.hash(bytes), serializer)
    }

    fn hash(&self, bytes: &[u8]) -> u64 {
        let mut sums = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        sums.resize(bytes.len() / BLOCK_BYTES, None);
        xxh3_reusing(bytes, &mut sums)
    }

    #[inline(always)]
    fn sums(&mut self) -> &mut Vec<Option<BlockSum>> {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Gives the packer what it would make of a long byte string: its length and its hash.
#[inline(always)]
fn serialize_hashed<S: Serializer>(
    bytes: &[u8],
    hash: u64,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    (bytes.len() as u32, hash).serialize(serializer)
}

//! Hash tables for keys that are hashes already.
#![allow(
    clippy::disallowed_types,
    reason = "they have no random seed, and no result depends on their order"
)]

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

pub(super) type KeyMap<V> = HashMap<u64, V, BuildHasherDefault<Unchanged>>;
pub(super) type KeySet = HashSet<u64, BuildHasherDefault<Unchanged>>;

#[derive(Default)]
pub(super) struct Unchanged(u64);

impl Hasher for Unchanged {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, _bytes: &[u8]) {
        unreachable!("every key is a u64");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

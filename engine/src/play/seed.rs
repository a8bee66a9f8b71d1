//! Seeds for runs whose player chose none.

use std::hash::{BuildHasher, RandomState};

/// Nine digits are few enough to read out and type.
const SEED_LIMIT: u64 = 1_000_000_000;

pub(crate) fn fresh_seed() -> u64 {
    // The standard library seeds each of these from the operating system.
    RandomState::new().hash_one(0) % SEED_LIMIT
}

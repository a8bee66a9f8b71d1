//! XXH3 reads a long input in blocks. What a block adds to the hash depends on its own bytes alone.

pub(in crate::value) const BLOCK_BYTES: usize = 1024;

/// What one block adds to each of the hash's eight accumulators.
pub(in crate::value) type BlockSum = [u64; 8];

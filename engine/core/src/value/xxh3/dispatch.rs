//! Chooses the code that hashes an input, by its length and by the CPU.

use super::block::BlockSum;
#[cfg(target_arch = "x86_64")]
use super::{lanes::Avx2, long};
use twox_hash::XxHash3_64;

#[inline]
pub(in crate::value) fn xxh3(bytes: &[u8]) -> u64 {
    xxh3_reusing(bytes, &mut [])
}

/// The same hash. `sums` has a place for each of the input's first blocks. One that is filled is
/// believed and saves reading its block, and one that is empty may be filled.
#[inline]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub(in crate::value) fn xxh3_reusing(bytes: &[u8], sums: &mut [Option<BlockSum>]) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if bytes.len() >= long::FEWEST_BYTES
        && let Some(avx2) = Avx2::detect()
    {
        return long::hash(avx2, bytes, sums);
    }
    with_the_crate(bytes)
}

/// The crate's code is large, so it is compiled only here.
#[inline(never)]
fn with_the_crate(bytes: &[u8]) -> u64 {
    XxHash3_64::oneshot(bytes)
}

#[cfg(test)]
mod tests {
    use super::super::block::BLOCK_BYTES;
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn every_length_hashes_as_in_the_crate() {
        let mut rng = Rng::new(1);
        let bytes = Vec::from_iter((0..4 * BLOCK_BYTES + 200).map(|_| rng.below(256) as u8));
        // Each input is a tail, so that they start at every alignment too.
        for start in 0..=bytes.len() {
            let input = &bytes[start..];
            let expected = XxHash3_64::oneshot(input);
            assert_eq!(xxh3(input), expected, "{} bytes", input.len());

            let mut sums = [None; 3];
            for _filling_then_reusing in 0..2 {
                let hash = xxh3_reusing(input, &mut sums);
                assert_eq!(hash, expected, "{} bytes", input.len());
            }
        }
    }
}

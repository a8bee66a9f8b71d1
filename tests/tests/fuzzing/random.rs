//! Stands in for the fuzzer.

use tierce::prelude::Rng;

pub fn random_bytes(rng: &mut Rng, count: usize) -> Vec<u8> {
    (0..count).map(|_| rng.below(256) as u8).collect()
}

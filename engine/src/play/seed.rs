//! Seeds for runs whose player chose none.

/// Nine digits are few enough to read out and type.
const SEED_LIMIT: u64 = 1_000_000_000;

#[cfg(not(web))]
pub(crate) fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    // The standard library seeds each of these from the operating system.
    RandomState::new().hash_one(0) % SEED_LIMIT
}

/// In a page the standard library has no randomness, and would give every player the same seeds.
#[cfg(web)]
pub(crate) fn fresh_seed() -> u64 {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = Math)]
        fn random() -> f64;
    }
    (random() * SEED_LIMIT as f64) as u64
}

//! Steers the bullets whose scripts are asleep, and finds the scripts that wake.
//!
//! This is the only work that is done for every script in every tick. With AVX2 it takes four
//! scripts at a time, by the same operations in the same order, so the results are the same bits.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod dispatch;

pub(super) use dispatch::{BATCH, glide};

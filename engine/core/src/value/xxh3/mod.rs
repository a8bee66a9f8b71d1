//! XXH3-64, the hash of a state's bytes.
//!
//! The crate `twox-hash` does the work, except for long inputs on a CPU with AVX2, which are most of
//! what verifying a replay hashes. For those, `long` can reuse its work on the blocks of an input that
//! have not changed, which the crate cannot. With the crate alone, verifying takes nearly a tenth
//! longer.

mod block;
mod dispatch;
#[cfg(target_arch = "x86_64")]
mod lanes;
#[cfg(target_arch = "x86_64")]
mod long;

pub(super) use block::{BLOCK_BYTES, BlockSum};
pub(super) use dispatch::{xxh3, xxh3_reusing};

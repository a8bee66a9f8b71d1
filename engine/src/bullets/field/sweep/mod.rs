//! The one pass over all bullets: it moves them, and flags the few that left the arena or came near
//! the target. Only additions and comparisons are used, which are exact in every instruction set.
//!
//! `portable` has it as one plain loop, which is compiled for each instruction set. Only for AVX2, which
//! most players have, is it also written out. After changing either, run `scripts/figures --only pool`.
//!
//! The functions here take `TARGETED` as a constant, since a pool of the player's own shots has no
//! target and is spared half the work.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod dispatch;
mod portable;

pub(crate) use dispatch::sweep;

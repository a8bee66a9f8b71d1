//! Chooses the code that glides, by the CPU.

#[cfg(target_arch = "x86_64")]
use super::avx2;
use crate::bullets::field::InstructionSet;
use crate::bullets::script::sleep::{Sleep, glide_each};

/// The most scripts that one call of [`glide`] takes, since it returns a bit for each.
pub(crate) const BATCH: usize = u64::BITS as usize;

/// Glides the bullets of at most [`BATCH`] scripts, and returns a bit for each script that wakes in
/// this tick. The first script has the lowest bit.
#[inline]
pub(crate) fn glide(
    instructions: InstructionSet,
    sleeps: &mut [Sleep],
    vx: &mut [f32],
    vy: &mut [f32],
    now: u32,
) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if instructions.has_avx2() {
        // SAFETY: an `InstructionSet` names only what this CPU has.
        return unsafe { avx2::glide(sleeps, vx, vy, now) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = instructions;
    glide_each(sleeps, vx, vy, now)
}

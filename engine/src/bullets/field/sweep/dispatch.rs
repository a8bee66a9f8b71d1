//! Chooses the code that sweeps, by the number of bullets and by the CPU.

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::portable::Columns;
use crate::bullets::field::arena::Arena;
use crate::bullets::field::flags::FLAGS_PER_WORD;
use crate::bullets::field::instruction_set::{InstructionSet, Kind};
use crate::bullets::field::store::BulletStore;

/// Fewer bullets than this do not fill an AVX2 vector, and are swept sooner than vectors are set up.
const FEWEST_FOR_VECTORS: usize = 8;

/// Sweeps the first `count` bullets, sets a bit of `flags` for each that needs a closer look, and
/// returns whether any does. The other bits of the words that it needs are cleared.
#[inline]
pub(crate) fn sweep<T>(
    instructions: InstructionSet,
    bullets: &mut BulletStore<T>,
    count: usize,
    arena: &Arena,
    flags: &mut Vec<u32>,
) -> bool {
    if flags.len() <= count / FLAGS_PER_WORD {
        flags.resize(count / FLAGS_PER_WORD + 1, 0);
    }
    let mut columns = Columns {
        x: &mut bullets.x[..count],
        y: &mut bullets.y[..count],
        vx: &bullets.vx[..count],
        vy: &bullets.vy[..count],
        radius: &bullets.radius[..count],
    };
    if count >= FEWEST_FOR_VECTORS {
        return sweep_many(instructions, columns, arena, flags);
    }
    flags[0] = if arena.has_target() {
        columns.sweep_word::<true>(0..count, arena)
    } else {
        columns.sweep_word::<false>(0..count, arena)
    };
    flags[0] != 0
}

#[inline]
fn sweep_many(
    instructions: InstructionSet,
    columns: Columns,
    arena: &Arena,
    flags: &mut [u32],
) -> bool {
    match instructions.kind() {
        Kind::Baseline => sweep_baseline(columns, arena, flags),
        // SAFETY: an `InstructionSet` names only what this CPU has.
        #[cfg(target_arch = "x86_64")]
        Kind::Avx2 => unsafe { avx2::sweep(columns, arena, flags) },
        // SAFETY: as above.
        #[cfg(target_arch = "x86_64")]
        Kind::Avx512 => unsafe { sweep_avx512(columns, arena, flags) },
    }
}

#[inline(never)]
fn sweep_baseline(columns: Columns, arena: &Arena, flags: &mut [u32]) -> bool {
    columns.sweep_all(arena, flags)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f")]
fn sweep_avx512(columns: Columns, arena: &Arena, flags: &mut [u32]) -> bool {
    columns.sweep_all(arena, flags)
}

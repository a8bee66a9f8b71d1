//! The one pass over all bullets: it moves them, and flags the few that left the arena or came near
//! the target. Only additions and comparisons are used, which are exact in every instruction set.
//!
//! It is one plain loop, in a form that the compiler turns into vector instructions, and it is
//! compiled once for each instruction set. After changing it, run `cargo bench --bench pool`.
//!
//! The functions here take `TARGETED` as a constant, since a pool of the player's own shots has no
//! target and is spared half the work.

use super::arena::Arena;
use super::instruction_set::{InstructionSet, Kind};
use super::store::BulletStore;
use std::ops::Range;
use tierce_core::math;

/// A word of flags has one bit for each of this many bullets. It is as wide as an `f32`, so that
/// the two fill a vector alike.
pub(crate) const FLAGS_PER_WORD: usize = u32::BITS as usize;

/// Each bullet's bit in its word. A table can be loaded as a vector, where a shift by a different
/// amount in each lane is slow or missing.
static FLAG_BITS: [u32; FLAGS_PER_WORD] = {
    let mut bits = [0; FLAGS_PER_WORD];
    let mut index = 0;
    while index < FLAGS_PER_WORD {
        bits[index] = 1 << index;
        index += 1;
    }
    bits
};

/// Fewer bullets than this are swept sooner than vectors are set up.
const FEWEST_FOR_VECTORS: usize = 4;

/// The columns that a sweep needs, all of one length. They leave out the game's data, so that the
/// vector code is compiled once, and not again for each type of pool.
struct Columns<'a> {
    x: &'a mut [f32],
    y: &'a mut [f32],
    vx: &'a [f32],
    vy: &'a [f32],
    radius: &'a [f32],
}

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
        flags.resize(bullets.x.capacity() / FLAGS_PER_WORD + 1, 0);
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
        Kind::Avx2 => unsafe { sweep_avx2(columns, arena, flags) },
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
#[target_feature(enable = "avx2")]
fn sweep_avx2(columns: Columns, arena: &Arena, flags: &mut [u32]) -> bool {
    columns.sweep_all(arena, flags)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f")]
fn sweep_avx512(columns: Columns, arena: &Arena, flags: &mut [u32]) -> bool {
    columns.sweep_all(arena, flags)
}

// All that follows is always inlined, so that it is compiled with its caller's instruction set.

impl Columns<'_> {
    #[inline(always)]
    fn sweep_all(self, arena: &Arena, flags: &mut [u32]) -> bool {
        if arena.has_target() {
            self.sweep_words::<true>(arena, flags)
        } else {
            self.sweep_words::<false>(arena, flags)
        }
    }

    /// Sweeps a word's worth of bullets at a time, and returns whether any was flagged.
    #[inline(always)]
    fn sweep_words<const TARGETED: bool>(mut self, arena: &Arena, flags: &mut [u32]) -> bool {
        // A copy can stay in registers while the columns are written to.
        let arena = *arena;
        let count = self.x.len();
        let full_words = count / FLAGS_PER_WORD;

        let mut any = 0;
        for (index, word) in flags[..full_words].iter_mut().enumerate() {
            let start = index * FLAGS_PER_WORD;
            *word = self.sweep_word::<TARGETED>(start..start + FLAGS_PER_WORD, &arena);
            any |= *word;
        }
        let rest = full_words * FLAGS_PER_WORD..count;
        flags[full_words] = self.sweep_word::<TARGETED>(rest, &arena);
        (any | flags[full_words]) != 0
    }

    /// Sweeps bullets that share a word, and returns their flags.
    #[inline(always)]
    fn sweep_word<const TARGETED: bool>(&mut self, bullets: Range<usize>, arena: &Arena) -> u32 {
        move_and_flag::<TARGETED>(
            &mut self.x[bullets.clone()],
            &mut self.y[bullets.clone()],
            &self.vx[bullets.clone()],
            &self.vy[bullets.clone()],
            &self.radius[bullets],
            arena,
        )
    }
}

/// The columns are separate arguments, which tells the compiler that they do not overlap. Conditions
/// are joined with `&` and `|`, since a branch would keep the loop from becoming vector code.
#[inline(always)]
fn move_and_flag<const TARGETED: bool>(
    xs: &mut [f32],
    ys: &mut [f32],
    vxs: &[f32],
    vys: &[f32],
    radii: &[f32],
    arena: &Arena,
) -> u32 {
    let Arena { bounds, target, .. } = *arena;
    let target_reach = target_reach(arena);
    let bits = &FLAG_BITS[..xs.len()];
    let mut flags = 0;
    for index in 0..xs.len() {
        let vx = vxs[index];
        let vy = vys[index];
        let x = xs[index] + vx;
        let y = ys[index] + vy;
        xs[index] = x;
        ys[index] = y;

        let reach = radii[index] + target_reach;
        let near_x = (x - target.x).abs() <= vx.abs() + reach;
        let near_y = (y - target.y).abs() <= vy.abs() + reach;
        let outside_x = (x < bounds.min.x) | (x > bounds.max.x);
        let outside_y = (y < bounds.min.y) | (y > bounds.max.y);
        let bit = bits[index];
        if (TARGETED & near_x & near_y) | outside_x | outside_y {
            flags |= bit;
        }
    }
    flags
}

/// How near the target a bullet must end up, along each axis, to be flagged. The bullet's own
/// radius and speed come on top. It is one unit more than is needed, so that rounding here never
/// hides a contact.
#[inline(always)]
fn target_reach(arena: &Arena) -> f32 {
    let step = arena.target_step.abs();
    let longer_side = if step.x > step.y { step.x } else { step.y };
    let radius = math::max(arena.hit_radius, arena.graze_radius);
    longer_side + (radius + 1.0)
}

//! The one pass over all bullets: it moves them, and flags the few that left the arena or came near
//! the target. Only additions and comparisons are used, which are exact in every instruction set.
//!
//! The functions here take `TARGETED` as a constant, since a pool of the player's own shots has no
//! target and is spared half the work.

use super::arena::Arena;
use super::store::BulletStore;
use fearless_simd::{Level, dispatch, f32x4, prelude::*};

/// A word of flags has one bit for each of this many bullets.
pub(crate) const FLAGS_PER_WORD: usize = u64::BITS as usize;

/// The width of the narrowest vector. Fewer bullets are swept sooner than vectors are set up.
const NARROW: usize = 4;

/// The columns that a sweep needs. They leave out the game's data, so that the vector code is
/// compiled once, and not again for each type of pool.
struct Columns<'a> {
    x: &'a mut [f32],
    y: &'a mut [f32],
    vx: &'a [f32],
    vy: &'a [f32],
    radius: &'a [f32],
}

impl Columns<'_> {
    /// The first `count` bullets. Called where the columns are used, it shows the compiler that all
    /// are of one length, so that it can drop their bounds checks.
    #[inline(always)]
    fn first(self, count: usize) -> Self {
        Self {
            x: &mut self.x[..count],
            y: &mut self.y[..count],
            vx: &self.vx[..count],
            vy: &self.vy[..count],
            radius: &self.radius[..count],
        }
    }
}

/// Sweeps the first `count` bullets, sets a bit of `flags` for each that needs a closer look, and
/// returns whether any does. The other bits of the words that it needs are cleared.
#[inline]
pub(crate) fn sweep<T>(
    level: Level,
    bullets: &mut BulletStore<T>,
    count: usize,
    arena: &Arena,
    flags: &mut Vec<u64>,
) -> bool {
    if flags.len() <= count / FLAGS_PER_WORD {
        flags.resize(bullets.x.capacity() / FLAGS_PER_WORD + 1, 0);
    }
    let columns = Columns {
        x: &mut bullets.x,
        y: &mut bullets.y,
        vx: &bullets.vx,
        vy: &bullets.vy,
        radius: &bullets.radius,
    };
    if count >= NARROW {
        return sweep_many(level, columns, count, arena, flags);
    }
    flags[0] = if arena.has_target() {
        sweep_singly::<true>(columns.first(count), 0, arena)
    } else {
        sweep_singly::<false>(columns.first(count), 0, arena)
    };
    flags[0] != 0
}

/// Sweeps with the vectors of the instruction set that `level` names.
fn sweep_many(
    level: Level,
    columns: Columns,
    count: usize,
    arena: &Arena,
    flags: &mut [u64],
) -> bool {
    if arena.has_target() {
        dispatch!(level, simd => sweep_words::<_, true>(simd, columns.first(count), arena, flags))
    } else {
        dispatch!(level, simd => sweep_words::<_, false>(simd, columns.first(count), arena, flags))
    }
}

/// How near the target a bullet must end up, along each axis, to be flagged. The bullet's own
/// radius and speed come on top. It is one unit more than is needed, so that rounding here never
/// hides a contact.
#[inline(always)]
fn target_reach(arena: &Arena) -> f32 {
    let step = arena.target_step.abs();
    let longer_side = if step.x > step.y { step.x } else { step.y };
    let radius = arena.hit_radius.max(arena.graze_radius);
    longer_side + (radius + 1.0)
}

/// Defines a function that sweeps `count` bullets from `start` on in vectors of one type, and
/// returns their flags. `count` is a multiple of the vector's width, and at most a word's worth.
macro_rules! define_vector_sweep {
    ($name:ident, $vector:ty) => {
        #[inline(always)]
        fn $name<S: Simd, const TARGETED: bool>(
            simd: S,
            columns: &mut Columns,
            start: usize,
            count: usize,
            arena: &Arena,
        ) -> u64 {
            let width = <$vector>::LEN;
            let Arena { bounds, target, .. } = *arena;
            let target_reach = target_reach(arena);

            let end = start + count;
            let xs = columns.x[start..end].chunks_exact_mut(width);
            let ys = columns.y[start..end].chunks_exact_mut(width);
            let vxs = columns.vx[start..end].chunks_exact(width);
            let vys = columns.vy[start..end].chunks_exact(width);
            let radii = columns.radius[start..end].chunks_exact(width);
            let chunks = xs.zip(ys).zip(vxs.zip(vys)).zip(radii);

            let mut flags = 0;
            for (index, (((xs, ys), (vxs, vys)), radii)) in chunks.enumerate() {
                let vx = <$vector>::from_slice(simd, vxs);
                let vy = <$vector>::from_slice(simd, vys);
                let x = <$vector>::from_slice(simd, xs) + vx;
                let y = <$vector>::from_slice(simd, ys) + vy;
                let reach = <$vector>::from_slice(simd, radii) + target_reach;
                x.store_slice(xs);
                y.store_slice(ys);

                let near_x = (x - target.x).abs().simd_le(vx.abs() + reach);
                let near_y = (y - target.y).abs().simd_le(vy.abs() + reach);
                let near = near_x & near_y;
                let outside_x = x.simd_lt(bounds.min.x) | x.simd_gt(bounds.max.x);
                let outside = outside_x | y.simd_lt(bounds.min.y) | y.simd_gt(bounds.max.y);
                let flagged = if TARGETED { near | outside } else { outside };
                flags |= flagged.to_bitmask() << (index * width);
            }
            flags
        }
    };
}

define_vector_sweep!(sweep_wide, S::f32s);
define_vector_sweep!(sweep_narrow, f32x4<S>);

/// Sweeps all the columns' bullets a word at a time, and returns whether any was flagged.
#[inline(always)]
fn sweep_words<S: Simd, const TARGETED: bool>(
    simd: S,
    mut columns: Columns,
    arena: &Arena,
    flags: &mut [u64],
) -> bool {
    // A copy can stay in registers while the columns are written to.
    let arena = *arena;
    let count = columns.x.len();
    let (last_word, full_words) = flags[..=count / FLAGS_PER_WORD]
        .split_last_mut()
        .expect("the range is not empty");

    let mut any = 0;
    for (index, word) in full_words.iter_mut().enumerate() {
        let start = index * FLAGS_PER_WORD;
        *word = sweep_wide::<S, TARGETED>(simd, &mut columns, start, FLAGS_PER_WORD, &arena);
        any |= *word;
    }

    // The last word is not full. It takes wide vectors, then narrow ones, then single bullets.
    let wide_start = round_down(count, FLAGS_PER_WORD);
    let narrow_start = round_down(count, S::f32s::LEN);
    let single_start = round_down(count, NARROW);
    let wide_count = narrow_start - wide_start;
    let narrow_count = single_start - narrow_start;
    let wide = sweep_wide::<S, TARGETED>(simd, &mut columns, wide_start, wide_count, &arena);
    let narrow =
        sweep_narrow::<S, TARGETED>(simd, &mut columns, narrow_start, narrow_count, &arena);
    let single = sweep_singly::<TARGETED>(columns, single_start, &arena);
    *last_word = wide | (narrow << wide_count) | single;

    (any | *last_word) != 0
}

#[inline(always)]
fn round_down(count: usize, multiple: usize) -> usize {
    count / multiple * multiple
}

/// Sweeps the bullets from `start` on, which share a word, and returns their flags.
#[inline(always)]
fn sweep_singly<const TARGETED: bool>(columns: Columns, start: usize, arena: &Arena) -> u64 {
    let Arena { bounds, target, .. } = *arena;
    let target_reach = target_reach(arena);
    let mut flags = 0;
    for index in start..columns.x.len() {
        let vx = columns.vx[index];
        let vy = columns.vy[index];
        let x = columns.x[index] + vx;
        let y = columns.y[index] + vy;
        columns.x[index] = x;
        columns.y[index] = y;

        let reach = columns.radius[index] + target_reach;
        let near = TARGETED
            && (x - target.x).abs() <= vx.abs() + reach
            && (y - target.y).abs() <= vy.abs() + reach;
        if near || x < bounds.min.x || x > bounds.max.x || y < bounds.min.y || y > bounds.max.y {
            flags |= 1 << (index % FLAGS_PER_WORD);
        }
    }
    flags
}

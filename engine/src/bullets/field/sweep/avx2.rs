//! The sweep in AVX2. Unlike the compiler's version, it has no slow loop for the bullets that do not
//! fill a vector, which is most of the cost of a small pool.

use super::portable::{Columns, target_reach};
use crate::bullets::field::arena::Arena;
use crate::bullets::field::flags::FLAGS_PER_WORD;
use bytemuck::{cast, cast_slice_mut};
use std::arch::x86_64::*;

/// A vector's flags are one byte.
const LANES: usize = u8::BITS as usize;

type Lanes = [f32; LANES];

/// A vector's worth of bullets after their move.
struct Moved {
    x: Lanes,
    y: Lanes,
    flags: u8,
}

/// There must be at least a vector's worth of bullets.
#[target_feature(enable = "avx2")]
pub(super) fn sweep(columns: Columns, arena: &Arena, flags: &mut [u32]) -> bool {
    if arena.has_target() {
        sweep_vectors::<true>(columns, arena, flags)
    } else {
        sweep_vectors::<false>(columns, arena, flags)
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn sweep_vectors<const TARGETED: bool>(columns: Columns, arena: &Arena, flags: &mut [u32]) -> bool {
    // A copy can stay in registers while the columns are written to.
    let arena = *arena;
    let count = columns.x.len();
    // The last vector may overlap the one before. Both are read before either is written, so they
    // agree on the bullets that they share.
    let position = [last_of(columns.x), last_of(columns.y)];
    let velocity = [last_of(columns.vx), last_of(columns.vy)];
    // SAFETY: this function itself needs AVX2.
    let last = unsafe { moved::<TARGETED>(position, velocity, last_of(columns.radius), &arena) };

    // With lengths that it can see are equal, the compiler checks no bounds in the loop.
    let vectors = count / LANES;
    let xs = &mut columns.x.as_chunks_mut().0[..vectors];
    let ys = &mut columns.y.as_chunks_mut().0[..vectors];
    let vxs = &columns.vx.as_chunks().0[..vectors];
    let vys = &columns.vy.as_chunks().0[..vectors];
    let radii = &columns.radius.as_chunks().0[..vectors];
    flags[count / FLAGS_PER_WORD] = 0;
    let bytes: &mut [u8] = &mut cast_slice_mut(flags)[..vectors + 1];

    let mut any = last.flags;
    for index in 0..vectors {
        let position = [xs[index], ys[index]];
        let velocity = [vxs[index], vys[index]];
        // SAFETY: as above.
        let vector = unsafe { moved::<TARGETED>(position, velocity, radii[index], &arena) };
        xs[index] = vector.x;
        ys[index] = vector.y;
        bytes[index] = vector.flags;
        any |= vector.flags;
    }

    columns.x[count - LANES..].copy_from_slice(&last.x);
    columns.y[count - LANES..count].copy_from_slice(&last.y);
    let shared_lanes = LANES - count % LANES;
    bytes[vectors] = (u32::from(last.flags) >> shared_lanes) as u8;
    any != 0
}

#[inline(always)]
fn last_of(column: &[f32]) -> Lanes {
    *column.last_chunk().expect("there is a vector's worth")
}

/// The compiler would not inline this by itself, and a function with `target_feature` cannot insist.
///
/// # Safety
/// The CPU must have AVX2.
#[inline(always)]
unsafe fn moved<const TARGETED: bool>(
    position: [Lanes; 2],
    velocity: [Lanes; 2],
    radius: Lanes,
    arena: &Arena,
) -> Moved {
    let [x, y]: [__m256; 2] = cast(position);
    let [vx, vy]: [__m256; 2] = cast(velocity);
    let bounds = arena.bounds;
    // SAFETY: the caller has checked for AVX2, which is all that these calls need.
    unsafe {
        let x = _mm256_add_ps(x, vx);
        let y = _mm256_add_ps(y, vy);
        let outside_x = outside(x, bounds.min.x, bounds.max.x);
        let outside_y = outside(y, bounds.min.y, bounds.max.y);
        let mut flagged = _mm256_or_ps(outside_x, outside_y);
        if TARGETED {
            let reach = _mm256_add_ps(cast(radius), _mm256_set1_ps(target_reach(arena)));
            let near_x = near(x, vx, arena.target.x, reach);
            let near_y = near(y, vy, arena.target.y, reach);
            flagged = _mm256_or_ps(flagged, _mm256_and_ps(near_x, near_y));
        }
        Moved {
            x: cast(x),
            y: cast(y),
            flags: _mm256_movemask_ps(flagged) as u8,
        }
    }
}

/// A mask of the bullets that are outside the arena along one axis.
#[inline]
#[target_feature(enable = "avx2")]
fn outside(position: __m256, min: f32, max: f32) -> __m256 {
    let before = _mm256_cmp_ps::<_CMP_LT_OQ>(position, _mm256_set1_ps(min));
    let after = _mm256_cmp_ps::<_CMP_GT_OQ>(position, _mm256_set1_ps(max));
    _mm256_or_ps(before, after)
}

/// A mask of the bullets that are near the target along one axis.
#[inline]
#[target_feature(enable = "avx2")]
fn near(position: __m256, velocity: __m256, target: f32, reach: __m256) -> __m256 {
    let sign = _mm256_set1_ps(-0.0);
    let distance = _mm256_andnot_ps(sign, _mm256_sub_ps(position, _mm256_set1_ps(target)));
    let speed = _mm256_andnot_ps(sign, velocity);
    _mm256_cmp_ps::<_CMP_LE_OQ>(distance, _mm256_add_ps(speed, reach))
}

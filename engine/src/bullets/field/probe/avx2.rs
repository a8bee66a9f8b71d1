//! A probe in AVX2. The compiler's version takes the bullets that do not fill a word one by one, and
//! a pool of the player's shots has few others.

use super::portable::Columns;
use crate::bullets::field::flags::FLAGS_PER_WORD;
use crate::bullets::field::geometry::Circle;
use std::arch::x86_64::*;

/// How many `f32`s a vector holds.
pub(super) const LANES: usize = 8;

/// A point or a step for each lane.
#[derive(Clone, Copy)]
struct Pairs {
    x: __m256,
    y: __m256,
}

/// There must be at least a vector's worth of bullets.
#[target_feature(enable = "avx2")]
pub(super) fn flag<const SWEPT: bool>(columns: &Columns, circle: Circle, flags: &mut [u32]) {
    let count = columns.x.len();
    // With lengths that it can see are equal, the compiler drops most checks of bounds.
    let columns = columns.part(0, count);
    let mut first = 0;
    while first < count {
        // The last vector is moved back to fit, and the bullets that it meets again are dropped.
        let start = first.min(count - LANES);
        let found = find::<SWEPT>(&columns.part(start, LANES), circle);
        let new = found >> (first - start);
        flags[first / FLAGS_PER_WORD] |= new << (first % FLAGS_PER_WORD);
        first += LANES;
    }
}

/// The flags of a vector's worth of bullets.
#[inline]
#[target_feature(enable = "avx2")]
fn find<const SWEPT: bool>(bullets: &Columns, circle: Circle) -> u32 {
    let zero = _mm256_setzero_ps();
    let mut radius = load(bullets.radius);
    let mut offset = Pairs {
        x: _mm256_sub_ps(load(bullets.x), _mm256_set1_ps(circle.center.x)),
        y: _mm256_sub_ps(load(bullets.y), _mm256_set1_ps(circle.center.y)),
    };
    if SWEPT {
        let step = Pairs {
            x: load(bullets.vx),
            y: load(bullets.vy),
        };
        offset = closest_point(offset, step);
    } else {
        radius = _mm256_max_ps(radius, zero);
    }

    // This is `touches`.
    let circle_radius = _mm256_set1_ps(circle.radius);
    let reach = _mm256_add_ps(radius, circle_radius);
    let is_close = _mm256_cmp_ps::<_CMP_LE_OQ>(dot(offset, offset), _mm256_mul_ps(reach, reach));
    let can_touch = _mm256_cmp_ps::<_CMP_GE_OQ>(radius, zero);
    let can_be_touched = _mm256_cmp_ps::<_CMP_GE_OQ>(circle_radius, zero);
    let is_touching = _mm256_and_ps(is_close, _mm256_and_ps(can_touch, can_be_touched));
    _mm256_movemask_ps(is_touching) as u32
}

/// The point that `closest_approach` finds. Like its comparisons, `max` gives its second operand
/// unless the first is greater.
#[inline]
#[target_feature(enable = "avx2")]
fn closest_point(end: Pairs, step: Pairs) -> Pairs {
    let along = dot(end, step);
    let share = _mm256_div_ps(along, _mm256_max_ps(dot(step, step), along));
    let back = _mm256_max_ps(share, _mm256_setzero_ps());
    Pairs {
        x: _mm256_sub_ps(end.x, _mm256_mul_ps(step.x, back)),
        y: _mm256_sub_ps(end.y, _mm256_mul_ps(step.y, back)),
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn dot(first: Pairs, second: Pairs) -> __m256 {
    let along_x = _mm256_mul_ps(first.x, second.x);
    let along_y = _mm256_mul_ps(first.y, second.y);
    _mm256_add_ps(along_x, along_y)
}

#[inline(always)]
fn load(column: &[f32]) -> __m256 {
    let lanes: &[f32; LANES] = column.first_chunk().expect("there is a vector's worth");
    bytemuck::cast(*lanes)
}

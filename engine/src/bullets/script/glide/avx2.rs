//! Gliding in AVX2. A vector here holds a pair of numbers, such as an x and a y, for each of four
//! scripts.

use crate::bullets::script::sleep::{Glide, NO_TURN, Sleep, bits, glide_each};
use bytemuck::cast;
use std::arch::x86_64::*;

const LANES: usize = 4;

/// The four pairs of a [`Sleep`].
struct Columns {
    wake_and_bullet: __m256i,
    turn: __m256,
    push: __m256,
    add: __m256,
}

#[target_feature(enable = "avx2")]
pub(super) fn glide(sleeps: &mut [Sleep], vx: &mut [f32], vy: &mut [f32], now: u32) -> u64 {
    // With one length, an index needs one check.
    let vy = &mut vy[..vx.len()];
    let (groups, rest) = sleeps.as_chunks_mut::<LANES>();
    let mut awake = glide_each(rest, vx, vy, now);
    for group in groups.iter_mut().rev() {
        let columns = columns_of(group);
        awake = awake << LANES | due(columns.wake_and_bullet, now);
        glide_group(group, &columns, vx, vy);
    }
    awake
}

#[inline]
#[target_feature(enable = "avx2")]
fn columns_of(group: &[Sleep; LANES]) -> Columns {
    let [first, second, third, fourth]: &[[__m128d; 2]; LANES] = &cast(*group);
    let front_of_even = _mm256_set_m128d(third[0], first[0]);
    let front_of_odd = _mm256_set_m128d(fourth[0], second[0]);
    let back_of_even = _mm256_set_m128d(third[1], first[1]);
    let back_of_odd = _mm256_set_m128d(fourth[1], second[1]);
    Columns {
        wake_and_bullet: cast(_mm256_unpacklo_pd(front_of_even, front_of_odd)),
        turn: cast(_mm256_unpackhi_pd(front_of_even, front_of_odd)),
        push: cast(_mm256_unpacklo_pd(back_of_even, back_of_odd)),
        add: cast(_mm256_unpackhi_pd(back_of_even, back_of_odd)),
    }
}

/// A bit for each script that wakes.
#[inline]
#[target_feature(enable = "avx2")]
fn due(wake_and_bullet: __m256i, now: u32) -> u64 {
    let wake = _mm256_and_si256(wake_and_bullet, _mm256_set1_epi64x(u32::MAX.into()));
    let next_tick = _mm256_set1_epi64x(i64::from(now) + 1);
    // The difference is negative for those, and this gathers the signs.
    _mm256_movemask_pd(cast(_mm256_sub_epi64(wake, next_tick))) as u64
}

/// Does as [`Glide::apply`], but works out each case and then picks one.
#[inline]
#[target_feature(enable = "avx2")]
fn glide_group(group: &mut [Sleep; LANES], columns: &Columns, vx: &mut [f32], vy: &mut [f32]) {
    let turn = columns.turn;
    if _mm256_testz_si256(cast(turn), cast(turn)) == 1 {
        return;
    }
    let bullets = [0, 1, 2, 3].map(|lane| group[lane].bullet as usize);
    let mut before = [[0.0; 2]; LANES];
    for (velocity, bullet) in before.iter_mut().zip(bullets) {
        *velocity = [vx[bullet], vy[bullet]];
    }
    let before: __m256 = cast(before);

    // Where there is no turn the push is zero, and turning it leaves it so.
    let push = rotate(turn, columns.push);
    let turned = _mm256_add_ps(rotate(turn, before), push);
    let turned = _mm256_blendv_ps(turned, before, lanes_equal_to(turn, NO_TURN));
    let after = _mm256_add_ps(turned, columns.add);
    let after = _mm256_blendv_ps(after, before, lanes_equal_to(turn, Glide::NONE.turn));

    let pushes: [[f32; 2]; LANES] = cast(push);
    let velocities: [[f32; 2]; LANES] = cast(after);
    for lane in 0..LANES {
        group[lane].glide.push = pushes[lane];
        [vx[bullets[lane]], vy[bullets[lane]]] = velocities[lane];
    }
}

/// As `Vec2::rotate`.
#[inline]
#[target_feature(enable = "avx2")]
fn rotate(turn: __m256, vector: __m256) -> __m256 {
    const SWAP_WITHIN_PAIRS: i32 = 0b10_11_00_01;
    let cosine = _mm256_moveldup_ps(turn);
    let sine = _mm256_movehdup_ps(turn);
    let swapped = _mm256_permute_ps::<SWAP_WITHIN_PAIRS>(vector);
    // This subtracts in each x and adds in each y.
    _mm256_addsub_ps(_mm256_mul_ps(cosine, vector), _mm256_mul_ps(sine, swapped))
}

/// A mask of the lanes that hold this pair.
#[inline]
#[target_feature(enable = "avx2")]
fn lanes_equal_to(vector: __m256, pair: [f32; 2]) -> __m256 {
    cast(_mm256_cmpeq_epi64(
        cast(vector),
        _mm256_set1_epi64x(bits(pair)),
    ))
}

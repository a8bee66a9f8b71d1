//! The one pass over all bullets: it moves them, and flags the few that left the arena or came near
//! the target. Only additions and comparisons are used, which are exact in every instruction set.

use super::Arena;
use fearless_simd::{Level, dispatch, prelude::*};

pub(super) struct Lanes<'a> {
    pub x: &'a mut [f32],
    pub y: &'a mut [f32],
    pub vx: &'a [f32],
    pub vy: &'a [f32],
    pub radius: &'a [f32],
}

/// Adds indices to `flagged`, rising.
pub(super) fn sweep(level: Level, lanes: Lanes, arena: &Arena, flagged: &mut Vec<u32>) {
    dispatch!(level, simd => sweep_with(simd, lanes, arena, flagged));
}

#[inline(always)]
fn sweep_with<S: Simd>(simd: S, lanes: Lanes, arena: &Arena, flagged: &mut Vec<u32>) {
    let Lanes { x, y, vx, vy, radius } = lanes;
    let (width, count) = (S::f32s::LEN, x.len());
    let Arena { bounds, target, .. } = *arena;
    // One unit more than is needed, so that rounding here never hides a contact.
    let reach = arena.target_step.abs() + arena.hit_radius.max(arena.graze_radius) + 1.0;

    let positions = x.chunks_exact_mut(width).zip(y.chunks_exact_mut(width));
    let rest = vx.chunks_exact(width).zip(vy.chunks_exact(width)).zip(radius.chunks_exact(width));
    for (chunk, ((x, y), ((vx, vy), radius))) in positions.zip(rest).enumerate() {
        let (vx, vy) = (S::f32s::from_slice(simd, vx), S::f32s::from_slice(simd, vy));
        let (new_x, new_y) = (S::f32s::from_slice(simd, x) + vx, S::f32s::from_slice(simd, y) + vy);
        let radius = S::f32s::from_slice(simd, radius);
        new_x.store_slice(x);
        new_y.store_slice(y);
        let near = (new_x - target.x).abs().simd_le(vx.abs() + radius + reach.x)
            & (new_y - target.y).abs().simd_le(vy.abs() + radius + reach.y);
        let outside_x = new_x.simd_lt(bounds.min.x) | new_x.simd_gt(bounds.max.x);
        let outside_y = new_y.simd_lt(bounds.min.y) | new_y.simd_gt(bounds.max.y);
        let mut bits = (near | outside_x | outside_y).to_bitmask();
        while bits != 0 {
            flagged.push((chunk * width) as u32 + bits.trailing_zeros());
            bits &= bits - 1;
        }
    }
    for index in count - count % width..count {
        x[index] += vx[index];
        y[index] += vy[index];
        let (x, y, radius) = (x[index], y[index], radius[index]);
        let near = (x - target.x).abs() <= vx[index].abs() + radius + reach.x
            && (y - target.y).abs() <= vy[index].abs() + radius + reach.y;
        if near || x < bounds.min.x || x > bounds.max.x || y < bounds.min.y || y > bounds.max.y {
            flagged.push(index as u32);
        }
    }
}

//! The one pass over all bullets: it moves them, and flags the few that left the arena or came near
//! the target. Only additions and comparisons are used, which are exact in every instruction set.

use super::Arena;
use fearless_simd::{Level, dispatch, f32x4, prelude::*};

pub(super) struct Lanes<'a> {
    pub x: &'a mut [f32],
    pub y: &'a mut [f32],
    pub vx: &'a [f32],
    pub vy: &'a [f32],
    pub radius: &'a [f32],
}

/// Vectors that are swept before their flags are looked at. With no call in that loop, its constants
/// stay in registers.
const BLOCK: usize = 32;

/// Adds indices to `flagged`, rising.
#[inline]
pub(super) fn sweep(level: Level, lanes: Lanes, arena: &Arena, flagged: &mut Vec<u32>) {
    dispatch!(level, simd => sweep_with(simd, lanes, arena, flagged));
}

/// Sweeps `$count` vectors of a type from `$start`, at most a block of them.
macro_rules! sweep_block {
    ($vector:ty, $simd:ident, $lanes:ident, $start:expr, $count:expr, $arena:ident, $reach:ident, $flagged:ident) => {{
        let (width, Arena { bounds, target, .. }) = (<$vector>::LEN, *$arena);
        let (range, mut masks, mut any) = ($start..$start + $count * width, [0_u16; BLOCK], 0);
        let positions = $lanes.x[range.clone()]
            .chunks_exact_mut(width)
            .zip($lanes.y[range.clone()].chunks_exact_mut(width));
        let velocities =
            $lanes.vx[range.clone()].chunks_exact(width).zip($lanes.vy[range.clone()].chunks_exact(width));
        let rest = $lanes.radius[range].chunks_exact(width).zip(&mut masks);
        for (((x, y), (vx, vy)), (radius, mask)) in positions.zip(velocities).zip(rest) {
            let (vx, vy) = (<$vector>::from_slice($simd, vx), <$vector>::from_slice($simd, vy));
            let (new_x, new_y) = (<$vector>::from_slice($simd, x) + vx, <$vector>::from_slice($simd, y) + vy);
            let radius = <$vector>::from_slice($simd, radius);
            new_x.store_slice(x);
            new_y.store_slice(y);
            let near = (new_x - target.x).abs().simd_le(vx.abs() + radius + $reach.x)
                & (new_y - target.y).abs().simd_le(vy.abs() + radius + $reach.y);
            let outside_x = new_x.simd_lt(bounds.min.x) | new_x.simd_gt(bounds.max.x);
            let outside_y = new_y.simd_lt(bounds.min.y) | new_y.simd_gt(bounds.max.y);
            *mask = (near | outside_x | outside_y).to_bitmask() as u16;
            any |= *mask;
        }
        if any != 0 {
            flag(&masks[..$count], $start, width, $flagged);
        }
    }};
}

#[inline(never)]
fn flag(masks: &[u16], start: usize, width: usize, flagged: &mut Vec<u32>) {
    for (vector, &mask) in masks.iter().enumerate() {
        let mut bits = mask;
        while bits != 0 {
            flagged.push((start + vector * width) as u32 + bits.trailing_zeros());
            bits &= bits - 1;
        }
    }
}

#[inline(always)]
fn sweep_with<S: Simd>(simd: S, lanes: Lanes, arena: &Arena, flagged: &mut Vec<u32>) {
    const { assert!(S::f32s::LEN <= u16::BITS as usize) };
    // One unit more than is needed, so that rounding here never hides a contact.
    let reach = arena.target_step.abs() + (arena.hit_radius.max(arena.graze_radius) + 1.0);
    let (mut done, length) = (0, lanes.x.len());
    while let count @ 1.. = ((length - done) / S::f32s::LEN).min(BLOCK) {
        sweep_block!(S::f32s, simd, lanes, done, count, arena, reach, flagged);
        done += count * S::f32s::LEN;
    }
    let count = (length - done) / 4;
    if count > 0 {
        sweep_block!(f32x4<S>, simd, lanes, done, count, arena, reach, flagged);
    }
    let (Lanes { x, y, vx, vy, radius }, Arena { bounds, target, .. }) = (lanes, *arena);
    for index in done + count * 4..length {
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

//! The one pass over all bullets: it moves them, and flags the few that left the arena or came near
//! the target. Only additions and comparisons are used, which are exact in every instruction set.

use super::{Arena, pool::Bullets};
use fearless_simd::{Level, dispatch, f32x4, prelude::*};
use glam::Vec2;

struct Lanes<'a> {
    x: &'a mut [f32],
    y: &'a mut [f32],
    vx: &'a [f32],
    vy: &'a [f32],
    radius: &'a [f32],
}

impl<'a> Lanes<'a> {
    #[inline(always)]
    fn first<T>(count: usize, Bullets { x, y, vx, vy, radius, .. }: &'a mut Bullets<T>) -> Self {
        let (x, y) = (&mut x[..count], &mut y[..count]);
        Self { x, y, vx: &vx[..count], vy: &vy[..count], radius: &radius[..count] }
    }
}

/// Vectors that are swept before their flags are looked at. With no call in that loop, its constants
/// stay in registers.
const BLOCK: usize = 32;
/// Fewer bullets than this are swept sooner than vectors are set up.
const FEW: usize = 4;

/// Sweeps the first `count` bullets, and adds indices to `flagged`, rising.
#[inline]
pub(super) fn sweep<T>(
    level: Level,
    bullets: &mut Bullets<T>,
    count: usize,
    arena: &Arena,
    flagged: &mut Vec<u32>,
) {
    // A pool of the player's own shots has no target, and is spared half the work.
    match (count < FEW, arena.hit_radius >= 0.0 || arena.graze_radius >= 0.0) {
        (true, true) => sweep_singly::<true>(Lanes::first(count, bullets), 0, arena, flagged),
        (true, false) => sweep_singly::<false>(Lanes::first(count, bullets), 0, arena, flagged),
        (false, true) => {
            dispatch!(level, simd => sweep_with::<_, true>(simd, Lanes::first(count, bullets), arena, flagged))
        }
        (false, false) => {
            dispatch!(level, simd => sweep_with::<_, false>(simd, Lanes::first(count, bullets), arena, flagged))
        }
    }
}

/// One unit more than is needed, so that rounding here never hides a contact.
#[inline(always)]
fn reach(arena: &Arena) -> Vec2 {
    arena.target_step.abs() + (arena.hit_radius.max(arena.graze_radius) + 1.0)
}

/// Sweeps `$count` vectors of a type from `$start`, at most a block of them.
macro_rules! sweep_block {
    ($vector:ty, $simd:ident, $lanes:ident, $start:expr, $count:expr, $arena:ident, $flagged:ident) => {{
        let (width, Arena { bounds, target, .. }, reach) = (<$vector>::LEN, *$arena, reach($arena));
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
            let near = (new_x - target.x).abs().simd_le(vx.abs() + radius + reach.x)
                & (new_y - target.y).abs().simd_le(vy.abs() + radius + reach.y);
            let outside_x = new_x.simd_lt(bounds.min.x) | new_x.simd_gt(bounds.max.x);
            let outside = outside_x | new_y.simd_lt(bounds.min.y) | new_y.simd_gt(bounds.max.y);
            *mask = if TARGETED { near | outside } else { outside }.to_bitmask() as u16;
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
fn sweep_with<S: Simd, const TARGETED: bool>(simd: S, lanes: Lanes, arena: &Arena, flagged: &mut Vec<u32>) {
    const { assert!(S::f32s::LEN <= u16::BITS as usize) };
    let (mut done, length) = (0, lanes.x.len());
    while let count @ 1.. = ((length - done) / S::f32s::LEN).min(BLOCK) {
        sweep_block!(S::f32s, simd, lanes, done, count, arena, flagged);
        done += count * S::f32s::LEN;
    }
    let count = (length - done) / 4;
    if count > 0 {
        sweep_block!(f32x4<S>, simd, lanes, done, count, arena, flagged);
    }
    sweep_singly::<TARGETED>(lanes, length / 4 * 4, arena, flagged);
}

#[inline(always)]
fn sweep_singly<const TARGETED: bool>(lanes: Lanes, start: usize, arena: &Arena, flagged: &mut Vec<u32>) {
    let (Lanes { x, y, vx, vy, radius }, Arena { bounds, target, .. }, reach) = (lanes, *arena, reach(arena));
    for index in start..x.len() {
        x[index] += vx[index];
        y[index] += vy[index];
        let (x, y, radius) = (x[index], y[index], radius[index]);
        let near = TARGETED
            && (x - target.x).abs() <= vx[index].abs() + radius + reach.x
            && (y - target.y).abs() <= vy[index].abs() + radius + reach.y;
        if near || x < bounds.min.x || x > bounds.max.x || y < bounds.min.y || y > bounds.max.y {
            flag(&[1], index, 1, flagged);
        }
    }
}

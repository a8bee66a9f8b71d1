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
    fn first<T>(
        count: usize,
        Bullets {
            x,
            y,
            vx,
            vy,
            radius,
            ..
        }: &'a mut Bullets<T>,
    ) -> Self {
        let (x, y) = (&mut x[..count], &mut y[..count]);
        Self {
            x,
            y,
            vx: &vx[..count],
            vy: &vy[..count],
            radius: &radius[..count],
        }
    }
}

/// Bullets to a word of flags.
pub(super) const WORD: usize = u64::BITS as usize;
/// Fewer bullets than this are swept sooner than vectors are set up.
const FEW: usize = 4;

/// Sweeps the first `count` bullets, sets a bit of `flags` for each that needs a closer look, and
/// returns whether any does. The other bits of the words that it needs are cleared.
#[inline]
pub(super) fn sweep<T>(
    level: Level,
    bullets: &mut Bullets<T>,
    count: usize,
    arena: &Arena,
    flags: &mut Vec<u64>,
) -> bool {
    if flags.len() <= count / WORD {
        flags.resize(bullets.x.capacity() / WORD + 1, 0);
    }
    // A pool of the player's own shots has no target, and is spared half the work.
    let targeted = arena.hit_radius >= 0.0 || arena.graze_radius >= 0.0;
    if count < FEW {
        let lanes = Lanes::first(count, bullets);
        flags[0] = if targeted {
            singly::<true>(lanes, 0, arena)
        } else {
            singly::<false>(lanes, 0, arena)
        };
        flags[0] != 0
    } else if targeted {
        dispatch!(level, simd => sweep_with::<_, true>(simd, Lanes::first(count, bullets), arena, flags))
    } else {
        dispatch!(level, simd => sweep_with::<_, false>(simd, Lanes::first(count, bullets), arena, flags))
    }
}

/// One unit more than is needed, so that rounding here never hides a contact.
#[inline(always)]
fn reach(arena: &Arena) -> f32 {
    let Vec2 { x, y } = arena.target_step.abs();
    (if x > y { x } else { y }) + (arena.hit_radius.max(arena.graze_radius) + 1.0)
}

/// Sweeps whole vectors of a type, at most a word's bullets from `$start`, and gives their flags.
macro_rules! vectors {
    ($vector:ty, $simd:ident, $lanes:ident, $start:expr, $count:expr, $arena:ident) => {{
        let (width, Arena { bounds, target, .. }, reach) = (<$vector>::LEN, $arena, reach(&$arena));
        let (range, mut flags) = ($start..$start + $count, 0);
        let positions = $lanes.x[range.clone()]
            .chunks_exact_mut(width)
            .zip($lanes.y[range.clone()].chunks_exact_mut(width));
        let velocities = $lanes.vx[range.clone()]
            .chunks_exact(width)
            .zip($lanes.vy[range.clone()].chunks_exact(width));
        let radii = $lanes.radius[range].chunks_exact(width);
        for (index, (((x, y), (vx, vy)), radius)) in
            positions.zip(velocities).zip(radii).enumerate()
        {
            let (vx, vy) = (
                <$vector>::from_slice($simd, vx),
                <$vector>::from_slice($simd, vy),
            );
            let (new_x, new_y) = (
                <$vector>::from_slice($simd, x) + vx,
                <$vector>::from_slice($simd, y) + vy,
            );
            let reach = <$vector>::from_slice($simd, radius) + reach;
            new_x.store_slice(x);
            new_y.store_slice(y);
            let near = (new_x - target.x).abs().simd_le(vx.abs() + reach)
                & (new_y - target.y).abs().simd_le(vy.abs() + reach);
            let outside_x = new_x.simd_lt(bounds.min.x) | new_x.simd_gt(bounds.max.x);
            let outside = outside_x | new_y.simd_lt(bounds.min.y) | new_y.simd_gt(bounds.max.y);
            flags |=
                if TARGETED { near | outside } else { outside }.to_bitmask() << (index * width);
        }
        flags
    }};
}

#[inline(always)]
fn sweep_with<S: Simd, const TARGETED: bool>(
    simd: S,
    lanes: Lanes,
    arena: &Arena,
    flags: &mut [u64],
) -> bool {
    let (arena, length, mut any) = (*arena, lanes.x.len(), 0);
    let (last, words) = flags[..=length / WORD]
        .split_last_mut()
        .expect("the range is not empty");
    for (index, word) in words.iter_mut().enumerate() {
        *word = vectors!(S::f32s, simd, lanes, index * WORD, WORD, arena);
        any |= *word;
    }
    let [start, wide, narrow] = [WORD, S::f32s::LEN, 4].map(|width| length / width * width);
    *last = vectors!(S::f32s, simd, lanes, start, wide - start, arena)
        | vectors!(f32x4<S>, simd, lanes, wide, narrow - wide, arena) << (wide - start)
        | singly::<TARGETED>(lanes, narrow, &arena);
    any | *last != 0
}

/// Sweeps the bullets from `start` on, which share a word, and gives their flags.
#[inline(always)]
fn singly<const TARGETED: bool>(lanes: Lanes, start: usize, arena: &Arena) -> u64 {
    let (
        Lanes {
            x,
            y,
            vx,
            vy,
            radius,
        },
        Arena { bounds, target, .. },
        reach,
    ) = (lanes, *arena, reach(arena));
    let mut flags = 0;
    for index in start..x.len() {
        x[index] += vx[index];
        y[index] += vy[index];
        let (x, y, reach) = (x[index], y[index], radius[index] + reach);
        let near = TARGETED
            && (x - target.x).abs() <= vx[index].abs() + reach
            && (y - target.y).abs() <= vy[index].abs() + reach;
        if near || x < bounds.min.x || x > bounds.max.x || y < bounds.min.y || y > bounds.max.y {
            flags |= 1 << (index % WORD);
        }
    }
    flags
}

//! The sweep as a plain loop, in a form that the compiler turns into vector instructions.
//!
//! Everything here is always inlined, so that it is compiled with its caller's instruction set.

use crate::bullets::field::arena::Arena;
use crate::bullets::field::flags::{FLAG_BITS, FLAGS_PER_WORD};
use std::ops::Range;
use tierce_core::math;

/// The columns that a sweep needs, all of one length. They leave out the game's data, so that the
/// vector code is compiled once, and not again for each type of pool.
pub(super) struct Columns<'a> {
    pub x: &'a mut [f32],
    pub y: &'a mut [f32],
    pub vx: &'a [f32],
    pub vy: &'a [f32],
    pub radius: &'a [f32],
}

impl Columns<'_> {
    #[inline(always)]
    pub fn sweep_all(self, arena: &Arena, flags: &mut [u32]) -> bool {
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
    pub fn sweep_word<const TARGETED: bool>(
        &mut self,
        bullets: Range<usize>,
        arena: &Arena,
    ) -> u32 {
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
pub(super) fn target_reach(arena: &Arena) -> f32 {
    let step = arena.target_step.abs();
    let longer_side = if step.x > step.y { step.x } else { step.y };
    let radius = math::max(arena.hit_radius, arena.graze_radius);
    longer_side + (radius + 1.0)
}

//! A probe as a plain loop. It has no branches, so the compiler can turn it into vector instructions.

use crate::bullets::field::flags::{FLAG_BITS, FLAGS_PER_WORD};
use crate::bullets::field::geometry::{Circle, closest_approach, touches};
use glam::vec2;

/// The columns that a pass reads, all of one length.
pub(super) struct Columns<'a> {
    pub x: &'a [f32],
    pub y: &'a [f32],
    pub vx: &'a [f32],
    pub vy: &'a [f32],
    pub radius: &'a [f32],
}

impl Columns<'_> {
    #[inline(always)]
    pub fn part(&self, start: usize, length: usize) -> Self {
        Self {
            x: &self.x[start..start + length],
            y: &self.y[start..start + length],
            vx: &self.vx[start..start + length],
            vy: &self.vy[start..start + length],
            radius: &self.radius[start..start + length],
        }
    }
}

pub(super) fn flag<const SWEPT: bool>(columns: &Columns, circle: Circle, flags: &mut [u32]) {
    let count = columns.x.len();
    for start in (0..count).step_by(FLAGS_PER_WORD) {
        let bullets = columns.part(start, FLAGS_PER_WORD.min(count - start));
        flags[start / FLAGS_PER_WORD] |= find::<SWEPT>(&bullets, circle);
    }
}

/// The flags of at most a word's worth of bullets.
#[inline(always)]
fn find<const SWEPT: bool>(bullets: &Columns, circle: Circle) -> u32 {
    let mut found = 0;
    for (index, &bit) in FLAG_BITS[..bullets.x.len()].iter().enumerate() {
        let offset = vec2(bullets.x[index], bullets.y[index]) - circle.center;
        let radius = bullets.radius[index];
        let is_touching = if SWEPT {
            let step = vec2(bullets.vx[index], bullets.vy[index]);
            let approach = closest_approach(offset, step);
            touches(approach.squared_distance, radius, circle.radius)
        } else {
            let radius = if radius > 0.0 { radius } else { 0.0 };
            touches(offset.length_squared(), radius, circle.radius)
        };
        if is_touching {
            found |= bit;
        }
    }
    found
}

//! Chooses the code that probes, by what is looked for and by the CPU.

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::portable::{self, Columns};
use crate::bullets::field::geometry::Circle;
use crate::bullets::field::instruction_set::InstructionSet;
use crate::bullets::field::store::BulletStore;

/// What a pass looks for.
#[derive(Clone, Copy)]
pub(crate) enum Probe {
    /// Bullets that touch a circle where they are now. One with a negative radius counts as a point.
    Inside(Circle),
    /// Bullets that touched a circle at any moment of their last step.
    Met(Circle),
}

impl Probe {
    /// Sets the flag of each bullet that it finds, and leaves the other flags as they are.
    #[inline]
    pub fn flag<T>(
        self,
        instructions: InstructionSet,
        bullets: &BulletStore<T>,
        flags: &mut [u32],
    ) {
        let columns = Columns {
            x: &bullets.x,
            y: &bullets.y,
            vx: &bullets.vx,
            vy: &bullets.vy,
            radius: &bullets.radius,
        };
        match self {
            Self::Inside(circle) => flag::<false>(instructions, &columns, circle, flags),
            Self::Met(circle) => flag::<true>(instructions, &columns, circle, flags),
        }
    }
}

#[inline]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
fn flag<const SWEPT: bool>(
    instructions: InstructionSet,
    columns: &Columns,
    circle: Circle,
    flags: &mut [u32],
) {
    #[cfg(target_arch = "x86_64")]
    if instructions.has_avx2() && columns.x.len() >= avx2::LANES {
        // SAFETY: an `InstructionSet` names only what this CPU has.
        return unsafe { avx2::flag::<SWEPT>(columns, circle, flags) };
    }
    portable::flag::<SWEPT>(columns, circle, flags);
}

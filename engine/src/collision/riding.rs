//! How moving obstacles carry and push a body, before it makes its own move.
//!
//! An obstacle is given where it is now, and the body is still where the last tick left it. Adding
//! the obstacle's motion to the body's position shows how the two stood to each other then.

use super::mover::{Mover, Rule, Surface};
use super::probe::Skip;
use super::scene::Solid;
use super::vector::{Vector, max};

/// What the moving obstacles did to a body.
pub(super) struct Ride {
    /// The motion of the one that it stood on.
    pub carried: Vector,
    /// One has pushed it, and it could not get out of the way.
    pub is_crushed: bool,
}

pub(super) fn ride(mover: &mut Mover) -> Ride {
    let probe = mover.probe;
    let start = mover.position;
    let carried = carrier_motion(mover);
    mover.slide(carried, Rule::Glide, Skip::Moving);

    let mut was_pushed = false;
    probe.scene.visit_obstacles(&mut |solid| {
        if solid.motion != Vector::ZERO
            && let Some(push) = push_from(solid, start, mover)
        {
            mover.slide(push, Rule::Push, Skip::Moving);
            was_pushed = true;
        }
    });

    let mut is_crushed = false;
    if was_pushed {
        probe.scene.visit_obstacles(&mut |solid| {
            let overlap = solid.hull.grown(probe.extent).overlap(mover.position);
            let can_crush = solid.motion != Vector::ZERO && !solid.is_one_way;
            is_crushed |= can_crush && overlap.depth > probe.tolerance;
        });
    }
    Ride {
        carried,
        is_crushed,
    }
}

/// The motion of the first moving obstacle that the body stood on, or zero.
fn carrier_motion(mover: &Mover) -> Vector {
    let probe = mover.probe;
    let step = Vector::DOWN * (2.0 * probe.tolerance);
    let mut motion = Vector::ZERO;
    probe.scene.visit_obstacles(&mut |solid| {
        if motion != Vector::ZERO || solid.motion == Vector::ZERO {
            return;
        }
        let hit = probe.sweep_against(solid, mover.position + solid.motion, step);
        if hit.is_some_and(|hit| mover.surface(hit.normal) == Surface::Floor) {
            motion = solid.motion;
        }
    });
    motion
}

/// What takes the body, which began the tick at `start`, out of one obstacle's way.
fn push_from(solid: &Solid, start: Vector, mover: &mut Mover) -> Option<Vector> {
    let probe = mover.probe;
    let before = start + solid.motion;
    let relative = mover.position - before;
    if let Some(hit) = probe.sweep_against(solid, before, relative) {
        mover.touch(&hit);
        let share_inside = max(1.0 - hit.distance / relative.length(), 0.0);
        return Some(hit.normal * (-relative.dot(hit.normal) * share_inside));
    }

    // The body may have been inside it already.
    let overlap = solid.hull.grown(probe.extent).overlap(mover.position);
    if solid.is_one_way || overlap.depth <= probe.tolerance {
        return None;
    }
    Some(overlap.normal * overlap.depth)
}

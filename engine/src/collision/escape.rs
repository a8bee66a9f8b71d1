//! Getting a body out of the solids that it starts in.

use super::mover::{Mover, Rule};
use super::probe::{Probe, Skip};
use super::vector::{Vector, WORLD_LIMIT, max};
use std::f64::consts::FRAC_1_SQRT_2;

/// The ways out that are tried. Of two that are as short, the earlier is taken.
const DIRECTIONS: [Vector; 8] = [
    Vector::UP,
    Vector::LEFT,
    Vector::RIGHT,
    Vector::DOWN,
    Vector::new(-FRAC_1_SQRT_2, -FRAC_1_SQRT_2),
    Vector::new(FRAC_1_SQRT_2, -FRAC_1_SQRT_2),
    Vector::new(-FRAC_1_SQRT_2, FRAC_1_SQRT_2),
    Vector::new(FRAC_1_SQRT_2, FRAC_1_SQRT_2),
];

/// The nearest free place that can be reached without entering a further solid. It is `start` for a
/// shape that is free, and `None` for one that is buried.
pub(super) fn free_place(probe: Probe, start: Vector) -> Option<Vector> {
    // Rounding can sink a body a little in each tick, so it is lifted long before that matters.
    let slight = probe.tolerance / 4.0;
    let Some(deepest) = probe.deepest_overlap(start, slight) else {
        return Some(start);
    };
    if deepest.depth <= probe.tolerance {
        let lift = shortest_exit(probe, start, deepest.normal, slight, 4.0 * probe.tolerance);
        return Some(start + lift.unwrap_or(Vector::ZERO));
    }

    let exit = shortest_exit(probe, start, deepest.normal, probe.tolerance, f64::INFINITY)?;
    // A diagonal exit from a corner goes further from one wall than it needs to.
    let mut mover = Mover::new(probe, start + exit, Vector::ZERO, None);
    mover.slide(-exit, Rule::Glide, Skip::Nothing);
    Some(mover.position)
}

/// The shortest straight move, below `longest`, after which no overlap is deeper than `slack`.
fn shortest_exit(
    probe: Probe,
    start: Vector,
    normal: Vector,
    slack: f64,
    mut longest: f64,
) -> Option<Vector> {
    let mut shortest = None;
    for direction in DIRECTIONS.into_iter().chain([normal]) {
        let mut length = 0.0;
        probe.visit_overlaps(start, slack, &mut |hull, _| {
            length = max(length, hull.exit(start, direction, 0.0).unwrap_or(0.0));
        });
        let exit = direction * length;
        let leaves_the_world = (start + exit).magnitude() > f64::from(WORLD_LIMIT);
        if length >= longest || leaves_the_world {
            continue;
        }
        let hit = probe.sweep(start, exit, Skip::Overlapped);
        let is_blocked = hit.is_some_and(|hit| hit.distance < length - slack);
        if !is_blocked && probe.deepest_overlap(start + exit, slack).is_none() {
            shortest = Some(exit);
            longest = length;
        }
    }
    shortest
}

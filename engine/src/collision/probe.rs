//! What a shape overlaps, and what it hits first when it moves in a straight line.
//!
//! A shape hits a solid only if going on would take it deeper in than the tolerance. It is then
//! stopped at the true surface. So it comes to rest exactly, yet it passes what it only grazes, such
//! as the seam between two floor tiles or the sides of a gap as wide as itself.

use super::hull::{Extent, Hull, Overlap};
use super::scene::{Path, Scene, Solid};
use super::vector::{NOISE, Vector, max};
use tierce_core::math::IVec2;

/// The solids that a sweep passes through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Skip {
    Nothing,
    OneWay,
    Moving,
    /// Those that the shape starts in.
    Overlapped,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    /// To the surface. It is negative if the shape starts a little below that.
    pub distance: f64,
    pub normal: Vector,
    pub cell: Option<IVec2>,
    pub obstacle: Option<usize>,
    /// To where the shape would be too deep. The first hit is chosen by this, since a floor and the
    /// hidden side of its next tile can be reached at the same moment.
    deep_distance: f64,
    /// From the shape to the solid's centre. Of two tiles that are hit together, the nearer counts.
    offset: f64,
}

impl Hit {
    fn is_before(&self, other: &Self) -> bool {
        if self.deep_distance == other.deep_distance {
            return self.offset < other.offset;
        }
        self.deep_distance < other.deep_distance
    }
}

/// A shape of some size, to be tried at places in a scene.
#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    pub scene: Scene<'a>,
    pub extent: Extent,
    pub tolerance: f64,
}

impl<'a> Probe<'a> {
    /// With the tolerance that is needed around `center`.
    pub fn new(scene: Scene<'a>, center: Vector, extent: Extent) -> Self {
        let tolerance = extent.tolerance_at(center);
        Self {
            scene,
            extent: extent.thickened(tolerance),
            tolerance,
        }
    }

    /// Shows `visit` the grown hull of each solid that the shape is more than `slack` deep in.
    /// Nothing is ever inside a one-way platform.
    pub fn visit_overlaps(
        &self,
        center: Vector,
        slack: f64,
        visit: &mut dyn FnMut(&Hull, Overlap),
    ) {
        let path = self.path(center, Vector::DOWN, 0.0);
        self.scene.visit_along(path, &mut |solid| {
            let hull = solid.hull.grown(self.extent);
            let overlap = hull.overlap(center);
            if overlap.depth > slack && !solid.is_one_way {
                visit(&hull, overlap);
            }
            f64::INFINITY
        });
    }

    pub fn deepest_overlap(&self, center: Vector, slack: f64) -> Option<Overlap> {
        let mut deepest: Option<Overlap> = None;
        self.visit_overlaps(center, slack, &mut |_, overlap| {
            if deepest.is_none_or(|deepest| overlap.depth > deepest.depth) {
                deepest = Some(overlap);
            }
        });
        deepest
    }

    pub fn sweep(&self, start: Vector, motion: Vector, skip: Skip) -> Option<Hit> {
        let path = self.path(start, motion.direction()?, motion.length());
        let mut first: Option<Hit> = None;
        self.scene.visit_along(path, &mut |solid| {
            if let Some(hit) = self.hit(solid, path, skip)
                && first.is_none_or(|first| hit.is_before(&first))
            {
                first = Some(hit);
            }
            first.map_or(f64::INFINITY, |first| first.deep_distance)
        });
        first
    }

    /// Like `sweep`, against one solid alone.
    pub fn sweep_against(&self, solid: &Solid, start: Vector, motion: Vector) -> Option<Hit> {
        let path = self.path(start, motion.direction()?, motion.length());
        self.hit(solid, path, Skip::Overlapped)
    }

    fn path(&self, start: Vector, direction: Vector, length: f64) -> Path {
        Path {
            start,
            direction,
            length,
            reach: self.extent.reach() + Vector::new(self.tolerance, self.tolerance),
        }
    }

    fn hit(&self, solid: &Solid, path: Path, skip: Skip) -> Option<Hit> {
        let is_skipped = match skip {
            Skip::OneWay => solid.is_one_way,
            Skip::Moving => solid.motion != Vector::ZERO,
            Skip::Nothing | Skip::Overlapped => false,
        };
        if is_skipped {
            return None;
        }

        let mut extent = self.extent;
        if solid.is_one_way {
            // A circle meets a platform as a box does, since the platform has no corners to roll on.
            extent.half = extent.reach();
            extent.radius = 0.0;
        }
        let hull = solid.hull.grown(extent);
        let mut entry = hull.entry(path.start, path.direction, -self.tolerance)?;
        if solid.is_one_way && (entry.normal != Vector::UP || entry.distance < 0.0) {
            return None;
        }
        if entry.distance < 0.0 {
            // Either the solid is behind, or the shape starts in it and may go no deeper.
            let overlap = hull.overlap(path.start);
            if overlap.depth < self.tolerance - NOISE || skip == Skip::Overlapped {
                return None;
            }
            entry.distance = 0.0;
            entry.normal = overlap.normal;
        }

        let approach = -path.direction.dot(entry.normal);
        let end = path.start + path.direction * path.length;
        let falls_short = entry.distance > path.length && hull.overlap(end).depth < -NOISE;
        if approach < NOISE || falls_short {
            return None;
        }
        let distance = entry.distance - self.tolerance / approach;
        if entry.normal.y == 0.0 {
            // A box that comes down on the very foot of a slope meets the slope, and not a wall.
            let point = path.start + path.direction * max(distance, 0.0);
            let slant = hull.slant_near(point, self.tolerance);
            entry.normal = slant.unwrap_or(entry.normal);
        }
        Some(Hit {
            distance,
            normal: entry.normal,
            cell: solid.cell,
            obstacle: solid.obstacle,
            deep_distance: entry.distance,
            offset: (hull.center() - path.start).length(),
        })
    }
}

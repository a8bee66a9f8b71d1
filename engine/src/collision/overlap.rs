//! Tests of shapes that stand still: whether they overlap, and which cells they cover.

use super::hull::{Extent, Hull};
use super::probe::Probe;
use super::scene::{Axis, Scene, cell_corners};
use super::shape::Shape;
use super::tile_grid::TileGrid;
use tierce_core::math::{IVec2, Vec2, ivec2};

/// Whether two shapes share any area. Shapes that only touch, as a body does a wall that stopped it,
/// do not.
pub fn overlaps(a: impl Into<Shape>, b: impl Into<Shape>) -> bool {
    separation(a, b).is_some()
}

/// The shortest move that takes `a` out of `b`, if they overlap.
pub fn separation(a: impl Into<Shape>, b: impl Into<Shape>) -> Option<Vec2> {
    let a = a.into();
    let b = b.into();
    if a.has_nan() || b.has_nan() {
        return None;
    }
    let (center, extent) = Extent::of(a);
    let overlap = Hull::of(b).grown(extent).overlap(center);
    if overlap.depth <= extent.tolerance_at(center) {
        return None;
    }
    Some((overlap.normal * overlap.depth).to_vec2())
}

impl TileGrid {
    /// Whether a shape is in a solid part of the grid. Touching one does not count, and nor does a
    /// one-way platform.
    pub fn overlaps(&self, shape: impl Into<Shape>) -> bool {
        let shape = shape.into();
        let (center, extent) = Extent::of(shape);
        let scene = Scene {
            grid: self,
            obstacles: &|_| {},
        };
        let probe = Probe::new(scene, center, extent);
        !shape.has_nan() && probe.deepest_overlap(center, probe.tolerance).is_some()
    }

    /// The grid's cells that a shape covers some of, whatever is in them, row by row.
    pub fn cells_under<S: Into<Shape>>(
        &self,
        shape: S,
    ) -> impl Iterator<Item = IVec2> + use<'_, S> {
        let shape = shape.into();
        let (center, extent) = Extent::of(shape);
        let tolerance = extent.tolerance_at(center);
        let extent = extent.thickened(tolerance);

        let [columns, rows] = Axis::both(self);
        let columns = columns.cells(center.x, center.x, extent.reach().x);
        let rows = rows.cells(center.y, center.y, extent.reach().y);
        let cells = rows.flat_map(move |row| columns.clone().map(move |column| ivec2(column, row)));
        cells.filter(move |&cell| {
            let (min, max) = cell_corners(self, cell);
            let overlap = Hull::rect(min, max).grown(extent).overlap(center);
            overlap.depth > tolerance && !shape.has_nan()
        })
    }
}

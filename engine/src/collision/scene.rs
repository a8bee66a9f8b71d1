//! A grid and some obstacles seen as one set of solids, and the search for those near a path.

use super::hull::Hull;
use super::obstacle::Obstacle;
use super::tile_grid::{Outside, TileGrid};
use super::tile_shape::TileShape;
use super::vector::{Vector, WORLD_LIMIT, max, min};
use std::ops::Range;
use tierce_core::math::{IVec2, ivec2};

/// Where the solids outside a grid end, which is beyond the reach of any move.
const ENDLESS: f64 = 8.0 * WORLD_LIMIT as f64;

/// A tile, an obstacle, or one side of what is outside the grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Solid {
    pub hull: Hull,
    pub is_one_way: bool,
    /// How far it moved in this tick.
    pub motion: Vector,
    pub cell: Option<IVec2>,
    pub obstacle: Option<usize>,
}

impl Solid {
    fn new(hull: Hull) -> Self {
        Self {
            hull,
            is_one_way: false,
            motion: Vector::ZERO,
            cell: None,
            obstacle: None,
        }
    }
}

/// The area that a box passes over in a straight line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Path {
    pub start: Vector,
    /// Of length 1.
    pub direction: Vector,
    pub length: f64,
    /// Half the box's size.
    pub reach: Vector,
}

/// Shows each obstacle to a function. It hides the type of a game's iterator, so that the code that
/// moves a body is compiled once.
pub(super) type Obstacles<'a> = &'a dyn Fn(&mut dyn FnMut(Obstacle));

pub(super) fn visitor_of<I>(obstacles: I) -> impl Fn(&mut dyn FnMut(Obstacle))
where
    I: Iterator<Item: Into<Obstacle>> + Clone,
{
    move |visit| {
        for obstacle in obstacles.clone() {
            visit(obstacle.into());
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub grid: &'a TileGrid,
    pub obstacles: Obstacles<'a>,
}

impl Scene<'_> {
    pub fn visit_obstacles(&self, visit: &mut dyn FnMut(&Solid)) {
        let mut index = 0;
        (self.obstacles)(&mut |obstacle| {
            if !obstacle.shape.has_nan() {
                visit(&Solid {
                    is_one_way: obstacle.is_one_way,
                    motion: Vector::motion(obstacle.motion),
                    obstacle: Some(index),
                    ..Solid::new(Hull::of(obstacle.shape))
                });
            }
            index += 1;
        });
    }

    /// Shows `visit` at least every solid that the path touches. It answers with the distance along
    /// the path beyond which it needs no more.
    pub fn visit_along(&self, path: Path, visit: &mut dyn FnMut(&Solid) -> f64) {
        let mut horizon = f64::INFINITY;
        self.visit_obstacles(&mut |solid| horizon = visit(solid));
        for hull in outside_hulls(self.grid).into_iter().flatten() {
            horizon = visit(&Solid::new(hull));
        }

        // The grid is crossed in strips, which are columns for a level path and rows for a steep one.
        let is_steep = path.direction.y.abs() > path.direction.x.abs();
        let orient = |vector: Vector| if is_steep { vector.swapped() } else { vector };
        let start = orient(path.start);
        let direction = orient(path.direction);
        let reach = orient(path.reach);
        let [mut along, mut across] = Axis::both(self.grid);
        if is_steep {
            std::mem::swap(&mut along, &mut across);
        }

        let strips = along.cells(start.x, start.x + direction.x * path.length, reach.x);
        for count in 0..strips.end - strips.start {
            let strip = if direction.x > 0.0 {
                strips.start + count
            } else {
                strips.end - 1 - count
            };
            let at_low_edge = (along.edge(strip) - reach.x - start.x) / direction.x;
            let at_high_edge = (along.edge(strip + 1) + reach.x - start.x) / direction.x;
            let enters = max(min(at_low_edge, at_high_edge), 0.0);
            let leaves = min(max(at_low_edge, at_high_edge), path.length);
            if enters > max(horizon, 0.0) {
                return;
            }
            let from = start.y + direction.y * enters;
            let to = start.y + direction.y * leaves;
            for other in across.cells(from, to, reach.y) {
                let cell = if is_steep {
                    ivec2(other, strip)
                } else {
                    ivec2(strip, other)
                };
                if let Some(solid) = tile(self.grid, cell) {
                    horizon = visit(&solid);
                }
            }
        }
    }
}

/// A grid's columns, or its rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    origin: f64,
    tile_size: f64,
    count: u32,
}

impl Axis {
    pub fn both(grid: &TileGrid) -> [Self; 2] {
        let columns = Self {
            origin: grid.origin().x.into(),
            tile_size: grid.tile_size().x.into(),
            count: grid.columns(),
        };
        let rows = Self {
            origin: grid.origin().y.into(),
            tile_size: grid.tile_size().y.into(),
            count: grid.rows(),
        };
        [columns, rows]
    }

    /// Where a cell starts.
    fn edge(self, index: i32) -> f64 {
        self.origin + f64::from(index) * self.tile_size
    }

    /// The grid's cells from `a` to `b`, in either order, and within `reach` of them.
    pub fn cells(self, a: f64, b: f64, reach: f64) -> Range<i32> {
        let first = ((min(a, b) - reach - self.origin) / self.tile_size).floor();
        let last = ((max(a, b) + reach - self.origin) / self.tile_size).floor();
        let within = |index: f64| (index as i32).clamp(0, self.count as i32);
        within(first)..within(last + 1.0)
    }
}

/// The top left and the bottom right corner of a cell.
pub(super) fn cell_corners(grid: &TileGrid, cell: IVec2) -> (Vector, Vector) {
    let [columns, rows] = Axis::both(grid);
    let min = Vector::new(columns.edge(cell.x), rows.edge(cell.y));
    let max = Vector::new(columns.edge(cell.x + 1), rows.edge(cell.y + 1));
    (min, max)
}

fn tile(grid: &TileGrid, cell: IVec2) -> Option<Solid> {
    let shape = grid.get(cell);
    if matches!(shape, TileShape::Empty) {
        return None;
    }
    let (min, max) = cell_corners(grid, cell);
    let slope = |base: f64, opposite: f64, left: f32, right: f32| {
        let left = Vector::new(min.x, base + (opposite - base) * f64::from(left));
        let right = Vector::new(max.x, base + (opposite - base) * f64::from(right));
        Hull::slope(left, right, base)
    };
    let hull = match shape {
        TileShape::Floor { left, right } => slope(max.y, min.y, left, right),
        TileShape::Ceiling { left, right } => slope(min.y, max.y, left, right),
        TileShape::Empty | TileShape::Solid | TileShape::OneWay => Hull::rect(min, max),
    };
    Some(Solid {
        is_one_way: matches!(shape, TileShape::OneWay),
        cell: Some(cell),
        ..Solid::new(hull)
    })
}

fn outside_hulls(grid: &TileGrid) -> [Option<Hull>; 4] {
    if grid.outside() == Outside::Empty {
        return [None; 4];
    }
    let low = Vector::new(-ENDLESS, -ENDLESS);
    let high = Vector::new(ENDLESS, ENDLESS);
    let [columns, rows] = Axis::both(grid);
    let right_edge = min(columns.edge(columns.count as i32), ENDLESS);
    let bottom_edge = min(rows.edge(rows.count as i32), ENDLESS);

    let left = Hull::rect(low, Vector::new(columns.origin, ENDLESS));
    let right = Hull::rect(Vector::new(right_edge, -ENDLESS), high);
    if grid.outside() == Outside::SolidSides {
        return [Some(left), Some(right), None, None];
    }
    let above = Hull::rect(low, Vector::new(ENDLESS, rows.origin));
    let below = Hull::rect(Vector::new(-ENDLESS, bottom_edge), high);
    [left, right, above, below].map(Some)
}

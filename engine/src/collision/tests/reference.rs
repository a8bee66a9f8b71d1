//! A slow and plain test of overlap, on polygons, that shares no geometry with the module.

use crate::collision::{Shape, TileGrid, TileShape};
use tierce_core::math::{self, IVec2, Vec2, ivec2};

type Point = [f64; 2];

fn point(vector: Vec2) -> Point {
    [vector.x.into(), vector.y.into()]
}

/// The solid part of a cell, clockwise from its top left.
fn polygon(grid: &TileGrid, cell: IVec2) -> Option<[Point; 4]> {
    let corners = match grid.get(cell) {
        TileShape::Empty | TileShape::OneWay => return None,
        TileShape::Solid => [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]],
        TileShape::Floor { left, right } => [
            [0.0, 1.0 - left],
            [1.0, 1.0 - right],
            [1.0, 1.0],
            [0.0, 1.0],
        ],
        TileShape::Ceiling { left, right } => [[0.0, 0.0], [1.0, 0.0], [1.0, right], [0.0, left]],
    };
    let origin = point(grid.origin());
    let size = point(grid.tile_size());
    Some(corners.map(|[x, y]| {
        let x = origin[0] + (f64::from(cell.x) + f64::from(x)) * size[0];
        let y = origin[1] + (f64::from(cell.y) + f64::from(y)) * size[1];
        [x, y]
    }))
}

fn edges(polygon: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    (0..polygon.len()).map(|index| (polygon[index], polygon[(index + 1) % polygon.len()]))
}

fn between(a: Point, b: Point, share: f64) -> Point {
    [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share]
}

/// The part of a polygon in which `inside` is positive.
fn clipped(polygon: &[Point], inside: impl Fn(Point) -> f64) -> Vec<Point> {
    let mut kept = Vec::new();
    for (a, b) in edges(polygon) {
        if inside(a) > 0.0 {
            kept.push(a);
        }
        if (inside(a) > 0.0) != (inside(b) > 0.0) {
            kept.push(between(a, b, inside(a) / (inside(a) - inside(b))));
        }
    }
    kept
}

fn meets_box(polygon: &[Point], min: Point, max: Point) -> bool {
    let mut part = polygon.to_vec();
    for axis in 0..2 {
        part = clipped(&part, |point| point[axis] - min[axis]);
        part = clipped(&part, |point| max[axis] - point[axis]);
    }
    !part.is_empty()
}

fn meets_circle(polygon: &[Point], center: Point, radius: f64) -> bool {
    let mut holds_center = true;
    for (a, b) in edges(polygon).filter(|(a, b)| a != b) {
        let edge = [b[0] - a[0], b[1] - a[1]];
        let to_center = [center[0] - a[0], center[1] - a[1]];
        holds_center &= edge[0] * to_center[1] >= edge[1] * to_center[0];

        let along = edge[0] * to_center[0] + edge[1] * to_center[1];
        let share = along / (edge[0] * edge[0] + edge[1] * edge[1]);
        let [x, y] = between(a, b, math::clamp(share as f32, 0.0, 1.0).into());
        if libm::hypot(x - center[0], y - center[1]) < radius {
            return true;
        }
    }
    holds_center
}

/// Whether a shape meets a tile, once it is made larger by `margin`, which may be negative.
pub fn meets_tiles(grid: &TileGrid, shape: Shape, margin: f64) -> bool {
    let first = grid.cell_at(shape.bounds().min) - 1;
    let last = grid.cell_at(shape.bounds().max) + 1;
    for row in first.y..=last.y {
        for column in first.x..=last.x {
            let Some(polygon) = polygon(grid, ivec2(column, row)) else {
                continue;
            };
            let meets = match shape {
                Shape::Rect(rect) => {
                    let min = point(rect.min).map(|side| side - margin);
                    let max = point(rect.max).map(|side| side + margin);
                    meets_box(&polygon, min, max)
                }
                Shape::Circle(circle) => {
                    let radius = f64::from(circle.radius) + margin;
                    meets_circle(&polygon, point(circle.center), radius)
                }
            };
            if meets {
                return true;
            }
        }
    }
    false
}

/// The cells that can be reached from `start` across edges, without entering a wholly solid one.
pub fn room_around(grid: &TileGrid, start: IVec2) -> Vec<IVec2> {
    let mut room = vec![start];
    let mut done = 0;
    while let Some(&cell) = room.get(done) {
        for step in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            if grid.get(cell + step) != TileShape::Solid && !room.contains(&(cell + step)) {
                room.push(cell + step);
            }
        }
        done += 1;
    }
    room
}

//! The first thing that a straight line meets.

use super::hull::HAIR;
use super::obstacle::Obstacle;
use super::scene::{Path, Scene, Solid, visitor_of};
use super::shape::Shape;
use super::tile_grid::TileGrid;
use super::vector::{NOISE, Vector, max, min, tolerance};
use tierce_core::math::{IVec2, Vec2};

/// Where a ray ended.
///
/// If it has neither a cell nor an obstacle, it hit the solid [outside](super::Outside) of the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The point on the surface.
    pub point: Vec2,
    /// The way that the surface faces, with length 1. For a ray that starts inside a solid, it points
    /// back along the ray.
    pub normal: Vec2,
    /// From the ray's start. It is 0 for a ray that starts inside a solid.
    pub distance: f32,
    /// The tile's cell.
    pub cell: Option<IVec2>,
    /// The obstacle's place among those that were given, counted from 0.
    pub obstacle: Option<usize>,
}

/// Where the line from `from` to `to` first meets a box or a circle.
pub fn cast_ray(from: Vec2, to: Vec2, shape: impl Into<Shape>) -> Option<RayHit> {
    TileGrid::default().cast_ray_among(from, to, [shape.into()])
}

impl TileGrid {
    /// Where the line from `from` to `to` first meets a tile.
    ///
    /// Grazing a tile is a hit, so no ray slips between two that share an edge or a corner. A ray
    /// can leave a surface that it starts on. A one-way platform stops only a ray from above, and a
    /// ray with a NaN in it hits nothing.
    pub fn cast_ray(&self, from: Vec2, to: Vec2) -> Option<RayHit> {
        let scene = Scene {
            grid: self,
            obstacles: &|_| {},
        };
        cast(scene, from, to)
    }

    /// Like [`Self::cast_ray`], with obstacles as well as tiles.
    pub fn cast_ray_among(
        &self,
        from: Vec2,
        to: Vec2,
        obstacles: impl IntoIterator<Item: Into<Obstacle>, IntoIter: Clone>,
    ) -> Option<RayHit> {
        let scene = Scene {
            grid: self,
            obstacles: &visitor_of(obstacles.into_iter()),
        };
        cast(scene, from, to)
    }
}

fn cast(scene: Scene, from: Vec2, to: Vec2) -> Option<RayHit> {
    if from.is_nan() || to.is_nan() {
        return None;
    }
    let start = Vector::position(from);
    let line = Vector::from(to).limited(f32::MAX) - start;
    let path = Path {
        start,
        direction: line.direction().unwrap_or(Vector::DOWN),
        length: line.length(),
        reach: Vector::new(2.0 * HAIR, 2.0 * HAIR),
    };

    let mut first = None;
    let mut horizon = f64::INFINITY;
    let mut least_offset = f64::INFINITY;
    scene.visit_along(path, &mut |solid| {
        let Some((distance, hit)) = meet(solid, path) else {
            return horizon;
        };
        // Of two tiles that are met together, the further one may be met on its hidden side.
        let offset = (solid.hull.center() - start).length();
        if distance < horizon || (distance == horizon && offset < least_offset) {
            first = Some(hit);
            horizon = distance;
            least_offset = offset;
        }
        horizon
    });
    first
}

/// The hit on one solid, and the distance by which to rank it.
///
/// Solids are taken to be a hair larger. A ray that lands on the seam between two floor tiles then
/// meets the top of one before the hidden side of the other.
fn meet(solid: &Solid, path: Path) -> Option<(f64, RayHit)> {
    let tolerance = tolerance(path.start.magnitude());
    let entry = solid.hull.entry(path.start, path.direction, HAIR)?;
    if entry.distance <= 0.0 && !goes_on_inside(solid, path, tolerance) {
        return None;
    }
    let starts_inside = entry.distance < -tolerance;
    if solid.is_one_way && (starts_inside || entry.normal != Vector::UP) {
        return None;
    }

    let approach = max(-path.direction.dot(entry.normal), NOISE);
    let distance = max(entry.distance + min(HAIR / approach, tolerance), 0.0);
    if distance > path.length + NOISE {
        return None;
    }
    let normal = if starts_inside {
        -path.direction
    } else {
        entry.normal
    };
    let hit = RayHit {
        point: (path.start + path.direction * distance).to_vec2(),
        normal: normal.to_vec2(),
        distance: distance as f32,
        cell: solid.cell,
        obstacle: solid.obstacle,
    };
    Some((entry.distance, hit))
}

/// For a solid that the line enters behind its start: whether it is neither passed nor being left.
/// A start that is only just inside may be the rounded point of an earlier hit.
fn goes_on_inside(solid: &Solid, path: Path, tolerance: f64) -> bool {
    let Some(exit) = solid.hull.entry(path.start, -path.direction, HAIR) else {
        return false;
    };
    let depth_below_exit = -exit.distance * path.direction.dot(exit.normal);
    depth_below_exit > tolerance
}

//! Levels and bodies for the tests, drawn as text or made at random.

use super::reference::meets_tiles;
use crate::collision::{Body, Circle, Contacts, Outside, Shape, TileGrid, TileShape};
use tierce_core::math::{Rect, Vec2, vec2};
use tierce_core::sim::Rng;

pub const TILE: Vec2 = vec2(16.0, 16.0);
pub const GRAVITY: f32 = 0.25;

/// As `from_text`, with `L` for a floor that falls to the right, `_` for a low block, and `7` and `F`
/// for ceilings. Each letter fills the corner that its tile does.
pub fn level(rows: &[&str]) -> TileGrid {
    let shape_of = |character| match character {
        '#' => TileShape::Solid,
        '-' => TileShape::OneWay,
        '_' => TileShape::HALF,
        '/' => TileShape::SLOPE_UP,
        'L' => TileShape::SLOPE_DOWN,
        '7' => TileShape::SLOPE_UP.flip(false, true),
        'F' => TileShape::SLOPE_DOWN.flip(false, true),
        _ => TileShape::Empty,
    };
    TileGrid::from_text_with(TILE, &rows.join("\n"), shape_of).unwrap()
}

/// A platformer's box of 8 by 12, given the middle of its feet.
pub fn hero(x: f32, feet: f32) -> Body {
    Body::platformer(Rect::new(x - 4.0, feet - 12.0, 8.0, 12.0))
}

pub fn ball(x: f32, y: f32, radius: f32) -> Body {
    Body::top_down(Circle::new(vec2(x, y), radius))
}

/// One tick of a platformer.
pub fn run(body: &mut Body, grid: &TileGrid, speed: f32) -> Contacts {
    body.velocity.x = speed;
    body.velocity.y += GRAVITY;
    body.move_and_slide(grid)
}

pub fn run_for(ticks: u32, body: &mut Body, grid: &TileGrid, speed: f32) {
    for _ in 0..ticks {
        run(body, grid, speed);
    }
}

pub fn throw(body: &mut Body, grid: &TileGrid, velocity: Vec2) -> Contacts {
    body.velocity = velocity;
    body.move_and_slide(grid)
}

#[track_caller]
pub fn assert_near(found: Vec2, expected: Vec2) {
    assert!(
        found.distance(expected) < 0.002,
        "{found} is not {expected}"
    );
}

/// Half are near zero, and the others up to 100,000 away.
pub fn random_origin(rng: &mut Rng) -> Vec2 {
    let reach = *rng.pick(&[0.0, 100.0, 5_000.0, 100_000.0]).unwrap();
    vec2(rng.between(-reach, reach), rng.between(-reach, reach))
}

/// A little more than the overlap that the guide allows in this grid.
pub fn allowance(grid: &TileGrid) -> f64 {
    let farthest = grid.origin().abs().max_element() + grid.bounds().size().max_element();
    f64::from((farthest + 2048.0) / 1_500_000.0)
}

/// Twelve by twelve cells of every shape, with solid all round.
pub fn random_cave(rng: &mut Rng) -> TileGrid {
    let tile_size = *rng.pick(&[TILE, vec2(8.0, 16.0), vec2(20.3, 9.7)]).unwrap();
    let origin = random_origin(rng);
    let solid_share = rng.between(0.05, 0.4);
    let grid = TileGrid::from_fn(tile_size, 12, 12, |_| {
        if rng.chance(solid_share) {
            return TileShape::Solid;
        }
        let left = rng.below(3) as f32 / 2.0;
        let right = rng.below(5) as f32 / 4.0;
        match rng.below(12) {
            0 | 1 => TileShape::Floor { left, right },
            2 => TileShape::Ceiling { left, right },
            3 => TileShape::OneWay,
            _ => TileShape::Empty,
        }
    });
    grid.unwrap()
        .with_origin(origin)
        .with_outside(Outside::Solid)
}

pub fn random_point(rng: &mut Rng, grid: &TileGrid) -> Vec2 {
    grid.origin() + grid.bounds().size() * vec2(rng.unit(), rng.unit())
}

pub fn random_shape(rng: &mut Rng, center: Vec2) -> Shape {
    let mut size = vec2(rng.between(1.0, 20.0), rng.between(1.0, 20.0));
    if rng.chance(0.3) {
        // These fit the gaps between tiles exactly.
        size = *rng.pick(&[TILE, TILE / 2.0]).unwrap();
    }
    if rng.chance(0.5) {
        return Circle::new(center, size.x / 2.0).into();
    }
    Rect::around(center, size).into()
}

/// A shape that touches no tile, unless none is found.
pub fn free_shape(rng: &mut Rng, grid: &TileGrid) -> Option<Shape> {
    for _ in 0..100 {
        let center = random_point(rng, grid);
        let shape = random_shape(rng, center);
        if !meets_tiles(grid, shape, 0.0) {
            return Some(shape);
        }
    }
    None
}

/// Of any size from a crawl to far more than the world is wide, and sometimes along an axis or a
/// diagonal.
pub fn random_velocity(rng: &mut Rng) -> Vec2 {
    let speeds = [0.001, 0.5, 3.0, 3.0, 10.0, 40.0, 1e3, 1e6, 1e30];
    let speed = *rng.pick(&speeds).unwrap();
    if rng.chance(0.3) {
        return vec2(rng.int(-1, 1) as f32, rng.int(-1, 1) as f32) * speed;
    }
    vec2(rng.between(-1.0, 1.0), rng.between(-1.0, 1.0)) * speed
}

/// Ground without a step in it: level parts, and slopes of 45° and less, in any order.
pub fn random_hills(rng: &mut Rng, columns: u32) -> TileGrid {
    // The ground's height at each column's edge, in quarters of a tile.
    let mut heights = vec![16];
    while heights.len() <= columns as usize {
        let last = heights[heights.len() - 1];
        let next: i32 = last + rng.int(-4, 4);
        let stays_in_one_row = next.min(last) / 4 * 4 + 4 >= next.max(last);
        if stays_in_one_row && (4..28).contains(&next) {
            heights.push(next);
        }
    }
    let grid = TileGrid::from_fn(TILE, columns, 8, |cell| {
        let share = |edge: i32| (heights[edge as usize] - (7 - cell.y) * 4) as f32 / 4.0;
        TileShape::Floor {
            left: share(cell.x),
            right: share(cell.x + 1),
        }
    });
    let grid = grid.unwrap().with_outside(Outside::SolidSides);
    grid.with_origin(random_origin(rng))
}

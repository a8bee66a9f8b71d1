//! Numbers that no game means to give.

use super::worlds::*;
use crate::collision::{Body, Circle, Obstacle, Outside, Shape, TileGrid, TileShape, separation};
use tierce_core::math::{Rect, Vec2, vec2};
use tierce_core::sim::Rng;

fn odd_number(rng: &mut Rng) -> f32 {
    let odd = [
        0.0,
        1e-42,
        1e-9,
        16.0,
        2e7,
        1e20,
        f32::MAX,
        f32::INFINITY,
        f32::NAN,
    ];
    if rng.chance(0.5) {
        return rng.between(-10.0, 70.0);
    }
    rng.pick(&odd).unwrap() * rng.pick(&[1.0, -1.0]).unwrap()
}

fn odd_vector(rng: &mut Rng) -> Vec2 {
    vec2(odd_number(rng), odd_number(rng))
}

fn odd_shape(rng: &mut Rng) -> Shape {
    let min = odd_vector(rng);
    let max = odd_vector(rng);
    if rng.chance(0.5) {
        return Circle::new(min, max.x).into();
    }
    Rect { min, max }.into()
}

fn odd_grid(rng: &mut Rng) -> TileGrid {
    let sizes = [TILE, TILE, vec2(1.0 / 64.0, 1.6e7), Vec2::splat(1.6e7)];
    let size = *rng.pick(&sizes).unwrap();
    let outside = *rng.pick(&[Outside::Empty, Outside::Solid]).unwrap();
    let origin = odd_vector(rng);
    let grid = TileGrid::from_fn(size, 4, 4, |_| TileShape::Floor {
        left: odd_number(rng),
        right: odd_number(rng),
    });
    grid.unwrap().with_origin(origin).with_outside(outside)
}

#[test]
fn no_number_makes_a_panic_or_a_result_that_is_not_finite() {
    let rng = &mut Rng::new(1);
    for _ in 0..3000 {
        let grid = odd_grid(rng);
        let obstacle = Obstacle::solid(odd_shape(rng)).moved_by(odd_vector(rng));
        let mut body = Body::top_down(odd_shape(rng));
        if rng.chance(0.5) {
            body = body.with_steepest_floor(odd_number(rng));
        }
        body.position = odd_vector(rng);
        body.velocity = odd_vector(rng);
        let before = body;
        let contacts = body.move_and_slide_among(&grid, [obstacle]);

        let mut results = vec![body.position, body.velocity];
        for contact in contacts {
            results.push(contact.normal);
        }
        if let Some(push) = separation(odd_shape(rng), odd_shape(rng)) {
            results.push(push);
        }
        if let Some(hit) = grid.cast_ray_among(odd_vector(rng), odd_vector(rng), [obstacle]) {
            results.extend([hit.point, hit.normal, Vec2::splat(hit.distance)]);
        }
        let is_finite = results.iter().all(|result| result.is_finite());
        assert!(is_finite, "{before:?} {obstacle:?} {results:?}");
        assert!(grid.cells_under(odd_shape(rng)).count() <= 16);
    }
}

#[test]
fn a_nan_in_a_velocity_counts_as_zero_and_in_an_obstacle_touches_nothing() {
    let mut body = ball(0.0, 0.0, 4.0);
    body.velocity = vec2(f32::NAN, 3.0);
    body.move_and_slide_among(&TileGrid::default(), [Circle::new(Vec2::NAN, 50.0)]);
    assert_eq!(body.position, vec2(0.0, 3.0));
}

#[test]
fn the_work_of_a_move_does_not_grow_with_its_speed() {
    let floor = Rect::new(-1e7, 0.0, 2e7, 1.0);
    let looks_at = |speed| {
        let looks = std::cell::Cell::new(0);
        let counted = [floor].into_iter().inspect(|_| looks.set(looks.get() + 1));
        let mut body = hero(0.0, 0.0);
        body.velocity.x = speed;
        body.move_and_slide_among(&TileGrid::default(), counted);
        looks.get()
    };
    assert!(looks_at(2.0) <= 6);
    assert!(looks_at(1e6) < 600);
    assert!(looks_at(f32::INFINITY) < 600);
}

//! What holds in any level, checked against the reference.

use super::reference::{meets_tiles, room_around};
use super::worlds::*;
use crate::collision::{Body, Circle, Obstacle, Outside, TileGrid, TileShape, separation};
use proptest::prelude::{ProptestConfig, proptest};
use proptest::test_runner::RngSeed;
use tierce_core::math::{self, Rect, Vec2, vec2};
use tierce_core::sim::Rng;

/// Few enough to be quick unoptimised. `PROPTEST_CASES` asks for more, and for new ones each time.
const CASES: u32 = 48;

fn random_body(rng: &mut Rng, grid: &TileGrid) -> Option<Body> {
    let shape = free_shape(rng, grid)?;
    if rng.chance(0.5) {
        return Some(Body::platformer(shape));
    }
    Some(Body::top_down(shape))
}

fn check_flying_about(rng: &mut Rng) {
    let grid = random_cave(rng);
    let Some(mut body) = random_body(rng, &grid) else {
        return;
    };
    let room = room_around(&grid, grid.cell_at(body.position));
    let mut velocity = Vec2::ZERO;
    for _ in 0..100 {
        if rng.chance(0.3) {
            velocity = random_velocity(rng);
        }
        if rng.chance(0.05) {
            body.drop_through();
        }
        let before = body;
        throw(&mut body, &grid, velocity);
        let is_inside = meets_tiles(&grid, body.shape(), -allowance(&grid));
        let has_left = !room.contains(&grid.cell_at(body.position));
        assert!(!is_inside, "{before:?} at {velocity} sank: {body:?}");
        assert!(!has_left, "{before:?} at {velocity} got out: {body:?}");
        assert!(!body.is_stuck(), "{before:?} at {velocity} stuck: {body:?}");
    }
}

fn check_being_pushed_about(rng: &mut Rng) {
    let grid = random_cave(rng);
    let Some(mut body) = random_body(rng, &grid) else {
        return;
    };
    let room = room_around(&grid, grid.cell_at(body.position));
    for _ in 0..60 {
        let shapes = [(); 2].map(|()| {
            let aside = vec2(rng.between(-20.0, 20.0), rng.between(-20.0, 20.0));
            random_shape(rng, body.position + aside)
        });
        let obstacles = shapes.map(|shape| Obstacle::solid(shape).moved_by(random_velocity(rng)));
        body.velocity = random_velocity(rng);
        let before = body;
        body.move_and_slide_among(&grid, obstacles);

        let is_inside = meets_tiles(&grid, body.shape(), -allowance(&grid));
        let has_left = !room.contains(&grid.cell_at(body.position));
        assert!(!is_inside && !has_left, "{before:?} {obstacles:?} {body:?}");
        for shape in shapes {
            let depth = separation(body, shape).map_or(0.0, Vec2::length);
            let is_clear = f64::from(depth) <= allowance(&grid);
            assert!(is_clear || body.is_stuck(), "{before:?} {obstacles:?}");
        }
    }
}

fn check_hopping_on_one_way_platforms(rng: &mut Rng) {
    let grid = level(&["--------"]).with_outside(Outside::SolidSides);
    let grid = grid.with_origin(random_origin(rng));
    let mut body = Body::platformer(random_shape(rng, grid.origin() + vec2(64.0, -20.0)));
    for _ in 0..100 {
        let velocity = random_velocity(rng);
        throw(
            &mut body,
            &grid,
            velocity.with_y(math::max(velocity.y, -3.0)),
        );
        let depth = f64::from(body.rect().max.y - grid.origin().y);
        assert!(depth <= allowance(&grid), "{body:?} at {velocity}");
    }
}

fn check_straight_moves(rng: &mut Rng) {
    let grid = random_cave(rng);
    for _ in 0..10 {
        let Some(shape) = free_shape(rng, &grid) else {
            return;
        };
        let start = Body::top_down(shape);
        // Upwards, since the reference knows nothing of one-way platforms.
        let velocity = vec2(rng.between(-30.0, 30.0), rng.between(-30.0, 0.0));
        let meets_on_the_way = |margin: f64| {
            (0..=64).any(|step| {
                let mut body = start;
                body.position += velocity * (step as f32 / 64.0);
                meets_tiles(&grid, body.shape(), margin)
            })
        };
        let mut body = start;
        if throw(&mut body, &grid, velocity).is_empty() {
            assert_eq!(body.position, start.position + velocity);
            assert!(!meets_on_the_way(-allowance(&grid)), "{start:?} {velocity}");
        } else {
            // The margin covers the distance between two of the steps.
            assert!(meets_on_the_way(0.4), "{start:?} {velocity}");
        }
    }
}

fn check_walking_over_hills(rng: &mut Rng) {
    let grid = random_hills(rng, 40);
    let start = grid.origin() + vec2(320.0, -20.0);
    let mut body = Body::platformer(random_shape(rng, start));
    throw(&mut body, &grid, vec2(0.0, 1000.0));
    let open = grid.bounds().grown(-body.rect().size().x);
    let mut speed = 0.0;
    for _ in 0..200 {
        if rng.chance(0.1) {
            speed = rng.pick(&[0.0, 0.3, 1.0, 2.0, 5.0, 40.0]).unwrap() * rng.between(-1.0, 1.0);
        }
        let before = body;
        run(&mut body, &grid, speed);
        let story = format!("{before:?} at {speed} became {body:?}");
        assert!(body.is_on_floor(), "{story}");
        assert!(
            meets_tiles(&grid, body.shape(), allowance(&grid) + 0.01),
            "{story}"
        );
        assert!(
            !meets_tiles(&grid, body.shape(), -allowance(&grid)),
            "{story}"
        );

        let expected = before.position.x + speed;
        if open.min.x < expected && expected < open.max.x {
            let error = f64::from((body.position.x - expected).abs());
            assert!(error <= allowance(&grid) && !body.is_on_wall(), "{story}");
        }
    }
}

/// A body that touches a plain wall and pushes into it at an angle keeps all its speed along it.
fn check_sliding_along_a_wall(rng: &mut Rng) {
    let is_upright = rng.chance(0.5);
    let orient = |x: f32, y: f32| if is_upright { vec2(y, x) } else { vec2(x, y) };
    let cells = orient(100.0, 1.0);
    let tile_size = Vec2::splat(*rng.pick(&[16.0, 9.7]).unwrap());
    let grid = TileGrid::from_fn(tile_size, cells.x as u32, cells.y as u32, |_| {
        TileShape::Solid
    });
    let grid = grid.unwrap().with_origin(random_origin(rng).round());

    let mut body = Body::top_down(random_shape(rng, grid.origin() + orient(32.0, -32.0)));
    throw(&mut body, &grid, orient(0.0, 100.0));
    let speed = *rng.pick(&[0.5, 1.0, 4.0, 1.37]).unwrap();
    let pressure = *rng.pick(&[0.0, 1e-4, 0.1, 1.0, 2.0, 500.0]).unwrap();
    for _ in 0..200 {
        let expected = body.position + orient(speed, 0.0);
        throw(&mut body, &grid, orient(speed, pressure));
        let error = f64::from(body.position.distance(expected));
        assert!(error <= allowance(&grid), "{body:?} is not at {expected}");
        assert_eq!(body.velocity.dot(orient(1.0, 0.0)), speed);
    }
}

fn check_exact_gap(rng: &mut Rng) {
    let width = *rng.pick(&[16.0, 9.7, 1.0]).unwrap();
    let grid = TileGrid::from_text(Vec2::splat(width), &"#.#\n".repeat(8)).unwrap();
    let grid = grid.with_origin(random_origin(rng));
    let center = grid.origin() + vec2(1.5, 0.5) * width;
    let shapes = [
        Body::platformer(Rect::around(Vec2::ZERO, Vec2::splat(width))),
        Body::top_down(Circle::new(Vec2::ZERO, width / 2.0)),
    ];
    for mut body in shapes {
        body.position = center - vec2(0.0, 2.0 * width);
        throw(&mut body, &grid, vec2(0.0, 2.0 * width));
        for _ in 0..40 {
            throw(&mut body, &grid, vec2(rng.between(-1.0, 1.0), 0.25) * width);
        }
        assert!(body.position.y > center.y + 9.9 * width, "{body:?}");
    }
}

fn check_starting_anywhere(rng: &mut Rng) {
    let grid = random_cave(rng);
    for _ in 0..20 {
        let center = random_point(rng, &grid);
        let start = Body::top_down(random_shape(rng, center));
        let mut body = start;
        body.move_and_slide(&grid);
        let is_inside = meets_tiles(&grid, body.shape(), -allowance(&grid));
        assert!(body.is_stuck() || !is_inside, "{start:?} became {body:?}");
        if body.is_stuck() || !meets_tiles(&grid, start.shape(), 0.0) {
            assert_eq!(body.position, start.position);
        }
    }
}

fn check_overlaps(rng: &mut Rng) {
    let grid = random_cave(rng);
    for _ in 0..50 {
        let center = random_point(rng, &grid);
        let shape = random_shape(rng, center);
        if grid.overlaps(shape) {
            assert!(meets_tiles(&grid, shape, 0.0), "{shape:?}");
        } else {
            assert!(!meets_tiles(&grid, shape, -allowance(&grid)), "{shape:?}");
        }
    }
}

fn check_rays(rng: &mut Rng) {
    let grid = random_cave(rng).with_origin(Vec2::ZERO);
    let is_solid_at = |point, radius| meets_tiles(&grid, Circle::new(point, 0.0).into(), radius);
    for _ in 0..10 {
        let from = random_point(rng, &grid);
        let direction = Vec2::from_angle(rng.between(-4.0, 4.0));
        let length = rng.between(0.0, 80.0);
        let hit = grid.cast_ray(from, from + direction * length);

        // A ray may leave a surface that it starts just inside.
        let is_in = |step: Vec2| is_solid_at(from + step * 0.002, 0.0);
        let around = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(is_in);
        if around.contains(&true) && around.contains(&false) {
            continue;
        }

        let clear = hit.map_or(length, |hit| hit.distance);
        for step in 0..(clear * 2.0) as u32 {
            assert!(!is_solid_at(from + direction * (step as f32 / 2.0), 0.0));
        }
        let Some(hit) = hit else {
            continue;
        };
        assert_near(hit.point, from + direction * hit.distance);
        assert!(hit.distance <= length + 0.001 && hit.normal.dot(direction) < 0.0);
        let is_platform = hit.cell.map(|cell| grid.get(cell)) == Some(TileShape::OneWay);
        assert!(is_platform || is_solid_at(hit.point, 0.001), "{hit:?}");
    }
}

/// Whatever it has been through, a body that can be moved a little in some direction can go there.
fn check_long_wander(rng: &mut Rng) {
    let grid = random_cave(rng);
    let Some(mut body) = random_body(rng, &grid) else {
        return;
    };
    let mut speed = 0.0;
    for _ in 0..300 {
        if rng.chance(0.05) {
            speed = rng.between(-3.0, 3.0);
        }
        if rng.chance(0.05) {
            body.velocity.y = -4.0;
        }
        body.velocity.y = math::min(body.velocity.y, 6.0);
        run(&mut body, &grid, speed);
        assert!(!meets_tiles(&grid, body.shape(), -allowance(&grid)));

        let step = *rng.pick(&[Vec2::X, Vec2::NEG_X, Vec2::NEG_Y]).unwrap() / 4.0;
        let is_free = (1..=4).all(|quarter| {
            let mut moved = body;
            moved.position += step * (quarter as f32 / 4.0);
            !meets_tiles(&grid, moved.shape(), 0.0)
        });
        let mut moved = body;
        throw(&mut moved, &grid, step);
        let progress = (moved.position - body.position).dot(step) / step.length_squared();
        assert!(!is_free || progress > 0.5, "{body:?} cannot go {step}");
    }
}

fn config() -> ProptestConfig {
    let mut config = ProptestConfig::default();
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = CASES;
        config.rng_seed = RngSeed::Fixed(1);
    }
    // One seed is no simpler than another.
    config.max_shrink_iters = 0;
    config.failure_persistence = None;
    config
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn at_no_speed_does_a_body_end_in_a_solid_or_leave_its_room(seed: u64) {
        check_flying_about(&mut Rng::new(seed));
    }

    #[test]
    fn no_obstacle_pushes_a_body_into_a_tile(seed: u64) {
        check_being_pushed_about(&mut Rng::new(seed));
    }

    #[test]
    fn nothing_falls_through_a_one_way_platform_by_itself(seed: u64) {
        check_hopping_on_one_way_platforms(&mut Rng::new(seed));
    }

    #[test]
    fn a_move_is_stopped_exactly_when_something_is_in_its_way(seed: u64) {
        check_straight_moves(&mut Rng::new(seed));
    }

    #[test]
    fn over_hills_a_body_stays_on_the_floor_and_keeps_its_speed(seed: u64) {
        check_walking_over_hills(&mut Rng::new(seed));
    }

    #[test]
    fn the_seams_in_a_wall_catch_nothing(seed: u64) {
        check_sliding_along_a_wall(&mut Rng::new(seed));
    }

    #[test]
    fn a_body_as_wide_as_a_gap_fits_through_it(seed: u64) {
        check_exact_gap(&mut Rng::new(seed));
    }

    #[test]
    fn a_body_put_anywhere_is_freed_or_says_that_it_is_stuck(seed: u64) {
        check_starting_anywhere(&mut Rng::new(seed));
    }

    #[test]
    fn a_long_wander_never_sinks_or_sticks(seed: u64) {
        check_long_wander(&mut Rng::new(seed));
    }

    #[test]
    fn overlaps_agree_with_the_reference(seed: u64) {
        check_overlaps(&mut Rng::new(seed));
    }

    #[test]
    fn a_ray_ends_on_the_first_solid(seed: u64) {
        check_rays(&mut Rng::new(seed));
    }
}

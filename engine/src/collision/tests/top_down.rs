//! Sliding for a body seen from above, and getting out of walls.

use super::worlds::*;
use crate::collision::Body;
use tierce_core::math::{Rect, Vec2, vec2};

#[test]
fn a_corner_stops_a_body_without_a_tremble() {
    let grid = level(&["..#", "..#", "###"]);
    let mut body = ball(8.0, 3.0, 5.0);
    throw(&mut body, &grid, vec2(100.0, 90.0));
    for _ in 0..10 {
        assert_eq!(throw(&mut body, &grid, vec2(2.0, 1.0)).len(), 2);
        assert_eq!(body.position, vec2(27.0, 27.0));
        assert_eq!(body.velocity, Vec2::ZERO);
        assert!(body.is_on_wall() && !body.is_on_floor());
    }
}

#[test]
fn a_slanted_wall_turns_a_body_aside() {
    let grid = level(&["../", "./#", "/##"]);
    let mut body = Body::top_down(Rect::new(0.0, 20.0, 4.0, 4.0));
    throw(&mut body, &grid, vec2(30.0, 0.0));
    assert_near(body.rect().max, vec2(29.0, 19.0));
    assert_near(body.velocity, vec2(15.0, -15.0));
}

#[test]
fn a_circle_finds_its_way_into_a_doorway_as_wide_as_itself() {
    let grid = level(&["...", "#.#", "..."]);
    for speed in [0.5, 2.0, 5.0] {
        let mut body = ball(19.0, 0.0, 8.0);
        for _ in 0..(150.0 / speed) as u32 {
            throw(&mut body, &grid, vec2(0.0, speed));
        }
        assert!(body.position.y > 40.0, "{body:?}");
    }
}

#[test]
fn not_even_a_point_slips_between_tiles() {
    let wall = level(&["..", "##"]);
    let diagonal = level(&["###", "#.#", "##."]);
    for start in [ball(0.0, 0.0, 0.0), Body::top_down(Rect::default())] {
        let mut body = start;
        body.position = vec2(16.0, 0.0);
        throw(&mut body, &wall, vec2(0.0, 100.0));
        assert!(body.position.y <= 16.0);

        body.position = vec2(24.0, 24.0);
        throw(&mut body, &diagonal, vec2(100.0, 100.0));
        assert!(body.position.max_element() <= 32.0);
    }
}

#[test]
fn a_body_in_a_wall_is_put_at_the_nearest_free_place() {
    let grid = level(&["...#", "...#", "####", "####"]);
    let in_floor = (vec2(16.0, 31.0), vec2(16.0, 28.0));
    let under_floor = (vec2(16.0, 40.0), vec2(16.0, 28.0));
    let in_corner = (vec2(45.0, 31.0), vec2(44.0, 28.0));
    for (start, expected) in [in_floor, under_floor, in_corner] {
        let square = Body::top_down(Rect::around(start, vec2(8.0, 8.0)));
        for mut body in [square, ball(start.x, start.y, 4.0)] {
            body.move_and_slide(&grid);
            assert_near(body.position, expected);
            assert!(!body.is_stuck());
        }
    }
}

#[test]
fn a_buried_body_stays_put_and_says_so() {
    let grid = level(&["###", "###", "###"]);
    let mut body = ball(24.0, 24.0, 4.0);
    throw(&mut body, &grid, vec2(50.0, 0.0));
    assert_eq!(body.position, vec2(24.0, 24.0));
    assert!(body.is_stuck());
}

//! Rays, overlaps and the cells under a shape.

use super::worlds::*;
use crate::collision::{Circle, Outside, cast_ray, overlaps, separation};
use tierce_core::math::{Rect, Vec2, ivec2, vec2};

#[test]
fn a_ray_gives_its_point_normal_distance_and_cell() {
    let grid = level(&["../"]);
    let hit = grid.cast_ray(vec2(0.0, 12.0), vec2(100.0, 12.0)).unwrap();
    assert_eq!(hit.point, vec2(36.0, 12.0));
    assert_near(hit.normal, vec2(-1.0, -1.0).normalize());
    assert_eq!(hit.distance, 36.0);
    assert_eq!(hit.cell, Some(ivec2(2, 0)));
    assert_eq!(grid.cast_ray(vec2(0.0, 12.0), vec2(35.9, 12.0)), None);
    assert_eq!(
        grid.cast_ray(vec2(0.0, 12.0), vec2(f32::INFINITY, 12.0)),
        Some(hit)
    );
}

#[test]
fn a_ray_at_a_seam_hits_the_surface_and_not_a_hidden_side() {
    let floor = level(&["..", "##"]);
    let wall = level(&[".#", ".#"]);
    let seam = vec2(16.0, 16.0);
    for aside in [-20.0, -8.0, -3.0, 0.0, 3.0, 8.0, 20.0] {
        let line = vec2(aside, 8.0);
        assert_eq!(
            floor.cast_ray(seam - line, seam + line).unwrap().normal,
            Vec2::NEG_Y
        );
        let line = vec2(8.0, aside);
        assert_eq!(
            wall.cast_ray(seam - line, seam + line).unwrap().normal,
            Vec2::NEG_X
        );
    }
    let diagonal = level(&[".#", "#."]);
    assert_near(
        diagonal.cast_ray(Vec2::ZERO, seam * 2.0).unwrap().point,
        seam,
    );
}

#[test]
fn a_ray_from_inside_hits_at_once_but_one_can_leave_a_surface() {
    let grid = level(&["./"]);
    let hit = grid.cast_ray(vec2(30.0, 14.0), vec2(0.0, 14.0)).unwrap();
    assert_eq!((hit.distance, hit.normal), (0.0, Vec2::X));

    for step in 1..100 {
        let from = vec2(0.0, step as f32 * 0.157);
        let hit = grid.cast_ray(from, from + vec2(50.0, 0.0)).unwrap();
        assert_eq!(grid.cast_ray(hit.point, hit.point + vec2(0.0, -50.0)), None);
    }
}

#[test]
fn a_one_way_platform_stops_only_a_ray_from_above() {
    let grid = level(&["-"]);
    assert!(grid.cast_ray(vec2(8.0, -5.0), vec2(8.0, 30.0)).is_some());
    assert!(grid.cast_ray(vec2(8.0, 30.0), vec2(8.0, -5.0)).is_none());
    assert!(grid.cast_ray(vec2(-5.0, 8.0), vec2(30.0, 9.0)).is_none());
    assert!(grid.cast_ray(vec2(8.0, 8.0), vec2(8.0, 30.0)).is_none());
}

#[test]
fn a_ray_hits_the_nearest_of_tiles_boxes_and_circles() {
    let circle = Circle::new(vec2(30.0, 11.0), 5.0);
    let from = vec2(0.0, 8.0);
    let to = vec2(1000.0, 8.0);
    let hit = cast_ray(from, to, circle).unwrap();
    assert_near(hit.point, vec2(26.0, 8.0));
    assert_near(hit.normal, vec2(-0.8, -0.6));
    assert_eq!(cast_ray(to, to * 2.0, circle), None);

    let grid = level(&["...."]).with_outside(Outside::Solid);
    let boxes = [
        Rect::new(90.0, 0.0, 9.0, 9.0),
        Rect::new(40.0, 0.0, 9.0, 9.0),
    ];
    assert_eq!(
        grid.cast_ray_among(from, to, boxes).unwrap().obstacle,
        Some(1)
    );
    assert_eq!(
        grid.cast_ray_among(from, to, &boxes[..1]).unwrap().distance,
        64.0
    );
}

#[test]
fn the_separation_is_the_shortest_way_out() {
    let square = Rect::new(0.0, 0.0, 10.0, 10.0);
    let circle = Circle::new(vec2(13.0, 14.0), 10.0);
    assert_eq!(
        separation(Rect::new(8.0, 5.0, 9.0, 9.0), square),
        Some(vec2(2.0, 0.0))
    );
    assert_near(separation(circle, square).unwrap(), vec2(3.0, 4.0));
    assert_near(separation(square, circle).unwrap(), vec2(-3.0, -4.0));
    assert_near(
        separation(Circle::new(vec2(5.0, 1.0), 2.0), square).unwrap(),
        vec2(0.0, -3.0),
    );
    assert_near(
        separation(Circle::new(vec2(19.0, 22.0), 5.0), circle).unwrap(),
        vec2(3.0, 4.0),
    );
    assert_eq!(separation(circle, circle), Some(vec2(0.0, -20.0)));
}

#[test]
fn shapes_that_only_touch_do_not_overlap() {
    let square = Rect::new(0.0, 0.0, 10.0, 10.0);
    assert!(!overlaps(square, Rect::new(10.0, 0.0, 5.0, 5.0)));
    assert!(!overlaps(square, Circle::new(vec2(13.0, 14.0), 5.0)));
    assert!(overlaps(square, Circle::new(vec2(13.0, 14.0), 5.01)));
}

#[test]
fn the_cells_under_a_shape_leave_out_those_that_it_only_touches() {
    let grid = level(&["...", "...", "..."]);
    let under_box: Vec<_> = grid
        .cells_under(Rect::new(-50.0, 16.0, 82.0, 16.0))
        .collect();
    assert_eq!(under_box, [ivec2(0, 1), ivec2(1, 1)]);
    let under_circle: Vec<_> = grid
        .cells_under(Circle::new(vec2(12.0, 12.0), 5.0))
        .collect();
    assert_eq!(under_circle, [ivec2(0, 0), ivec2(1, 0), ivec2(0, 1)]);
}

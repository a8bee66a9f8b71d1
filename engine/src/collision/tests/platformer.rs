//! Floors, walls, slopes and one-way platforms, for a body seen from the side.

use super::worlds::*;
use crate::collision::{Body, Circle, Outside, TileGrid};
use tierce_core::math::{Rect, Vec2, ivec2, vec2};

#[test]
fn a_fall_ends_exactly_on_the_floor() {
    let grid = level(&["...", "...", "###"]);
    let mut body = hero(20.0, 3.3);
    let contacts = throw(&mut body, &grid, vec2(0.0, 1e9));
    assert_eq!(body.rect().max.y, 32.0);
    assert_eq!(body.velocity, Vec2::ZERO);
    assert_eq!(body.floor_normal(), Some(Vec2::NEG_Y));
    assert_eq!(contacts.len(), 1);
    assert_eq!(contacts[0].cell, Some(ivec2(1, 2)));
}

#[test]
fn a_wall_ends_the_speed_across_and_not_a_fall() {
    let grid = level(&["..#", "..#", "..#"]);
    let mut body = hero(20.0, 12.0);
    throw(&mut body, &grid, vec2(20.0, 10.0));
    assert_near(body.position, vec2(28.0, 16.0));
    assert_eq!(body.velocity, vec2(0.0, 10.0));
    assert_eq!(body.wall_normal(), Some(Vec2::NEG_X));
    assert!(!body.is_on_floor() && !body.is_on_ceiling());
}

#[test]
fn a_jump_into_two_blocks_hits_the_one_that_it_is_mostly_under() {
    let grid = level(&["##", "..", "..", "##"]);
    for (x, column) in [(15.0, 0), (17.0, 1)] {
        let mut body = hero(x, 48.0);
        let contacts = throw(&mut body, &grid, vec2(0.0, -50.0));
        assert_eq!(contacts[0].cell, Some(ivec2(column, 0)));
        assert!(body.is_on_ceiling() && !body.is_on_floor());
        assert_eq!(body.velocity.y, 0.0);
    }
}

#[test]
fn walking_off_a_ledge_starts_a_fall_at_any_speed() {
    let grid = level(&["................", "##..............", "################"]);
    for speed in [1.0, 7.0, 60.0] {
        let mut body = hero(8.0, 16.0);
        while body.rect().min.x < 32.0 {
            run(&mut body, &grid, speed);
        }
        assert!(!body.is_on_floor());
        assert!(body.rect().max.y <= 16.0 + GRAVITY);
    }
}

#[test]
fn an_idle_body_stays_where_it_is_on_a_slope() {
    let grid = level(&["../", "./#", "/##"]);
    for mut body in [
        hero(21.3, 0.0),
        Body::platformer(Circle::new(vec2(21.3, 0.0), 5.0)),
    ] {
        run_for(30, &mut body, &grid, 0.0);
        let rest = body.position;
        run_for(1000, &mut body, &grid, 0.0);
        assert_eq!(body.position, rest);
        assert_eq!(rest.x, 21.3);
        assert_near(body.floor_normal().unwrap(), vec2(-1.0, -1.0).normalize());
    }
}

#[test]
fn a_slope_that_ends_in_a_wall_stops_a_body_and_lets_it_walk_back() {
    let grid = level(&["...#", "...#", "../#", "####"]);
    let mut body = hero(8.0, 48.0);
    run_for(40, &mut body, &grid, 3.0);
    assert_near(body.rect().max, vec2(48.0, 32.0));
    assert!(body.is_on_floor() && body.is_on_wall());
    run_for(12, &mut body, &grid, -3.0);
    assert_near(body.rect().max, vec2(12.0, 48.0));
}

#[test]
fn a_body_walks_both_ways_through_a_sloping_tunnel_that_it_just_fits() {
    let grid = level(&["######", "##F...", "#F./##", "../###", "######"]);
    let mut body = Body::platformer(Rect::new(0.0, 48.0, 8.0, 16.0));
    for speed in [2.5, -2.5] {
        for _ in 0..32 {
            let expected = body.position.x + speed;
            run(&mut body, &grid, speed);
            assert!((body.position.x - expected).abs() < 0.002, "{body:?}");
            assert!(body.is_on_floor());
        }
    }
}

#[test]
fn a_slope_under_a_ceiling_stops_a_body_where_it_no_longer_fits() {
    let grid = level(&["####", "../#", "####"]);
    let mut body = hero(8.0, 32.0);
    run_for(40, &mut body, &grid, 3.0);
    assert_near(body.rect().max, vec2(36.0, 28.0));
    assert_eq!(body.velocity, Vec2::ZERO);
    assert!(body.is_on_floor());
}

#[test]
fn landing_on_the_very_foot_of_a_slope_is_not_hitting_a_wall() {
    let grid = level(&["../", "###"]);
    let mut body = hero(24.0, 14.0);
    throw(&mut body, &grid, vec2(8.0, 4.0));
    assert_near(body.rect().max, vec2(36.0, 12.0));
    assert!(!body.is_on_wall());
}

#[test]
fn a_jump_leaves_a_slope() {
    let grid = level(&["../", "./#", "/##"]);
    let mut body = hero(20.0, 24.0);
    run(&mut body, &grid, 0.0);
    assert!(body.is_on_floor());
    throw(&mut body, &grid, vec2(1.0, -3.0));
    assert_near(body.rect().max, vec2(25.0, 21.0));
    assert!(!body.is_on_floor());
}

#[test]
fn a_steep_slope_is_a_wall_unless_the_body_can_climb_it() {
    let grid = TileGrid::from_text(vec2(8.0, 16.0), "..../####\n#########").unwrap();
    let mut body = hero(8.0, 16.0);
    run_for(50, &mut body, &grid, 1.0);
    assert_near(body.rect().max, vec2(32.0, 16.0));
    assert!(body.is_on_wall() && body.is_on_floor());

    let mut dropped = hero(33.0, 0.0);
    run_for(50, &mut dropped, &grid, 0.0);
    assert_near(dropped.rect().max, vec2(32.0, 16.0));

    let mut climber = body.with_steepest_floor(70_f32.to_radians());
    run_for(20, &mut climber, &grid, 1.0);
    assert_near(climber.rect().max, vec2(52.0, 0.0));
}

#[test]
fn a_body_stands_in_the_notch_between_two_steep_slopes() {
    let grid = TileGrid::from_text(vec2(8.0, 32.0), "\\/").unwrap();
    let mut body = hero(7.0, 0.0);
    run_for(60, &mut body, &grid, 0.0);
    for speed in [0.0, 1.0, -1.0] {
        run(&mut body, &grid, speed);
        assert_near(body.rect().max, vec2(12.0, 16.0));
        assert!(body.is_on_floor());
    }
}

#[test]
fn a_low_block_is_a_wall_from_the_side_and_a_floor_from_above() {
    let grid = level(&["._.", "###"]);
    let mut body = hero(4.0, 16.0);
    run_for(20, &mut body, &grid, 1.0);
    assert_eq!(body.rect().max, vec2(16.0, 16.0));
    let mut body = hero(24.0, 0.0);
    run_for(20, &mut body, &grid, 0.0);
    assert_eq!(body.rect().max.y, 8.0);
}

#[test]
fn a_one_way_platform_stops_only_what_comes_from_above() {
    let grid = level(&["...", ".-.", "...", "###"]);
    let mut body = hero(4.0, 24.0);
    assert!(throw(&mut body, &grid, vec2(20.0, 1.0)).is_empty());
    assert!(throw(&mut body, &grid, vec2(0.0, 23.0))[0].cell == Some(ivec2(1, 3)));
    assert!(throw(&mut body, &grid, vec2(0.0, -40.0)).is_empty());
    throw(&mut body, &grid, vec2(0.0, 1e6));
    assert_eq!(body.rect().max.y, 16.0);
    assert!(body.is_on_floor());
}

#[test]
fn dropping_through_passes_one_platform_and_no_solid() {
    let grid = level(&["..", "--", "--", "##"]);
    for mut body in [
        hero(16.0, 16.0),
        Body::platformer(Circle::new(vec2(16.0, 11.0), 5.0)),
    ] {
        for floor in [32.0, 48.0, 48.0] {
            body.drop_through();
            run_for(30, &mut body, &grid, 0.0);
            assert_eq!(body.rect().max.y, floor);
        }
    }
}

#[test]
fn a_slope_leads_onto_a_one_way_platform_and_back() {
    let grid = level(&[".....", "./---", "#####"]);
    let mut body = hero(8.0, 32.0);
    run_for(40, &mut body, &grid, 1.3);
    assert_near(body.rect().max, vec2(64.0, 16.0));
    run_for(40, &mut body, &grid, -1.3);
    assert_near(body.rect().max, vec2(12.0, 32.0));
}

#[test]
fn solid_sides_stop_a_body_above_the_grid_and_let_it_fall_out() {
    let grid = level(&["..", ".."]).with_outside(Outside::SolidSides);
    let mut body = hero(16.0, -500.0);
    let contacts = throw(&mut body, &grid, vec2(100.0, 1000.0));
    assert_near(body.rect().max, vec2(32.0, 500.0));
    assert_eq!(contacts[0].cell, None);
}

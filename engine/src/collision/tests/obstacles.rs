//! Doors, other bodies and moving platforms.

use super::worlds::*;
use crate::collision::{Body, Circle, Obstacle, TileGrid, overlaps};
use tierce_core::math::{self, Rect, Vec2, vec2};

fn shifted(rect: Rect, motion: Vec2) -> Rect {
    Rect {
        min: rect.min + motion,
        max: rect.max + motion,
    }
}

fn idle_among(body: &mut Body, grid: &TileGrid, obstacle: Obstacle) {
    body.velocity.y += GRAVITY;
    body.move_and_slide_among(grid, [obstacle]);
}

#[test]
fn a_door_of_no_thickness_stops_the_fastest_body_and_is_named() {
    let doors = vec![
        Rect::new(90.0, 0.0, 4.0, 16.0),
        Rect::new(50.0, 0.0, 0.0, 16.0),
    ];
    let mut body = ball(0.0, 8.0, 4.0);
    body.velocity.x = f32::INFINITY;
    let contacts = body.move_and_slide_among(&TileGrid::default(), &doors);
    assert_near(body.position, vec2(46.0, 8.0));
    assert_eq!(contacts[0].obstacle, Some(1));
    assert_eq!(contacts[0].cell, None);
}

#[test]
fn a_body_slides_round_another() {
    let others = [ball(20.0, 1.0, 6.0)];
    let square = Body::top_down(Rect::around(Vec2::ZERO, vec2(1.0, 1.0)));
    for mut body in [ball(0.0, 0.0, 4.0), square] {
        for _ in 0..80 {
            body.velocity = vec2(1.0, 0.0);
            body.move_and_slide_among(&TileGrid::default(), others.iter());
            assert!(!overlaps(body, others[0]));
        }
        assert!(body.position.x > 30.0 && body.position.y < -5.0, "{body:?}");
    }
}

#[test]
fn the_joint_between_a_tile_and_a_bridge_catches_nothing() {
    let grid = level(&["....", "#..#"]);
    let bridge = Rect::new(16.0, 16.0, 32.0, 2.0);
    let mut body = hero(8.0, 16.0);
    for _ in 0..48 {
        body.velocity = vec2(1.0, GRAVITY);
        body.move_and_slide_among(&grid, [bridge]);
        assert!(body.is_on_floor());
    }
    assert_eq!(body.position.x, 56.0);
}

#[test]
fn a_platform_carries_its_rider_at_any_speed_in_any_direction() {
    for kind in [Obstacle::solid, Obstacle::one_way] {
        for (speed, x) in [(0.3, 0.0), (5.0, 0.0), (70.0, 0.0), (1.0, 50_000.0)] {
            let mut platform = Rect::new(x, 20.0, 32.0, 4.0);
            let mut body = hero(x + 16.0, 20.0);
            for tick in 0..300 {
                let angle = tick as f32 / 10.0;
                let motion = vec2(math::cos(angle), math::sin(angle)) * speed;
                platform = shifted(platform, motion);
                idle_among(
                    &mut body,
                    &TileGrid::default(),
                    kind(platform).moved_by(motion),
                );
                assert!(
                    body.is_on_floor() && !body.is_stuck(),
                    "{body:?} {platform:?}"
                );
                assert!(body.position.distance(platform.center() - vec2(0.0, 8.0)) < 0.05);
            }
        }
    }
}

#[test]
fn a_rising_platform_picks_up_a_body_that_it_would_have_jumped_past() {
    let mut body = hero(16.0, 50.0);
    let platform = Obstacle::one_way(Rect::new(0.0, 0.0, 32.0, 2.0));
    idle_among(
        &mut body,
        &TileGrid::default(),
        platform.moved_by(vec2(0.0, -100.0)),
    );
    assert_near(body.rect().max, vec2(20.0, 0.0));
    assert!(body.is_on_floor());
}

#[test]
fn a_rider_can_drop_through_a_platform_that_is_going_down() {
    let motion = vec2(0.0, 2.0);
    let mut platform = Rect::new(0.0, 20.0, 32.0, 4.0);
    let mut body = hero(16.0, 20.0);
    body.drop_through();
    for _ in 0..20 {
        platform = shifted(platform, motion);
        let obstacle = Obstacle::one_way(platform).moved_by(motion);
        idle_among(&mut body, &TileGrid::default(), obstacle);
    }
    assert!(body.rect().min.y > platform.max.y);
}

#[test]
fn a_wall_scrapes_a_rider_off_without_crushing_it() {
    let grid = level(&["..#"]);
    let motion = vec2(1.0, 0.0);
    let mut platform = Rect::new(0.0, 16.0, 16.0, 4.0);
    let mut body = hero(8.0, 16.0);
    for _ in 0..40 {
        platform = shifted(platform, motion);
        idle_among(&mut body, &grid, Obstacle::solid(platform).moved_by(motion));
        assert!(!body.is_stuck());
    }
    assert!(body.rect().max.x == 32.0 && !body.is_on_floor());
}

#[test]
fn a_moving_wall_pushes_a_body_up_a_slope_and_then_crushes_it() {
    let grid = level(&["....#", "../##", "#####"]);
    let motion = vec2(2.0, 0.0);
    let mut wall = Rect::new(-100.0, -20.0, 100.0, 60.0);
    let mut body = hero(10.0, 32.0);
    for _ in 0..31 {
        wall = shifted(wall, motion);
        idle_among(&mut body, &grid, Obstacle::solid(wall).moved_by(motion));
        assert_eq!(body.is_stuck(), wall.max.x > 56.0, "{body:?} {wall:?}");
    }
    assert_near(body.rect().max, vec2(64.0, 16.0));
}

#[test]
fn a_press_does_not_force_a_body_through_a_thin_floor() {
    let floor = Obstacle::solid(Rect::new(-50.0, 16.0, 100.0, 0.5));
    let press = Obstacle::solid(Rect::new(-50.0, -20.0, 100.0, 35.0)).moved_by(vec2(0.0, 30.0));
    let mut body = hero(0.0, 16.0);
    body.move_and_slide_among(&TileGrid::default(), [floor, press]);
    assert!(body.is_stuck());
    assert_eq!(body.rect().max.y, 16.0);
}

#[test]
fn a_body_inside_an_obstacle_is_put_beside_it() {
    let pillar = Obstacle::solid(Circle::new(Vec2::ZERO, 8.0));
    for obstacle in [pillar, pillar.moved_by(vec2(0.0, 1.0))] {
        let mut body = ball(3.0, 4.0, 2.0);
        body.move_and_slide_among(&TileGrid::default(), [obstacle]);
        assert!(!overlaps(body, Circle::new(Vec2::ZERO, 8.0)));
        assert_near(body.position, vec2(6.0, 8.0));
    }
}

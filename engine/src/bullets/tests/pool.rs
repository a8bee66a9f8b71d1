//! Bullets without scripts: moving, contact, cancelling and colliding.

use super::common::everywhere;
use crate::bullets::field::InstructionSet;
use crate::bullets::field::{closest_approach, touches};
use crate::bullets::{Arena, Bullet, Pool};
use glam::{Vec2, vec2};
use tierce_core::math::Rect;
use tierce_core::sim::Rng;

fn random_vector(rng: &mut Rng, reach: f32) -> Vec2 {
    vec2(rng.between(-reach, reach), rng.between(-reach, reach))
}

/// Bullets that are scattered around zero. Each one's data is its number.
fn crowd(count: u32, seed: u64) -> Pool<u32> {
    let mut rng = Rng::new(seed);
    let mut pool = Pool::new(100_000);
    for number in 0..count {
        let position = random_vector(&mut rng, 200.0);
        let velocity = random_vector(&mut rng, 9.0);
        let radius = random_vector(&mut rng, 4.0).x.abs();
        pool.spawn(Bullet::new(position, velocity, radius, number));
    }
    pool
}

#[derive(PartialEq)]
struct Outcome {
    contacts: usize,
    pool_bytes: Vec<u8>,
}

/// Moves a target through a crowd.
fn outcome_with(instructions: InstructionSet, count: u32) -> Outcome {
    let mut pool = crowd(count, 1);
    pool.scratch.instructions = instructions;
    let target_at = |tick: u32| vec2(tick as f32 * 3.1, 7.0);
    let mut contacts = 0;
    for tick in 0..40 {
        let arena = Arena::new(Rect::new(-250.0, -250.0, 500.0, 500.0))
            .target(target_at(tick), target_at(tick + 1))
            .hit_radius(3.0)
            .graze_radius(20.0);
        contacts += pool.step(arena).len();
    }
    Outcome {
        contacts,
        pool_bytes: postcard::to_stdvec(&pool).unwrap(),
    }
}

#[test]
fn every_instruction_set_gives_the_same_bits() {
    let sets = InstructionSet::all();
    let baseline = outcome_with(sets[0], 5003);
    assert!(baseline.contacts > 400);
    for set in sets {
        assert!(outcome_with(set, 5003) == baseline, "{set:?}");
    }
}

#[test]
fn every_instruction_set_agrees_on_bullets_that_do_not_fill_a_vector() {
    let sets = InstructionSet::all();
    for count in 0..70 {
        let baseline = outcome_with(sets[0], count);
        for &set in &sets {
            assert!(outcome_with(set, count) == baseline, "{count} in {set:?}");
        }
    }
}

/// Checks that, of bullets that pass the target in one step, just those near enough hit it.
#[track_caller]
fn assert_no_tunnelling(velocity: Vec2, target_from: Vec2) {
    let mut pool = Pool::new(99);
    // Enough bullets that some are in a vector and some in the remainder.
    for number in 0..35 {
        let should_hit = number % 2 == 0;
        let y = if should_hit { 1.9 } else { 2.1 };
        pool.spawn(Bullet::new(vec2(-333.0, y), velocity, 1.0, should_hit));
    }
    let arena = everywhere().target(target_from, Vec2::ZERO).hit_radius(1.0);
    let contacts = pool.step(arena);
    assert_eq!(contacts.len(), 18);
    for contact in contacts {
        assert!(contact.hit && contact.bullet.data);
    }
    assert_eq!(pool.len(), 17);
}

#[test]
fn a_fast_bullet_or_a_fast_target_does_not_tunnel() {
    assert_no_tunnelling(vec2(500.0, 0.0), Vec2::ZERO);
    assert_no_tunnelling(Vec2::ZERO, vec2(-900.0, 0.0));
}

#[test]
fn a_bullet_grazes_once_and_can_still_hit() {
    let mut pool = Pool::new(1);
    pool.spawn(Bullet::new(vec2(70.0, 0.0), vec2(2.0, 0.0), 1.0, ()));
    let arena = everywhere().hit_radius(1.0).graze_radius(20.0);
    let mut graze_ticks = Vec::new();
    let mut hit_ticks = Vec::new();
    for tick in 1..30 {
        for contact in pool.step(arena) {
            if contact.hit {
                hit_ticks.push(tick);
            } else {
                graze_ticks.push(tick);
            }
        }
    }
    assert_eq!(graze_ticks, [5]);
    assert_eq!(hit_ticks, [14]);
}

#[test]
fn refusals_are_counted() {
    let mut pool = Pool::new(2);
    let at = |x| Bullet::new(vec2(x, 0.0), Vec2::ZERO, 1.0, ());
    assert!(pool.spawn(at(1.0)));
    assert!(!pool.spawn(at(f32::NAN)));
    assert!(pool.spawn(at(2.0)));
    assert!(!pool.spawn(at(3.0)));
    assert_eq!(pool.refused(), 2);
}

#[test]
fn cancelling_removes_just_the_bullets_in_the_area() {
    let is_inside = |bullet: Bullet<u32>| bullet.position.length() <= 60.0 + bullet.radius;
    let mut pool = crowd(2000, 2);
    let mut cancelled = 0;
    pool.cancel(Vec2::ZERO, 60.0, |bullet| {
        assert!(is_inside(bullet));
        cancelled += 1;
    });
    assert!(cancelled > 100);
    assert_eq!(cancelled + pool.len(), 2000);
    assert!(!pool.iter().any(is_inside));
}

/// The circle that a shot met first, found by testing every one.
fn first_hit_by_search(shot: Bullet<u32>, circles: &[(Vec2, f32)]) -> Option<usize> {
    let mut first = None;
    let mut furthest_back = f32::NEG_INFINITY;
    for (index, &(center, radius)) in circles.iter().enumerate() {
        let approach = closest_approach(shot.position - center, shot.velocity);
        let is_hit = touches(approach.squared_distance, radius, shot.radius);
        if is_hit && approach.back > furthest_back {
            first = Some(index);
            furthest_back = approach.back;
        }
    }
    first
}

/// Checks that colliding reports what testing every pair finds, from the last shot to the first, and
/// returns how many hits there were.
fn assert_collides_as_a_search(mut shots: Pool<u32>, circles: &[(Vec2, f32)]) -> usize {
    let count = shots.len();
    let mut expected = Vec::new();
    for shot in shots.iter() {
        if let Some(enemy) = first_hit_by_search(shot, circles) {
            expected.push((shot.data, enemy));
        }
    }

    let mut found = Vec::new();
    shots.collide(circles.iter().copied(), |enemy, shot| {
        found.push((shot.data, enemy));
        true
    });
    found.reverse();
    assert_eq!(found, expected);
    assert_eq!(shots.len(), count - expected.len());
    found.len()
}

#[test]
fn the_grid_finds_what_testing_every_pair_finds() {
    for enemy_count in [0, 1, 7, 12, 13, 300] {
        let mut circles = Vec::new();
        for enemy in crowd(enemy_count, 4).iter() {
            circles.push((enemy.position, enemy.radius * enemy.radius));
        }
        for shot_count in [0, 64, 1500] {
            assert_collides_as_a_search(crowd(shot_count, 3), &circles);
        }
    }
}

#[test]
fn a_pool_of_any_length_collides_and_cancels_alike_in_every_instruction_set() {
    let circles = [
        (vec2(-80.0, 0.0), 110.0),
        (Vec2::ZERO, -1.0),
        (vec2(90.0, 9.0), 80.0),
    ];
    let mut hits = 0;
    for instructions in InstructionSet::all() {
        for count in 0..=100 {
            let mut pool = crowd(count, count.into());
            pool.scratch.instructions = instructions;
            hits += assert_collides_as_a_search(pool.clone(), &circles);

            let mut expected = pool.clone();
            expected
                .retain(|bullet| !touches(bullet.position.length_squared(), bullet.radius, 150.0));
            pool.cancel(Vec2::ZERO, 150.0, |_| {});
            assert!(pool.iter().eq(expected.iter()), "{count}, {instructions:?}");
        }
    }
    assert!(hits > 1000);
}

//! Bit patterns that every CPU and every release must give. `scripts/everywhere` runs these on
//! ARM64 too.

use tierce::bullets::{Arena, Bullet, Pool};
use tierce::prelude::*;

/// Changes with any bit of any number, and with their order.
fn checksum(numbers: &[f32]) -> u32 {
    let mut sum: u32 = 0;
    for number in numbers {
        sum = sum.rotate_left(1) ^ number.to_bits();
    }
    sum
}

fn random_vector(rng: &mut Rng, reach: f32) -> Vec2 {
    let x = rng.between(-reach, reach);
    let y = rng.between(-reach, reach);
    vec2(x, y)
}

#[test]
fn maths_is_pinned_to_the_bit() {
    let mut results = Vec::new();
    for step in 1..2000 {
        let x = step as f32 * 0.37;
        let turned = Vec2::from_angle(x).rotate(vec2(x, 1.5)).normalize();
        results.extend([
            math::sin(x),
            math::cos(x),
            math::tan(x),
            math::atan2(x, 9.0),
            math::pow(x, 0.3),
            math::exp(-x / 99.0),
            math::ln(x),
            turned.x,
        ]);
    }
    assert_eq!(checksum(&results), 19_806_209);
}

#[test]
fn every_kind_of_draw_is_pinned() {
    let mut rng = Rng::new(1);
    assert_eq!(rng.bits(), 14_971_601_782_005_023_387);
    assert_eq!(rng.below(1000), 747);
    assert_eq!(rng.int(5, -5), -4);
    assert_eq!(rng.unit().to_bits(), 1_061_095_441);

    let mut order = [0, 1, 2, 3, 4, 5];
    rng.shuffle(&mut order);
    assert_eq!(order, [4, 0, 5, 3, 2, 1]);
}

#[test]
fn a_pool_s_moves_and_contacts_are_pinned() {
    let mut pool = Pool::new(100_000);
    let mut rng = Rng::new(1);
    // An odd number, so that the last bullets do not fill a vector register.
    for _ in 0..5003 {
        let position = random_vector(&mut rng, 200.0);
        let velocity = random_vector(&mut rng, 9.0);
        let radius = random_vector(&mut rng, 4.0).x.abs();
        pool.spawn(Bullet::new(position, velocity, radius, ()));
    }

    let target_at = |tick: u32| vec2(tick as f32 * 3.1, 7.0);
    let mut contacts = 0;
    for tick in 0..40 {
        let arena = Arena::new(Rect::new(-250.0, -250.0, 500.0, 500.0))
            .target(target_at(tick), target_at(tick + 1))
            .hit_radius(3.0)
            .graze_radius(20.0);
        contacts += pool.step(arena).len();
    }

    let mut coordinates = Vec::new();
    for bullet in pool.iter() {
        coordinates.extend(bullet.position.to_array());
    }
    assert_eq!(pool.len(), 2182);
    assert_eq!(contacts, 418);
    assert_eq!(checksum(&coordinates), 3_095_268_044);
}

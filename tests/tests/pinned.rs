//! Bit patterns that every CPU and every release must give. `scripts/everywhere` runs these on
//! ARM64 too.

use std::collections::BTreeMap;
use std::hint::black_box;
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

/// Each of `Vec2`'s methods that rounds more than once or calls `libm`, and so could change with
/// either crate's version.
fn vector_results(a: Vec2, b: Vec2) -> Vec<(&'static str, Vec2)> {
    let unit = b.normalize();
    vec![
        ("length", vec2(a.length(), a.length_recip())),
        ("distance", vec2(a.distance(b), a.distance_squared(b))),
        ("dot", vec2(a.dot(b), a.perp_dot(b))),
        ("angle", vec2(a.to_angle(), a.angle_to(b))),
        ("normalize", a.normalize_or_zero()),
        ("from_angle", Vec2::from_angle(a.x)),
        ("rotate", unit.rotate(a)),
        ("rotate_angle", a.rotate_angle(b.x)),
        ("lerp", a.lerp(b, 0.3)),
        ("midpoint", a.midpoint(b)),
        ("move_towards", a.move_towards(b, 7.0)),
        ("clamp_length", a.clamp_length(40.0, 70.0)),
        ("clamp_length_max", a.clamp_length_max(70.0)),
        ("clamp_length_min", a.clamp_length_min(70.0)),
        ("project_onto", a.project_onto(b)),
        ("reject_from", a.reject_from(b)),
        ("reflect", a.reflect(unit)),
        ("refract", a.normalize().refract(unit, 0.7)),
        ("rem_euclid", a.rem_euclid(b)),
        ("mul_add", a.mul_add(b, unit)),
        ("exp", unit.exp()),
        ("powf", a.abs().powf(0.3)),
    ]
}

#[test]
fn vector_methods_are_pinned_to_the_bit() {
    let mut rng = Rng::new(1);
    let mut results = BTreeMap::<&str, Vec<f32>>::new();
    for _ in 0..500 {
        let a = random_vector(&mut rng, 100.0);
        let b = random_vector(&mut rng, 100.0);
        for (method, result) in vector_results(a, b) {
            results.entry(method).or_default().extend(result.to_array());
        }
    }
    let mut sums = Vec::new();
    for (&method, numbers) in &results {
        sums.push((method, checksum(numbers)));
    }
    let pinned = [
        ("angle", 1_387_006_736),
        ("clamp_length", 612_584_081),
        ("clamp_length_max", 739_256_586),
        ("clamp_length_min", 3_042_770_254),
        ("distance", 1_609_575_592),
        ("dot", 3_315_754_101),
        ("exp", 3_964_083_520),
        ("from_angle", 820_601_434),
        ("length", 1_243_137_497),
        ("lerp", 4_282_455_088),
        ("midpoint", 1_130_630_763),
        ("move_towards", 1_295_874_720),
        ("mul_add", 77_491_370),
        ("normalize", 2_981_746_440),
        ("powf", 3_269_655_201),
        ("project_onto", 1_211_163_075),
        ("reflect", 4_092_731_696),
        ("refract", 2_966_756_415),
        ("reject_from", 550_436_936),
        ("rem_euclid", 3_122_655_303),
        ("rotate", 1_262_271_778),
        ("rotate_angle", 1_203_493_466),
    ];
    assert_eq!(sums, pinned);
}

#[test]
fn min_max_and_clamp_choose_the_same_zero_everywhere() {
    // Hidden from the optimiser, so that the CPU's own instructions decide.
    for [a, b] in black_box([[0.0_f32, -0.0], [-0.0, 0.0]]) {
        assert_eq!(math::min(a, b).to_bits(), b.to_bits());
        assert_eq!(math::max(a, b).to_bits(), b.to_bits());
        assert_eq!(math::clamp(a, b, b).to_bits(), a.to_bits());

        let first = Vec2::splat(a);
        let second = Vec2::splat(b);
        assert_eq!(first.min(second).x.to_bits(), b.to_bits());
        assert_eq!(first.max(second).x.to_bits(), b.to_bits());
        assert_eq!(first.clamp(second, second).x.to_bits(), b.to_bits());
        assert_eq!(vec2(a, b).min_element().to_bits(), b.to_bits());
        assert_eq!(vec2(a, b).max_element().to_bits(), b.to_bits());
    }
}

#[test]
fn min_and_max_pass_over_a_nan_and_clamp_keeps_it() {
    for [a, b] in black_box([[f32::NAN, 2.0], [2.0, f32::NAN]]) {
        assert_eq!(math::min(a, b), 2.0);
        assert_eq!(math::max(a, b), 2.0);
    }
    assert!(math::clamp(f32::NAN, 0.0, 1.0).is_nan());
    assert_eq!([math::min(1.0, 2.0), math::max(1.0, 2.0)], [1.0, 2.0]);
    let clamped = [-1.0, 0.5, 2.0].map(|value| math::clamp(value, 0.0, 1.0));
    assert_eq!(clamped, [0.0, 0.5, 1.0]);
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

#[test]
fn the_movement_of_bodies_and_rays_is_pinned() {
    assert_eq!(checks::movement_hash(), checks::PINNED_MOVEMENT_HASH);
}

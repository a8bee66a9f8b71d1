//! Bit patterns that every CPU and every release must give. `scripts/everywhere` runs these on ARM64 too.

use tierce::bullets::{Arena, Bullet, Pool};
use tierce::prelude::{math::*, *};

#[test]
fn maths_is_pinned_to_the_bit() {
    let sum = (1..2000).map(|i| i as f32 * 0.37).fold(0_u32, |sum, x| {
        let turned = Vec2::from_angle(x).rotate(vec2(x, 1.5)).normalize();
        let results = [
            sin(x),
            cos(x),
            tan(x),
            atan2(x, 9.0),
            pow(x, 0.3),
            exp(-x / 99.0),
            ln(x),
            turned.x,
        ];
        results
            .iter()
            .fold(sum, |sum, result| sum.rotate_left(1) ^ result.to_bits())
    });
    assert_eq!(sum, 19_806_209);
}

#[test]
fn every_kind_of_draw_is_pinned() {
    let mut rng = Rng::new(1);
    let mut order = [0, 1, 2, 3, 4, 5];
    assert_eq!(
        (
            rng.bits(),
            rng.below(1000),
            rng.int(5, -5),
            rng.unit().to_bits()
        ),
        (14971601782005023387, 747, -4, 1061095441)
    );
    rng.shuffle(&mut order);
    assert_eq!(order, [4, 0, 5, 3, 2, 1]);
}

#[test]
fn a_pool_s_moves_and_contacts_are_pinned() {
    let (mut pool, mut rng, mut contacts) = (Pool::new(100_000), Rng::new(1), 0);
    let mut vector = |reach: f32| vec2(rng.between(-reach, reach), rng.between(-reach, reach));
    for _ in 0..5003 {
        pool.spawn(Bullet::new(
            vector(200.0),
            vector(9.0),
            vector(4.0).x.abs(),
            (),
        ));
    }
    for tick in 0..40 {
        let [from, to] = [tick, tick + 1].map(|tick| vec2(tick as f32 * 3.1, 7.0));
        let arena = Arena::new(Rect::new(-250.0, -250.0, 500.0, 500.0)).target(from, to);
        contacts += pool.step(arena.hit_radius(3.0).graze_radius(20.0)).len();
    }
    let places = pool.iter().flat_map(|bullet| bullet.position.to_array());
    let sum = places.fold(0_u32, |sum, place| sum.rotate_left(1) ^ place.to_bits());
    assert_eq!((pool.len(), contacts, sum), (2182, 418, 3_095_268_044));
}

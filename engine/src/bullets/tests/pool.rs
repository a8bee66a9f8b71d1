use super::*;
use fearless_simd::Level;

fn crowd(count: u32, seed: u64) -> Pool<u32> {
    let (mut pool, mut rng) = (Pool::new(100_000), Rng::new(seed));
    let mut vector = |reach: f32| vec2(rng.between(-reach, reach), rng.between(-reach, reach));
    (0..count).for_each(|id| {
        _ = pool.spawn(Bullet::new(
            vector(200.0),
            vector(9.0),
            vector(4.0).x.abs(),
            id,
        ))
    });
    pool
}

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let between = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let between = [None];
    [best]
        .into_iter()
        .chain(between.into_iter().flatten())
        .collect()
}

#[test]
fn every_instruction_set_gives_the_same_bits() {
    let outcome = |level| {
        let (mut pool, mut contacts) = (crowd(5003, 1), 0);
        pool.scratch.level = level;
        for tick in 0..40 {
            let [from, to] = [tick, tick + 1].map(|tick| vec2(tick as f32 * 3.1, 7.0));
            let arena = Arena::new(Rect::new(-250.0, -250.0, 500.0, 500.0))
                .target(from, to)
                .hit_radius(3.0)
                .graze_radius(20.0);
            contacts += pool.step(arena).len();
        }
        (contacts, postcard::to_stdvec(&pool).unwrap())
    };
    let scalar = outcome(Level::fallback());
    assert!(scalar.0 > 400);
    for level in levels() {
        assert!(outcome(level) == scalar, "{level:?}");
    }
}

#[test]
fn a_fast_bullet_or_a_fast_target_does_not_tunnel() {
    // Enough bullets that some are in a vector and some in the remainder.
    for (velocity, from, to) in [
        (vec2(500.0, 0.0), Vec2::ZERO, Vec2::ZERO),
        (Vec2::ZERO, vec2(-900.0, 0.0), Vec2::ZERO),
    ] {
        let mut pool = Pool::new(99);
        (0..35).for_each(|id| {
            _ = pool.spawn(Bullet::new(
                vec2(-333.0, [1.9, 2.1][id % 2]),
                velocity,
                1.0,
                id % 2,
            ))
        });
        let contacts = pool.step(everywhere().target(from, to).hit_radius(1.0));
        assert!(
            contacts.len() == 18
                && contacts
                    .iter()
                    .all(|contact| contact.hit && contact.bullet.data == 0)
        );
        assert_eq!(pool.len(), 17);
    }
}

#[test]
fn a_bullet_grazes_once_and_can_still_hit() {
    let mut pool = Pool::new(1);
    pool.spawn(Bullet::new(vec2(70.0, 0.0), vec2(2.0, 0.0), 1.0, ()));
    let arena = everywhere().hit_radius(1.0).graze_radius(20.0);
    let contacts =
        (1..30).filter_map(|tick| pool.step(arena).first().map(|contact| (tick, contact.hit)));
    assert_eq!(contacts.collect::<Vec<_>>(), [(5, false), (14, true)]);
}

#[test]
fn refusals_are_counted() {
    let mut pool = Pool::new(2);
    let spawned = [1.0, f32::NAN, 2.0, 3.0]
        .map(|x| pool.spawn(Bullet::new(vec2(x, 0.0), Vec2::ZERO, 1.0, ())));
    assert_eq!((spawned, pool.refused()), ([true, false, true, false], 2));
}

#[test]
fn cancelling_removes_just_the_bullets_in_the_area() {
    let (mut pool, mut cancelled) = (crowd(2000, 2), 0);
    let inside = |bullet: Bullet<u32>| bullet.position.length() <= 60.0 + bullet.radius;
    pool.cancel(Vec2::ZERO, 60.0, |bullet| {
        cancelled += usize::from(inside(bullet))
    });
    assert!(cancelled > 100 && cancelled + pool.len() == 2000 && !pool.iter().any(inside));
}

#[test]
fn the_grid_finds_what_testing_every_pair_finds() {
    for enemies in [0, 1, 7, 300] {
        let mut pool = crowd(1500, 3);
        let circles: Vec<_> = crowd(enemies, 4)
            .iter()
            .map(|enemy| (enemy.position, enemy.radius * enemy.radius))
            .collect();
        let first = |shot: Bullet<u32>| {
            let near = circles
                .iter()
                .enumerate()
                .map(|(i, c)| (arena::nearest(shot.position - c.0, shot.velocity), c.1, i));
            let touching =
                near.filter(|&((_, gap), radius, _)| arena::touches(gap, radius, shot.radius));
            touching
                .min_by(|a, b| b.0.0.total_cmp(&a.0.0))
                .map(|hit| (shot.data, hit.2))
        };
        let (expected, mut found): (Vec<_>, _) = (pool.iter().filter_map(first).collect(), vec![]);
        pool.collide(circles.iter().copied(), |enemy, shot| {
            found.insert(0, (shot.data, enemy));
            true
        });
        assert_eq!((&found, pool.len()), (&expected, 1500 - expected.len()));
    }
}

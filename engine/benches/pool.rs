//! A pool's step, beside a plain array of structs that does the same, and a copy of the same bytes.

use std::{hint::black_box, time::Instant};
use tierce::bullets::{Arena, Bullet, Pool};
use tierce::prelude::*;

const FIELD: Rect = Rect::new(0.0, 0.0, 640.0, 480.0);
const TARGET: Vec2 = vec2(320.0, 400.0);
const HIT: f32 = 2.0;
const GRAZE: f32 = 18.0;
/// Few enough that nearly all bullets are still alive at the end.
const TICKS: usize = 16;

#[derive(Clone, Copy)]
struct Plain {
    position: Vec2,
    velocity: Vec2,
    radius: f32,
    grazed: bool,
}

/// As most games write it. It tests only where a bullet ends up, which is less than the pool does.
fn step_plain(bullets: &mut Vec<Plain>) -> u32 {
    let (mut contacts, mut index) = (0, 0);
    // Not `retain_mut`, which shifts every bullet after the first one to go and is several times slower.
    while let Some(bullet) = bullets.get_mut(index) {
        bullet.position += bullet.velocity;
        let distance = bullet.position.distance_squared(TARGET);
        let within = |reach: f32| distance <= (reach + bullet.radius) * (reach + bullet.radius);
        let (hit, near) = (within(HIT), within(GRAZE));
        if hit || (near && !bullet.grazed) {
            (bullet.grazed, contacts) = (true, contacts + 1);
        }
        if hit || !FIELD.contains(bullet.position) {
            bullets.swap_remove(index);
        } else {
            index += 1;
        }
    }
    contacts
}

/// Nanoseconds a bullet and tick.
fn time<T: Clone>(start: &T, count: usize, mut tick: impl FnMut(&mut T)) -> f64 {
    let mut subject = start.clone();
    tick(&mut subject);
    let began = Instant::now();
    (0..TICKS).for_each(|_| tick(black_box(&mut subject)));
    began.elapsed().as_secs_f64() * 1e9 / (TICKS * count) as f64
}

fn main() {
    println!(
        "| bullets | pool, ns a bullet | plain loop | copy | plain ÷ pool | pool ÷ copy |\n|{}",
        " --- |".repeat(6)
    );
    for count in [1000, 20_000, 100_000, 1_000_000] {
        let (mut pool, mut rng) = (Pool::new(count), Rng::new(1));
        while pool.len() < count {
            let (position, heading) = (
                vec2(rng.unit(), rng.unit()) * FIELD.max,
                Vec2::from_angle(rng.between(0.0, 6.3)),
            );
            pool.spawn(Bullet::new(
                position,
                heading * rng.between(0.5, 2.5),
                3.0,
                (),
            ));
        }
        let plain = |Bullet {
                         position,
                         velocity,
                         radius,
                         ..
                     }| Plain {
            position,
            velocity,
            radius,
            grazed: false,
        };
        let plain: Vec<_> = pool.iter().map(plain).collect();
        let arena = Arena::new(FIELD)
            .target(TARGET, TARGET)
            .hit_radius(HIT)
            .graze_radius(GRAZE);
        let rounds: Vec<_> = (0..(2_000_000 / count).max(15))
            .map(|_| {
                [
                    time(&pool, count, |pool| _ = black_box(pool.step(arena))),
                    time(&plain, count, |plain| _ = black_box(step_plain(plain))),
                    time(&plain, count, |copy| {
                        copy.copy_from_slice(black_box(&plain))
                    }),
                ]
            })
            .collect();
        let [pool, plain, copy] = [0, 1, 2].map(|column| {
            let mut times: Vec<_> = rounds.iter().map(|round| round[column]).collect();
            *times
                .select_nth_unstable_by(rounds.len() / 2, f64::total_cmp)
                .1
        });
        println!(
            "| {count} | {pool:.2} | {plain:.2} | {copy:.2} | {:.1} | {:.1} |",
            plain / pool,
            pool / copy
        );
    }
}

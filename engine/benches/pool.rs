//! Times a pool's step, beside a plain array of structs that does the same, and a copy of that array.
//! It prints a line of JSON for each size, which `scripts/figures --only pool` makes into a table.

use serde_json::json;
use std::hint::black_box;
use std::time::Instant;
use tierce::bullets::{Arena, Bullet, Pool};
use tierce::prelude::*;

const FIELD: Rect = Rect::new(0.0, 0.0, 640.0, 480.0);
const TARGET: Vec2 = vec2(320.0, 400.0);
const HIT_RADIUS: f32 = 2.0;
const GRAZE_RADIUS: f32 = 18.0;
/// Few enough that nearly all bullets are still alive at the end.
const TICKS: usize = 16;
/// Small pools get more rounds, up to this many bullets in all, since their times are noisier.
const BULLETS_IN_ALL_ROUNDS: usize = 2_000_000;
const MIN_ROUNDS: usize = 15;

#[derive(Clone, Copy)]
struct PlainBullet {
    position: Vec2,
    velocity: Vec2,
    radius: f32,
    grazed: bool,
}

impl From<Bullet<()>> for PlainBullet {
    fn from(bullet: Bullet<()>) -> Self {
        Self {
            position: bullet.position,
            velocity: bullet.velocity,
            radius: bullet.radius,
            grazed: false,
        }
    }
}

/// A step as most games write it, which returns the number of contacts. It tests only where a bullet
/// ends up, which is less than the pool does.
fn step_plain(bullets: &mut Vec<PlainBullet>) -> u32 {
    let mut contacts = 0;
    let mut index = 0;
    // Not `retain_mut`, which shifts every bullet after the first one to go and is several times slower.
    while let Some(bullet) = bullets.get_mut(index) {
        bullet.position += bullet.velocity;
        let squared_distance = bullet.position.distance_squared(TARGET);
        let hit_reach = HIT_RADIUS + bullet.radius;
        let graze_reach = GRAZE_RADIUS + bullet.radius;
        let hit = squared_distance <= hit_reach * hit_reach;
        let near = squared_distance <= graze_reach * graze_reach;
        if hit || (near && !bullet.grazed) {
            bullet.grazed = true;
            contacts += 1;
        }
        if hit || !FIELD.contains(bullet.position) {
            bullets.swap_remove(index);
        } else {
            index += 1;
        }
    }
    contacts
}

/// A pool of bullets that are spread over the field and fly in all directions.
fn scattered_pool(count: usize) -> Pool {
    let mut pool = Pool::new(count);
    let mut rng = Rng::new(1);
    while pool.len() < count {
        let position = vec2(rng.unit(), rng.unit()) * FIELD.max;
        let heading = Vec2::from_angle(rng.between(0.0, 6.3));
        let speed = rng.between(0.5, 2.5);
        pool.spawn(Bullet::new(position, heading * speed, 3.0, ()));
    }
    pool
}

/// Ticks a copy of `start`, which has `count` bullets, and returns the nanoseconds a bullet and tick.
fn time<T: Clone>(start: &T, count: usize, mut tick: impl FnMut(&mut T)) -> f64 {
    let mut subject = start.clone();
    // The first tick warms the caches, and is not timed.
    tick(&mut subject);
    let began = Instant::now();
    for _ in 0..TICKS {
        tick(black_box(&mut subject));
    }
    began.elapsed().as_secs_f64() * 1e9 / (TICKS * count) as f64
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_unstable_by(f64::total_cmp);
    times[times.len() / 2]
}

fn print_row(count: usize) {
    let pool = scattered_pool(count);
    let plain: Vec<PlainBullet> = pool.iter().map(PlainBullet::from).collect();
    let arena = Arena::new(FIELD)
        .target(TARGET, TARGET)
        .hit_radius(HIT_RADIUS)
        .graze_radius(GRAZE_RADIUS);

    // The three take turns, so that a busy moment on the machine slows them alike.
    let mut pool_times = Vec::new();
    let mut plain_times = Vec::new();
    let mut copy_times = Vec::new();
    let rounds = (BULLETS_IN_ALL_ROUNDS / count).max(MIN_ROUNDS);
    for _ in 0..rounds {
        pool_times.push(time(&pool, count, |pool| {
            black_box(pool.step(arena));
        }));
        plain_times.push(time(&plain, count, |plain| {
            black_box(step_plain(plain));
        }));
        copy_times.push(time(&plain, count, |copy| {
            copy.copy_from_slice(black_box(&plain));
        }));
    }

    let line = json!({
        "bullets": count,
        "pool_ns": median(pool_times),
        "plain_ns": median(plain_times),
        "copy_ns": median(copy_times),
    });
    println!("{line}");
}

fn main() {
    for count in [1000, 20_000, 100_000, 1_000_000] {
        print_row(count);
    }
}

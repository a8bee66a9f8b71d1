//! A long run of bodies and rays, whose every bit is pinned. It is here, and not with the other
//! pinned results, so that the wasm module runs it too.

use tierce::collision::{Body, Circle, Obstacle, Outside, TileGrid, TileShape, separation};
use tierce::prelude::*;

/// What [`movement_hash`] gives on every CPU and in every release. Replays depend on it.
pub const PINNED_MOVEMENT_HASH: u64 = 5_780_776_544_470_544_995;

/// FNV-1a, over whole numbers in place of bytes.
struct Hash(u64);

impl Hash {
    fn add(&mut self, vector: Vec2) {
        for number in vector.to_array() {
            self.0 = (self.0 ^ u64::from(number.to_bits())).wrapping_mul(0x0100_0000_01b3);
        }
    }
}

fn cave(rng: &mut Rng) -> TileGrid {
    let grid = TileGrid::from_fn(vec2(16.0, 12.5), 24, 24, |_| {
        let left = rng.below(5) as f32 / 4.0;
        let right = rng.below(5) as f32 / 4.0;
        match rng.below(20) {
            0 | 1 => TileShape::Solid,
            2 | 3 => TileShape::Floor { left, right },
            4 => TileShape::Ceiling { left, right },
            5 => TileShape::OneWay,
            _ => TileShape::Empty,
        }
    });
    let grid = grid.expect("the cave is within the limits");
    grid.with_origin(vec2(-190.3, -150.7))
        .with_outside(Outside::Solid)
}

fn random_vector(rng: &mut Rng, reach: f32) -> Vec2 {
    let x = rng.between(-reach, reach);
    let y = rng.between(-reach, reach);
    vec2(x, y)
}

fn steer(body: &mut Body, rng: &mut Rng) {
    body.velocity.y += 0.21;
    match rng.below(100) {
        0 => body.position = random_vector(rng, 140.0),
        1 => body.velocity = random_vector(rng, 1e4),
        2 => body.drop_through(),
        3..15 => body.velocity = random_vector(rng, 5.0),
        _ => {}
    }
}

/// Runs four kinds of body through a cave with moving obstacles, and hashes all that they report.
pub fn movement_hash() -> u64 {
    let rng = &mut Rng::new(1);
    let grid = cave(rng);
    let square = Rect::new(0.0, 0.0, 7.3, 11.0);
    let circle = Circle::new(Vec2::ZERO, 4.7);
    let mut bodies = [
        Body::platformer(square),
        Body::platformer(circle).with_steepest_floor(0.6),
        Body::top_down(square),
        Body::top_down(circle),
    ];

    let mut hash = Hash(0xcbf2_9ce4_8422_2325);
    let mut lift = vec2(0.0, -60.0);
    for tick in 0..3000 {
        let motion = Vec2::from_angle(tick as f32 / 50.0) * 1.3;
        lift += motion;
        let ball = Circle::new(-lift, 20.0);
        let obstacles = [
            Obstacle::one_way(Rect::around(lift, vec2(90.0, 3.0))).moved_by(motion),
            Obstacle::solid(ball).moved_by(-motion),
        ];
        for body in &mut bodies {
            steer(body, rng);
            for contact in body.move_and_slide_among(&grid, obstacles) {
                hash.add(contact.normal);
                hash.add(contact.cell.unwrap_or_default().as_vec2());
            }
            hash.add(body.position);
            hash.add(body.velocity);
            hash.add(body.floor_normal().unwrap_or_default());
            hash.add(separation(body.shape(), Circle::new(lift, 70.0)).unwrap_or_default());

            let aim = body.position + random_vector(rng, 100.0);
            if let Some(hit) = grid.cast_ray_among(body.position, aim, obstacles) {
                hash.add(hit.point);
                hash.add(hit.normal * hit.distance);
            }
        }
    }
    hash.0
}

//! Bullets among several targets.

use super::common::{everywhere, pattern, repeat, top};
use crate::bullets::field::InstructionSet;
use crate::bullets::{Arena, Bullet, Contact, Pool, Target};
use glam::{Vec2, vec2};
use tierce_core::math::Rect;
use tierce_core::sim::Rng;

const BOUNDS: Rect = Rect::new(-120.0, -120.0, 240.0, 240.0);

fn random_vector(rng: &mut Rng, reach: f32) -> Vec2 {
    vec2(rng.between(-reach, reach), rng.between(-reach, reach))
}

/// Each bullet's data is its number.
fn crowd(count: u32, rng: &mut Rng) -> Pool<u32> {
    let mut pool = Pool::new(10_000);
    for number in 0..count {
        let position = random_vector(rng, 110.0);
        let velocity = random_vector(rng, 14.0);
        pool.spawn(Bullet::new(
            position,
            velocity,
            rng.between(-0.3, 3.0),
            number,
        ));
    }
    pool
}

fn still(x: f32, y: f32) -> Target {
    Target::new(vec2(x, y), vec2(x, y))
}

fn hits_and_targets<T>(contacts: &[Contact<T>]) -> Vec<(bool, usize)> {
    Vec::from_iter(contacts.iter().map(|contact| (contact.hit, contact.target)))
}

/// A bullet of the plain reference, which has no flags and solves a quadratic in `f64`.
struct Plain {
    bullet: Bullet<u32>,
    has_grazed: [bool; Target::MAX],
}

impl Plain {
    /// When it first came within this radius of the target.
    fn entry(&self, target: &Target, radius: f32) -> Option<f64> {
        if radius < 0.0 || self.bullet.radius < 0.0 {
            return None;
        }
        let [vx, vy] = (self.bullet.velocity - target.step)
            .to_array()
            .map(f64::from);
        let [end_x, end_y] = (self.bullet.position - target.position)
            .to_array()
            .map(f64::from);
        let [x, y] = [end_x - vx, end_y - vy];
        let reach = f64::from(radius + self.bullet.radius);
        let a = vx * vx + vy * vy;
        let b = x * vx + y * vy;
        let c = x * x + y * y - reach * reach;
        if c <= 0.0 {
            return Some(0.0);
        }
        let entry = (-b - (b * b - a * c).sqrt()) / a;
        (0.0..=1.0).contains(&entry).then_some(entry)
    }

    /// Returns whether it stays.
    fn step(&mut self, targets: &[Target], contacts: &mut Vec<Contact<u32>>) -> bool {
        self.bullet.position += self.bullet.velocity;
        let bullet = self.bullet;
        let mut stopper = None;
        let mut stop = f64::INFINITY;
        for (number, target) in targets.iter().enumerate() {
            if let Some(entry) = self.entry(target, target.hit_radius)
                && entry < stop
            {
                stopper = Some(number);
                stop = entry;
            }
        }
        for (target, circle) in targets.iter().enumerate() {
            let entry = self.entry(circle, circle.graze_radius);
            let is_in_time = entry.is_some_and(|entry| entry <= stop);
            if is_in_time && stopper != Some(target) && !self.has_grazed[target] {
                self.has_grazed[target] = true;
                contacts.push(Contact {
                    hit: false,
                    target,
                    bullet,
                });
            }
        }
        if let Some(target) = stopper {
            contacts.push(Contact {
                hit: true,
                target,
                bullet,
            });
        }
        stopper.is_none() && BOUNDS.contains(bullet.position)
    }
}

/// Runs a pool beside the reference, and counts each target's grazes and hits.
fn compare_with_plain(instructions: InstructionSet, count: u32) -> [[u32; 2]; Target::MAX] {
    let mut rng = Rng::new(count.into());
    let mut pool = crowd(count, &mut rng);
    let has_grazed = [false; Target::MAX];
    let mut plain = Vec::from_iter(pool.iter().map(|bullet| Plain { bullet, has_grazed }));
    let mut places = [(); Target::MAX].map(|()| random_vector(&mut rng, 50.0));
    let mut tally = [[0; 2]; Target::MAX];
    for _ in 0..15 {
        let targets = places.each_mut().map(|place| {
            let from = *place;
            *place += random_vector(&mut rng, 12.0);
            let target = Target::new(from, *place).graze_radius(16.0);
            target.hit_radius(rng.between(-1.0, 6.0))
        });
        let mut expected = Vec::new();
        for index in (0..plain.len()).rev() {
            if !plain[index].step(&targets, &mut expected) {
                plain.swap_remove(index);
            }
        }
        // The grazes must survive saving.
        pool = postcard::from_bytes(&postcard::to_stdvec(&pool).unwrap()).unwrap();
        pool.scratch.instructions = instructions;
        assert_eq!(pool.step_among(BOUNDS, &targets), expected);
        let survivors = plain.iter().map(|plain| plain.bullet);
        assert!(pool.iter().eq(survivors));
        for contact in expected {
            tally[contact.target][usize::from(contact.hit)] += 1;
        }
    }
    tally
}

#[test]
fn every_instruction_set_agrees_with_a_plain_loop_on_eight_moving_targets() {
    for instructions in InstructionSet::all() {
        let tally = compare_with_plain(instructions, 2003);
        assert!(
            tally.as_flattened().iter().all(|&count| count >= 5),
            "{tally:?}"
        );
        for count in [0, 1, 7, 8, 9, 31, 32, 33, 70] {
            compare_with_plain(instructions, count);
        }
    }
}

#[test]
fn one_target_gives_the_contacts_and_the_bytes_of_an_arena_with_scripts_too() {
    let steered = "<action><changeSpeed><speed>5</speed><term>40</term></changeSpeed></action>";
    let fire = format!("<fire><direction>$rand*60-30</direction><bullet>{steered}</bullet></fire>");
    let volley = repeat(3, &fire) + "<wait>1</wait>";
    let patterns = [pattern(&top(&repeat(99, &volley)))];
    let mut single = crowd(300, &mut Rng::new(1));
    single.start(&patterns, 0, vec2(10.0, 0.0), 0.5, 0);
    let mut among = single.clone();
    let mut rngs = [Rng::new(2), Rng::new(2)];
    let mut contacts = 0;
    for tick in 0..60 {
        let from = vec2(tick as f32, 7.0);
        let to = from + Vec2::X;
        let arena = Arena::new(BOUNDS)
            .target(from, to)
            .hit_radius(2.0)
            .graze_radius(12.0);
        let targets = [Target::new(from, to).hit_radius(2.0).graze_radius(12.0)];
        let expected = single.step_scripted(arena, &patterns, &mut rngs[0], |_| (1.0, 9));
        let found =
            among.step_scripted_among(BOUNDS, &targets, to, &patterns, &mut rngs[1], |_| (1.0, 9));
        assert_eq!(found, expected);
        contacts += found.len();
        assert_eq!(postcard::to_stdvec(&among), postcard::to_stdvec(&single));
    }
    assert!(contacts > 100, "{contacts}");
}

#[test]
fn a_shield_takes_a_fast_bullet_before_the_player_behind_it_and_not_after() {
    let player = still(0.0, 0.0).hit_radius(2.0).graze_radius(10.0);
    let shield = still(-30.0, 0.0).hit_radius(5.0);
    for (start, stopper) in [(-100.0, 1), (100.0, 0)] {
        let mut pool = Pool::new(1);
        pool.spawn(Bullet::new(
            vec2(start, 0.0),
            vec2(-2.0 * start, 0.0),
            1.0,
            (),
        ));
        let contacts = pool.step_among(BOUNDS, &[player, shield]);
        assert_eq!(hits_and_targets(contacts), [(true, stopper)]);
        assert!(pool.is_empty());
    }
}

#[test]
fn a_scripted_bullet_grazes_each_target_once_until_that_is_forgotten() {
    let slowing = "<changeSpeed><speed>0</speed><term>50</term></changeSpeed>";
    let fire = format!("<fire><bullet><action>{slowing}</action></bullet></fire>");
    let patterns = [pattern(&top(&fire))];
    let mut pool = Pool::new(1);
    pool.start(&patterns, 0, Vec2::ZERO, 0.5, ());
    let mut targets = [still(0.0, 0.0).graze_radius(99.0); Target::MAX];
    targets[2] = Target::ABSENT;

    let mut grazed = Vec::new();
    for tick in 0..70 {
        if tick == 30 {
            pool.forget_grazes(7);
        }
        let rng = &mut Rng::new(0);
        let bounds = everywhere().bounds;
        let contacts =
            pool.step_scripted_among(bounds, &targets, Vec2::X, &patterns, rng, |_| (1.0, ()));
        for contact in contacts {
            grazed.push(contact.target);
        }
    }
    assert_eq!(grazed, [0, 1, 3, 4, 5, 6, 7, 7]);
    assert!(
        pool.iter().next().unwrap().velocity.length() < 1e-3,
        "its script ran on"
    );
}

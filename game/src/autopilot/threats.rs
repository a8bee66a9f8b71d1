//! The bullets and bodies that a pilot sees coming, and how much it fears each.

use super::seat::Seat;
use super::skill::{MOST_ATTENTION, Skill};
use super::walls;
use crate::rules::{HIT_RADIUS, Look, Role};
use tierce::prelude::*;

/// It overlooks what is further off than this.
const SIGHT: f32 = 110.0;
/// A bar line is seen as one thing, so this many of its bars take no attention from bullets.
const BARS_SEEN: usize = 10;
/// Nor do this many foes.
const BODIES_SEEN: usize = 4;
/// How far ahead it looks, in ticks.
const HORIZON: f32 = 26.0;
/// It is uneasy about what will pass nearer than this.
const MARGIN: f32 = 9.0;
/// It takes what will pass nearer than this for a hit.
const HIT_GAP: f32 = 0.8;
const UNEASE_COST: f32 = 12.0;
const HIT_COST: f32 = 300.0;

/// A bullet, an enemy or a boss, as seen from the ship.
#[derive(Clone, Copy, Default)]
struct Threat {
    offset: Vec2,
    velocity: Vec2,
    radius: f32,
}

impl Threat {
    /// How far off it will be a moment from now.
    fn distance_soon(&self) -> f32 {
        (self.offset + self.velocity * HORIZON / 4.0).length() - self.radius
    }

    fn is_in_sight(&self) -> bool {
        self.radius > 0.0 && self.distance_soon() < SIGHT
    }

    /// The cost of passing it while flying at `velocity` for `stride` ticks, and then holding still.
    fn cost(&self, velocity: Vec2, stride: f32) -> f32 {
        let while_flying = Self {
            velocity: self.velocity - velocity,
            ..*self
        };
        let once_still = Self {
            offset: self.offset + while_flying.velocity * stride,
            ..*self
        };
        let first = while_flying.cost_of_passing(0.0, stride);
        let second = once_still.cost_of_passing(stride, HORIZON - stride);
        math::max(first, second)
    }

    /// The cost of its nearest approach within `length` ticks, which begin `start` ticks from now.
    fn cost_of_passing(&self, start: f32, length: f32) -> f32 {
        let squared_speed = math::max(self.velocity.length_squared(), 1e-6);
        let nearest_time = -self.offset.dot(self.velocity) / squared_speed;
        let time = math::clamp(nearest_time, 1.0, length);
        let gap = (self.offset + self.velocity * time).length() - self.radius - HIT_RADIUS;
        let unease = math::max(1.0 - gap / MARGIN, 0.0);
        let mut cost = unease * unease * UNEASE_COST;
        if gap < HIT_GAP {
            cost += HIT_COST;
        }
        // What is further in the future counts for less.
        cost * 8.0 / (4.0 + start + time)
    }
}

/// The nearest few threats of one sort, the nearest first.
struct Nearest {
    threats: [Threat; MOST_ATTENTION],
    count: usize,
    limit: usize,
}

impl Nearest {
    fn new(limit: usize) -> Self {
        Self {
            threats: [Threat::default(); MOST_ATTENTION],
            count: 0,
            limit,
        }
    }

    /// Keeps a threat if it is among the nearest. Of two equally near, the earlier stays ahead.
    fn notice(&mut self, threat: Threat) {
        let distance = threat.distance_soon();
        let place = self.threats[..self.count]
            .partition_point(|other| other.distance_soon().total_cmp(&distance).is_le());
        if place < self.limit {
            self.threats.copy_within(place..self.limit - 1, place + 1);
            self.threats[place] = threat;
            self.count = (self.count + 1).min(self.limit);
        }
    }

    fn misjudge(&mut self, skill: &Skill, rng: &mut Rng) {
        for threat in &mut self.threats[..self.count] {
            threat.offset += blur(rng, skill.position_blur);
            threat.velocity += blur(rng, skill.velocity_blur);
        }
    }
}

pub struct Threats {
    bullets: Nearest,
    bars: Nearest,
    bodies: Nearest,
}

impl Threats {
    /// Looks around the ship. `rng` decides how each threat is misjudged.
    pub fn perceive(seat: Seat, skill: &Skill, rng: &mut Rng) -> Self {
        let ship = seat.ship();
        let mut bullets = Nearest::new(skill.attention);
        let mut bars = Nearest::new(BARS_SEEN);
        for bullet in seat.game.bullets.iter() {
            let threat = Threat {
                offset: bullet.position - ship,
                velocity: bullet.velocity,
                radius: bullet.radius,
            };
            if !threat.is_in_sight() {
                continue;
            }
            if bullet.data != Look::BAR {
                bullets.notice(threat);
            } else if !walls::is_doomed(bullet, seat) {
                bars.notice(threat);
            }
        }
        let mut bodies = Nearest::new(BODIES_SEEN);
        for foe in &seat.game.foes {
            let threat = Threat {
                offset: foe.position - ship,
                velocity: foe.velocity(),
                radius: foe.radius,
            };
            if threat.is_in_sight() && !matches!(foe.role, Role::Wing(_)) {
                bodies.notice(threat);
            }
        }
        bullets.misjudge(skill, rng);
        bodies.misjudge(skill, rng);
        Self {
            bullets,
            bars,
            bodies,
        }
    }

    /// The danger of flying at `velocity` for `stride` ticks, and then holding still.
    pub fn danger(&self, velocity: Vec2, stride: f32) -> f32 {
        let mut danger = 0.0;
        for nearest in [&self.bullets, &self.bars, &self.bodies] {
            for threat in &nearest.threats[..nearest.count] {
                danger += threat.cost(velocity, stride);
            }
        }
        danger
    }
}

fn blur(rng: &mut Rng, most: f32) -> Vec2 {
    let x = rng.between(-most, most);
    let y = rng.between(-most, most);
    vec2(x, y)
}

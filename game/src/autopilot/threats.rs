//! What the autopilot sees coming, and how much it fears each thing.

use crate::rules::{Game, HIT_RADIUS};
use tierce::prelude::*;

/// How many threats it can keep track of.
const ATTENTION: usize = 7;
/// It overlooks what is further off than this.
const SIGHT: f32 = 110.0;
/// The most by which it misjudges each part of a position.
const POSITION_BLUR: f32 = 4.0;
/// The most by which it misjudges each part of a velocity.
const VELOCITY_BLUR: f32 = 0.4;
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

/// The nearest few threats, the nearest first.
#[derive(Default)]
pub struct Threats {
    nearest: [Threat; ATTENTION],
    count: usize,
}

impl Threats {
    /// Looks around the player's ship. `rng` decides how each threat is misjudged.
    pub fn perceive(game: &Game, mut rng: Rng) -> Self {
        let ship = game.players[0].ship.position;
        let mut threats = Self::default();
        for bullet in game.bullets.iter() {
            threats.notice(bullet.position - ship, bullet.velocity, bullet.radius);
        }
        for enemy in &game.foes {
            let velocity = enemy.position - enemy.previous;
            threats.notice(enemy.position - ship, velocity, enemy.radius);
        }
        for threat in &mut threats.nearest[..threats.count] {
            threat.offset += blur(&mut rng, POSITION_BLUR);
            threat.velocity += blur(&mut rng, VELOCITY_BLUR);
        }
        threats
    }

    /// Keeps a threat if it is among the nearest. Of two equally near, the earlier stays ahead.
    fn notice(&mut self, offset: Vec2, velocity: Vec2, radius: f32) {
        let threat = Threat {
            offset,
            velocity,
            radius,
        };
        let distance = threat.distance_soon();
        let is_seen = radius > 0.0 && distance < SIGHT;
        if !is_seen {
            return;
        }
        let place = self.nearest[..self.count]
            .partition_point(|other| other.distance_soon().total_cmp(&distance).is_le());
        if place < ATTENTION {
            self.nearest.copy_within(place..ATTENTION - 1, place + 1);
            self.nearest[place] = threat;
            self.count = (self.count + 1).min(ATTENTION);
        }
    }

    /// The danger of flying at `velocity` for `stride` ticks, and then holding still.
    pub fn danger(&self, velocity: Vec2, stride: f32) -> f32 {
        let mut danger = 0.0;
        for threat in &self.nearest[..self.count] {
            danger += threat.cost(velocity, stride);
        }
        danger
    }
}

fn blur(rng: &mut Rng, most: f32) -> Vec2 {
    let x = rng.between(-most, most);
    let y = rng.between(-most, most);
    vec2(x, y)
}

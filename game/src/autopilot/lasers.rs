//! How much a pilot fears the lasers, rods and fences. They are few and large, so it sees them all.

use crate::rules::v2::beams::{MOST_LASERS, Ray};
use crate::rules::{Game, HIT_RADIUS};
use tierce::bullets::Laser;
use tierce::prelude::*;

/// The ticks from now at which it imagines the lasers and the ship.
const MOMENTS: [f32; 8] = [0.0, 3.0, 6.0, 10.0, 15.0, 22.0, 32.0, 45.0];
/// It overlooks a laser that stays further off than this.
const SIGHT: f32 = 100.0;
/// It is uneasy about being nearer than this.
const MARGIN: f32 = 14.0;
/// It treats a laser as harmful this many ticks before it is.
const CAUTION_TICKS: f32 = 8.0;
const UNEASE_COST: f32 = 14.0;
const HIT_COST: f32 = 400.0;
/// What ending up on a warning line costs, however long the warning still lasts.
const WARNING_COST: f32 = 8.0;

/// A laser at one moment.
#[derive(Clone, Copy, Default)]
struct Pose {
    origin: Vec2,
    direction: Vec2,
}

#[derive(Clone, Copy, Default)]
struct Beam {
    poses: [Pose; MOMENTS.len()],
    length: f32,
    /// How near to its line a ship is hit.
    reach: f32,
    /// It is harmful between these ticks from now.
    start: f32,
    end: f32,
}

impl Beam {
    /// Supposes that the laser goes on moving and turning as it did in the last tick.
    fn of(laser: &Laser<Ray>) -> Self {
        let [last_origin, last_tip] = laser.data.previous;
        let drift = laser.origin - last_origin;
        let before = last_tip - last_origin;
        let now = laser.tip() - laser.origin;
        let spin = math::atan2(before.perp_dot(now), before.dot(now));
        let warning = laser.warning_left() as f32;
        let life = laser.life_left().map_or(f32::INFINITY, |life| life as f32);
        Self {
            poses: MOMENTS.map(|ticks| Pose {
                origin: laser.origin + drift * ticks,
                direction: Vec2::from_angle(laser.angle + spin * ticks),
            }),
            length: laser.length,
            reach: laser.width / 2.0 + HIT_RADIUS,
            start: warning - CAUTION_TICKS,
            end: warning + life + CAUTION_TICKS,
        }
    }

    fn gap(&self, pose: Pose, place: Vec2) -> f32 {
        let along = math::clamp((place - pose.origin).dot(pose.direction), 0.0, self.length);
        place.distance(pose.origin + pose.direction * along) - self.reach
    }

    /// Which side of it a place is on. `None` beyond its ends.
    fn is_left(&self, pose: Pose, place: Vec2) -> Option<bool> {
        let way = place - pose.origin;
        let is_alongside = (0.0..self.length).contains(&way.dot(pose.direction));
        is_alongside.then_some(pose.direction.perp_dot(way) > 0.0)
    }

    /// The cost of being at each of these places at its moment.
    fn cost(&self, places: &[Vec2; MOMENTS.len()]) -> f32 {
        let mut worst = 0.0;
        let mut last_side = self.is_left(self.poses[0], places[0]);
        for (index, ticks) in MOMENTS.into_iter().enumerate().skip(1) {
            let gap = self.gap(self.poses[index], places[index]);
            let side = self.is_left(self.poses[index], places[index]);
            let has_crossed = side.is_some() && last_side.is_some() && side != last_side;
            last_side = side;

            let unease = math::clamp(1.0 - gap / MARGIN, 0.0, 2.0);
            let mut cost = 0.0;
            if (self.start..self.end).contains(&ticks) {
                cost = unease * unease * UNEASE_COST;
                if gap < 1.0 || has_crossed {
                    cost += HIT_COST;
                }
                // What is further in the future counts for less.
                cost *= 8.0 / (4.0 + ticks);
            } else if ticks < self.start && index == MOMENTS.len() - 1 {
                cost = unease * WARNING_COST;
            }
            worst = math::max(worst, cost);
        }
        worst
    }
}

pub struct Beams {
    ship: Vec2,
    beams: [Option<Beam>; MOST_LASERS],
}

impl Beams {
    pub fn perceive(game: &Game, ship: Vec2) -> Self {
        let is_near = |beam: &Beam| beam.poses.iter().any(|&pose| beam.gap(pose, ship) < SIGHT);
        let all = game.lasers.iter().map(|(_, laser)| Beam::of(laser));
        let mut near = all.filter(is_near);
        Self {
            ship,
            beams: std::array::from_fn(|_| near.next()),
        }
    }

    /// The danger of flying at `velocity` for `stride` ticks, and then holding still.
    pub fn danger(&self, velocity: Vec2, stride: f32) -> f32 {
        let mut danger = 0.0;
        for beam in self.beams.iter().map_while(Option::as_ref) {
            let places = MOMENTS.map(|ticks| self.ship + velocity * math::min(ticks, stride));
            danger += beam.cost(&places);
        }
        danger
    }
}

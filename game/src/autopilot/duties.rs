//! A duty is what one craft must do in an encounter, such as striking one lock of a group.

use super::forecast::{MOMENTS, TICKS_PER_MOMENT, Track, step_of};
use super::goal::{CRUISING_Y, Goal};
use super::seat::Seat;
use crate::rules::v2::attack::LASER_RADIUS;
use crate::rules::v2::guard::SHIELD_REACH;
use crate::rules::v2::plates::PLATE_RADIUS;
use crate::rules::v2::trail::Step;
use crate::rules::{Echo, FIELD, TRAIL_TICKS, Weapon};
use tierce::prelude::*;

/// The middle three streams of the wide shot spread by this much for each unit that they fly.
const WIDE_SPREAD: f32 = 0.11;
/// From a foe to its decoy. It is well outside the shield's reach from below.
const DECOY_DIRECTION: Vec2 = vec2(0.83, 0.56);
/// A decoy keeps as far off as it can while it is the nearest craft by this much.
const DECOY_LEAD: f32 = 25.0;
const NEAREST_DECOY: f32 = 75.0;
const FURTHEST_DECOY: f32 = 250.0;
/// It keeps this far from the side of the field.
const DECOY_MARGIN: f32 = 25.0;
/// A foe in a strip this wide down the middle has room for a decoy on either side.
const CENTRAL_WIDTH: f32 = 80.0;
/// A craft fires at a foe from at least this far below it.
const FIRING_DISTANCE: f32 = 110.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    /// To fire at a foe of this radius.
    Strike { radius: f32 },
    /// To draw a foe's shield aside.
    Decoy,
    /// To cover a plate.
    Cover,
}

#[derive(Clone, Copy)]
pub struct Duty {
    pub task: Task,
    /// That of the foe or the plate.
    pub track: Track,
}

impl Duty {
    /// In how many of the next lap's moments these echoes do it.
    pub fn moments_done<'a, E>(&self, echoes: impl Fn() -> E) -> usize
    where
        E: Iterator<Item = &'a Echo>,
    {
        let mut count = 0;
        for (moment, &target) in (0..).zip(&self.track) {
            let steps = echoes().filter_map(|echo| step_of(echo, moment * TICKS_PER_MOMENT));
            if self.is_done_by(steps, target) {
                count += 1;
            }
        }
        count
    }

    fn is_done_by(&self, mut steps: impl Iterator<Item = Step>, target: Vec2) -> bool {
        match self.task {
            Task::Strike { radius } => steps.any(|step| strikes(step, target, radius)),
            Task::Cover => steps.any(|step| step.position.distance(target) < PLATE_RADIUS),
            Task::Decoy => {
                let nearest = steps.min_by_key(|step| step.position.distance(target) as u32);
                nearest.is_some_and(|step| draws_shield_aside(step.position - target))
            }
        }
    }

    /// How the ship does it now.
    pub fn goal_to_do(&self, seat: Seat) -> Goal {
        let soon = self.track[0].midpoint(self.track[1]);
        let mut goal = Goal::at(self.place_for(soon, seat));
        goal.wants_laser = true;
        goal
    }

    /// How the ship lays a trail whose echo will do it.
    pub fn goal_to_lay(&self, seat: Seat) -> Goal {
        let later = &self.track[MOMENTS / 3..];
        let middle = later.iter().sum::<Vec2>() / later.len() as f32;
        let mut goal = Goal::at(seat.place_to_lay(self.place_for(middle, seat)));
        goal.wants_laser = match self.task {
            // Only the wide shot keeps striking a foe that moves about.
            Task::Strike { radius } => later.iter().all(|at| (at.x - middle.x).abs() < radius),
            Task::Decoy | Task::Cover => true,
        };
        goal
    }

    fn place_for(&self, target: Vec2, seat: Seat) -> Vec2 {
        match self.task {
            Task::Strike { .. } => {
                vec2(target.x, math::max(CRUISING_Y, target.y + FIRING_DISTANCE))
            }
            Task::Cover => target,
            Task::Decoy => decoy_place(target, seat),
        }
    }
}

fn strikes(step: Step, target: Vec2, radius: f32) -> bool {
    let height = step.position.y - target.y;
    let reach = match step.weapon {
        Weapon::None => return false,
        Weapon::Laser => radius + LASER_RADIUS,
        Weapon::Wide => radius + LASER_RADIUS + WIDE_SPREAD * height,
    };
    height > 0.0 && (step.position.x - target.x).abs() < reach
}

/// Whether a shield that faces this way lets fire from below pass.
fn draws_shield_aside(way: Vec2) -> bool {
    math::atan2(way.x.abs(), way.y) > SHIELD_REACH + WIDE_SPREAD / 2.0
}

/// Beside the foe and as far from its guns as will do, on the side that has more room.
fn decoy_place(foe: Vec2, seat: Seat) -> Vec2 {
    let middle = FIELD.center().x;
    let is_central = (foe.x - middle).abs() < CENTRAL_WIDTH / 2.0;
    let goes_left = if is_central {
        seat.ship().x < foe.x
    } else {
        foe.x > middle
    };
    let mut direction = DECOY_DIRECTION;
    let mut room = FIELD.max.x - foe.x;
    if goes_left {
        direction.x = -direction.x;
        room = foe.x;
    }
    let mut distance = math::min(FURTHEST_DECOY, (room - DECOY_MARGIN) / DECOY_DIRECTION.x);
    for echo in seat.echoes() {
        let way = echo.step(TRAIL_TICKS / 2).position - foe;
        if !draws_shield_aside(way) {
            distance = math::min(distance, way.length() - DECOY_LEAD);
        }
    }
    foe + direction * math::max(distance, NEAREST_DECOY)
}

//! Tests a laser's whole way through a tick against a moving target, so that neither tunnels.
//!
//! Seen from the laser, which then lies along the x axis, only the target and the tip move. While
//! the laser does not turn, the target's path is straight and the test is exact. While it turns,
//! the path is a curve, which is cut into short straight pieces.

use crate::bullets::field::{Target, closest_approach, touches};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::{PI, TAU};
use tierce_core::math;

/// The most that a laser turns within one piece, in radians. A target 1000 units out is then never
/// taken for more than a third of a unit nearer the origin than it is.
const MOST_TURN_A_PIECE: f32 = 0.05;

/// Where a laser is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pose {
    origin: Vec2,
    angle: f32,
    length: f32,
}

impl Pose {
    pub fn new(origin: Vec2, angle: f32, length: f32) -> Self {
        Self {
            origin,
            angle,
            length: math::max(length, 0.0),
        }
    }

    pub fn tip(self) -> Vec2 {
        self.origin + direction(self.angle) * self.length
    }
}

fn direction(angle: f32) -> Vec2 {
    vec2(math::cos(angle), math::sin(angle))
}

/// A laser's way through one tick.
pub(super) struct Passage {
    from: Pose,
    to: Pose,
    /// By the shorter arc.
    turn: f32,
    half_width: f32,
}

/// A target as the laser sees it at one moment.
#[derive(Clone, Copy)]
struct Sight {
    /// From the origin: `x` is along the laser, and `y` is across it.
    offset: Vec2,
    length: f32,
}

impl Sight {
    fn offset_from_tip(self) -> Vec2 {
        self.offset - vec2(self.length, 0.0)
    }
}

impl Passage {
    pub fn new(from: Pose, to: Pose, width: f32) -> Self {
        let mut turn = (to.angle - from.angle) % TAU;
        if turn.abs() > PI {
            turn -= TAU.copysign(turn);
        }
        Self {
            from,
            to,
            turn,
            half_width: width / 2.0,
        }
    }

    /// Whether the laser came within `radius` of the target's centre.
    pub fn touches(&self, target: &Target, radius: f32) -> bool {
        if !(radius >= 0.0 && self.half_width >= 0.0) {
            return false;
        }
        let pieces = (self.turn.abs() / MOST_TURN_A_PIECE) as u32 + 1;
        let mut start = self.sight(target, 0.0);
        for piece in 1..=pieces {
            let end = self.sight(target, piece as f32 / pieces as f32);
            if self.touches_between(start, end, radius) {
                return true;
            }
            start = end;
        }
        false
    }

    /// `moment` goes from 0 at the start of the tick to 1 at its end.
    fn sight(&self, target: &Target, moment: f32) -> Sight {
        let origin = self.from.origin + (self.to.origin - self.from.origin) * moment;
        let along = direction(self.from.angle + self.turn * moment);
        let offset = target.position - target.step * (1.0 - moment) - origin;
        Sight {
            offset: vec2(along.dot(offset), along.perp_dot(offset)),
            length: self.from.length + (self.to.length - self.from.length) * moment,
        }
    }

    fn touches_between(&self, start: Sight, end: Sight, radius: f32) -> bool {
        let touches_round_end = |start: Vec2, end: Vec2| {
            let approach = closest_approach(end, end - start);
            touches(approach.squared_distance, self.half_width, radius)
        };
        touches_round_end(start.offset, end.offset)
            || touches_round_end(start.offset_from_tip(), end.offset_from_tip())
            || crosses_body(start, end, self.half_width + radius)
    }
}

/// Whether there is a moment at which the target is beside the segment, and within `reach` of it.
fn crosses_body(start: Sight, end: Sight, reach: f32) -> bool {
    // How far the target is inside each of the body's four sides. Each changes at a steady rate.
    let depths = |sight: Sight| {
        let Vec2 { x, y } = sight.offset;
        [x, sight.length - x, reach - y, reach + y]
    };
    let mut entry = 0.0;
    let mut exit = 1.0;
    for (before, after) in depths(start).into_iter().zip(depths(end)) {
        match (before >= 0.0, after >= 0.0) {
            (true, true) => {}
            (false, false) => return false,
            (false, true) => entry = math::max(entry, before / (before - after)),
            (true, false) => exit = math::min(exit, before / (before - after)),
        }
    }
    entry <= exit
}

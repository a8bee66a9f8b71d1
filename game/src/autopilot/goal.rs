//! What a pilot would do if nothing were fired at it.

use crate::rules::AIRSPACE;
use tierce::prelude::*;

/// How far down the field it likes to be.
pub const CRUISING_Y: f32 = 405.0;
/// It keeps this far from the edges, where there is no room to dodge.
const ELBOW_ROOM: f32 = 8.0;
/// Being this near to the place is as good as being there.
const SLACK: f32 = 8.0;
/// The cost of each unit away from the place, across and down.
const OFF_GOAL_COST: Vec2 = vec2(0.04, 0.03);
/// It uses the laser only when it is this near to the place, since the laser slows it down.
const LASER_WINDOW: Vec2 = vec2(35.0, 120.0);

#[derive(Clone, Copy)]
pub struct Goal {
    pub place: Vec2,
    /// How much it matters to be there. The usual is 1.
    pub urgency: f32,
    pub wants_laser: bool,
    /// Whether to call an echo, if the meter is full.
    pub wants_echo: bool,
}

impl Goal {
    pub fn at(place: Vec2) -> Self {
        let roomy = AIRSPACE.grown(-ELBOW_ROOM);
        Self {
            place: place.clamp(roomy.min, roomy.max),
            urgency: 1.0,
            wants_laser: false,
            wants_echo: false,
        }
    }

    pub fn cost_of_being_at(&self, place: Vec2) -> f32 {
        let off = (place - self.place).abs() - SLACK;
        off.max(Vec2::ZERO).dot(OFF_GOAL_COST) * self.urgency
    }

    pub fn wants_laser_at(&self, place: Vec2) -> bool {
        self.wants_laser && (place - self.place).abs().cmplt(LASER_WINDOW).all()
    }
}

//! The defences that one ship alone cannot get past.

use super::craft::{CraftId, Fleet};
use serde::{Deserialize, Serialize};
use std::f32::consts::FRAC_PI_2;
use tierce::prelude::*;

/// A shield stops the fire that comes from within this many radians of where it faces. The wide shot
/// spreads by 0.29, so a ship that draws the shield aside cannot also strike past it.
pub const SHIELD_REACH: f32 = 0.75;
/// In radians a tick.
const SHIELD_SPEED: f32 = 0.15;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Guard {
    pub lock: Option<Lock>,
    /// Where its shield faces, in radians from the x axis towards the y axis.
    pub shield: Option<f32>,
    /// Whether only an echo's fire touches it.
    pub is_phantom: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Lock {
    /// Locks with the same number open together, and share all harm.
    pub group: u32,
    /// Whether each lock of the group is being struck by another craft.
    pub is_open: bool,
}

impl Guard {
    pub fn add_lock(&mut self, group: u32) {
        self.lock = Some(Lock {
            group,
            is_open: false,
        });
    }

    /// It faces down at first.
    pub fn add_shield(&mut self) {
        self.shield = Some(FRAC_PI_2);
    }

    pub fn is_any(&self) -> bool {
        self.lock.is_some() || self.shield.is_some() || self.is_phantom
    }

    pub fn lock_group(&self) -> Option<u32> {
        Some(self.lock?.group)
    }

    /// Whether this craft's fire passes through as if nothing were there.
    pub fn ignores(&self, shooter: CraftId) -> bool {
        self.is_phantom && !shooter.is_echo()
    }

    /// Whether the shield stops fire that flies in this direction.
    pub fn shields_from(&self, heading: Vec2) -> bool {
        self.shield
            .is_some_and(|facing| angle_from(facing, -heading).abs() < SHIELD_REACH)
    }

    /// Turns the shield of a foe at this place towards the nearest craft.
    pub fn turn_shield(&mut self, place: Vec2, fleet: &Fleet) {
        if let Some(facing) = &mut self.shield
            && let Some(nearest) = fleet.nearest(place, |_| true)
        {
            let wanted = angle_from(*facing, nearest - place);
            *facing += math::clamp(wanted, -SHIELD_SPEED, SHIELD_SPEED);
        }
    }
}

/// The shorter turn, in radians, from an angle to a direction.
fn angle_from(angle: f32, direction: Vec2) -> f32 {
    let facing = Vec2::from_angle(angle);
    math::atan2(facing.perp_dot(direction), facing.dot(direction))
}

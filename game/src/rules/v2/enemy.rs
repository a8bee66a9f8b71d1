//! An enemy of a wave: what its kind is worth, and how it flies its route.

use super::field::FIELD;
use super::spec::{Kind, Route, Wave};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;
use tierce::prelude::*;

/// How far above the field an enemy starts.
const ENTRANCE_Y: f32 = -30.0;
/// How long one that waits takes to get to its place.
const ARRIVAL_TICKS: f32 = 70.0;
/// The speeds of those that steer, in units a tick.
const CHASING_SPEED: f32 = 1.5;
const STALKING_SPEED: f32 = 1.1;
const MIRRORING_SPEED: f32 = 3.4;
const LEAVING_SPEED: f32 = 2.0;
/// The share of the way to the velocity that it wants that a hunter turns in a tick.
const AGILITY: f32 = 0.04;

pub struct Traits {
    pub radius: f32,
    pub health: u16,
    /// What destroying it earns, before the multiplier.
    pub points: u32,
}

pub fn traits(kind: Kind) -> Traits {
    let (radius, health, points) = match kind {
        Kind::Dart => (9.0, 12, 50),
        Kind::Kite => (13.0, 90, 150),
        Kind::Hive => (20.0, 700, 600),
        Kind::Tower => (28.0, 2000, 1500),
        Kind::Lock => (18.0, 300, 1000),
        Kind::Warden => (18.0, 200, 1200),
        Kind::Phantom => (17.0, 160, 800),
        Kind::Lancer => (14.0, 320, 400),
        Kind::Pod => (17.0, 220, 300),
        Kind::Seeker => (8.0, 16, 60),
        Kind::Scribe => (19.0, 1100, 800),
        Kind::Mimic => (13.0, 380, 500),
        Kind::Damper => (14.0, 200, 500),
        Kind::Bell => (17.0, 420, 600),
        Kind::Post => (18.0, 1, 0),
    };
    Traits {
        radius,
        health,
        points,
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Enemy {
    pub kind: Kind,
    pub route: Route,
    /// The wave's `x` and `y`, for this one of its enemies.
    entry: Vec2,
    /// The age at which it leaves, if it ever does.
    pub stay: Option<u16>,
    reach: i16,
    period: u16,
    mirrored: bool,
}

impl Enemy {
    /// The enemy with this index in a wave.
    pub fn of_wave(wave: &Wave, index: u8, mirrored: bool) -> Self {
        let x = f32::from(wave.x) + f32::from(wave.step) * f32::from(index);
        Self {
            kind: wave.enemy,
            route: wave.route.unwrap_or(wave.enemy.usual_route()),
            entry: vec2(x, wave.y.into()),
            stay: Some(wave.stay),
            reach: wave.reach,
            period: wave.period,
            mirrored,
        }
    }

    /// What a pod at this place bursts into.
    pub fn seeker(place: Vec2, stay: u16) -> Self {
        Self {
            kind: Kind::Seeker,
            route: Route::Chase,
            entry: place,
            stay: Some(stay),
            reach: 0,
            period: 1,
            mirrored: false,
        }
    }

    pub fn is_leaving(&self, age: u32) -> bool {
        !self.route.passes() && self.stay.is_some_and(|stay| age > stay.into())
    }

    /// Where it is at this age. One that steers only starts there, and keeps there with no quarry.
    pub fn place_on_route(&self, age: u32) -> Vec2 {
        let entry = self.entry.x;
        let time = age as f32;
        let turn = TAU * time / f32::from(self.period);
        let reach = f32::from(self.reach);
        let mut place = match self.route {
            Route::Dive => vec2(entry, -20.0 + 1.9 * time),
            Route::Swoop => {
                let descent = 230.0 * ease_out(time / 150.0);
                vec2(entry + 0.009 * time * time, -20.0 + descent)
            }
            Route::Weave => vec2(entry + 45.0 * math::sin(time / 28.0), -20.0 + 1.15 * time),
            Route::Cross => vec2(-20.0 + 1.7 * time, entry + 22.0 * math::sin(time / 35.0)),
            Route::Drift => {
                let hurry = 1.5 * math::max(time - 480.0, 0.0);
                vec2(entry, ENTRANCE_Y + 0.5 * time + hurry)
            }
            Route::Patrol => self.arrive(time, vec2(reach * math::sin(turn), 0.0)),
            Route::Circle => self.arrive(time, Vec2::from_angle(turn) * reach),
            Route::Hover | Route::Chase | Route::Stalk | Route::Mirror => {
                self.arrive(time, Vec2::ZERO)
            }
        };
        if self.mirrored {
            place.x = FIELD.max.x - place.x;
        }
        place
    }

    /// Comes down from above the field to this far from its place.
    fn arrive(&self, time: f32, offset: Vec2) -> Vec2 {
        let goal = self.entry + offset;
        let above = vec2(goal.x, ENTRANCE_Y);
        above.lerp(goal, ease_out(time / ARRIVAL_TICKS))
    }

    /// Where it is next. `quarry` is what it steers for, on a route that steers.
    pub fn next_place(&self, age: u32, place: Vec2, velocity: Vec2, quarry: Option<Vec2>) -> Vec2 {
        if self.is_leaving(age) {
            return place + velocity.lerp(Vec2::NEG_Y * LEAVING_SPEED, AGILITY);
        }
        let on_route = self.place_on_route(age);
        let way = quarry.unwrap_or(on_route) - place;
        match self.route {
            Route::Chase => place + velocity.lerp(way.clamp_length_max(CHASING_SPEED), AGILITY),
            Route::Stalk => place + way.clamp_length_max(STALKING_SPEED),
            Route::Mirror => place + way.clamp_length_max(MIRRORING_SPEED),
            _ => on_route,
        }
    }
}

/// Rises from 0 to 1 as `progress` does, slowing to a stop, and stays there.
fn ease_out(progress: f32) -> f32 {
    let left = 1.0 - math::min(progress, 1.0);
    1.0 - left * left
}

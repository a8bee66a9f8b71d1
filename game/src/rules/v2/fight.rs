//! How far a fight with a boss or a mid-boss has come, and where the boss flies.
//!
//! The boss's middle, parts and wings are foes, which `fighting` makes anew for each phase.

use super::spec::{Boss, Flight, Phase, Stage};
use super::trail::upside_down;
use serde::{Deserialize, Serialize};
use tierce::prelude::*;

/// Before each phase the boss cannot be struck, and holds its fire, for this long.
pub const REST_TICKS: u32 = 80;
/// The middle of its swing.
const HOME: Vec2 = vec2(180.0, 110.0);
/// Where it starts, out of sight above the field.
const ENTRANCE: Vec2 = vec2(HOME.x, -110.0);
/// The share of the way to its goal that it flies in a tick.
const EASING: f32 = 0.05;
/// The same when it flies a ship's path, whose corners must show.
const FOLLOWING_EASING: f32 = 0.2;
/// In units a tick. It is a ship's speed, so a ship can always get away.
const FASTEST_FOLLOWING: f32 = 3.4;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Fight {
    /// Whether it is a stage's boss, and not its mid-boss.
    pub is_major: bool,
    /// Counted from 0.
    pub phase: u8,
    pub position: Vec2,
    /// Its position a tick ago.
    pub previous: Vec2,
    /// Ticks since the phase's rest began.
    pub time: u32,
    /// Whether there has been no miss in this phase.
    pub flawless: bool,
}

impl Fight {
    pub fn new(is_major: bool, first_phase: u8) -> Self {
        Self {
            is_major,
            phase: first_phase,
            position: ENTRANCE,
            previous: ENTRANCE,
            time: 0,
            flawless: true,
        }
    }

    pub fn boss<'a>(&self, stage: &'a Stage) -> &'a Boss {
        if self.is_major {
            &stage.boss
        } else {
            &stage.midboss
        }
    }

    pub fn current_phase<'a>(&self, stage: &'a Stage) -> &'a Phase {
        &self.boss(stage).phases[usize::from(self.phase)]
    }

    /// How many phases follow this one.
    pub fn phases_left(&self, stage: &Stage) -> usize {
        self.boss(stage).phases.len() - usize::from(self.phase) - 1
    }

    pub fn radius(&self) -> f32 {
        if self.is_major { 36.0 } else { 26.0 }
    }

    /// From the middle to the right wing's gun.
    pub fn wing(&self) -> Vec2 {
        vec2(self.radius() * 1.9, 6.0)
    }

    pub fn is_resting(&self) -> bool {
        self.time < REST_TICKS
    }

    pub fn ticks_fought(&self) -> u32 {
        self.time.saturating_sub(REST_TICKS)
    }

    /// Ticks until the phase ends unbroken.
    pub fn ticks_left(&self, phase: &Phase) -> u32 {
        let allowed = u32::from(phase.seconds) * 60;
        allowed.saturating_sub(self.ticks_fought())
    }

    /// `ship_before` is where a ship was three seconds ago.
    pub fn fly(&mut self, phase: &Phase, ship_before: Vec2) {
        let stride = match phase.flight {
            Flight::Follow if !self.is_resting() => self.stride_after(ship_before),
            Flight::Mirror if !self.is_resting() => self.stride_after(upside_down(ship_before)),
            _ => self.swaying_stride(phase),
        };
        self.previous = self.position;
        self.position += stride;
        self.time += 1;
    }

    fn stride_after(&self, goal: Vec2) -> Vec2 {
        let stride = (goal - self.position) * FOLLOWING_EASING;
        stride.clamp_length_max(FASTEST_FOLLOWING)
    }

    /// It swings from side to side, and rises a little at each end.
    fn swaying_stride(&self, phase: &Phase) -> Vec2 {
        let swing = math::sin(self.ticks_fought() as f32 / 95.0);
        let goal = HOME + vec2(swing, -swing * swing / 5.0) * f32::from(phase.sway);
        (goal - self.position) * EASING
    }

    /// Goes on to the next phase, which must exist.
    pub fn start_next_phase(&mut self) {
        self.phase += 1;
        self.time = 0;
        self.flawless = true;
    }
}

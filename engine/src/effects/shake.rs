//! Screen shake.

use super::history::History;
use super::noise::generator;
use super::timeline::{FrameTime, LONGEST_EFFECT_TICKS, TickTime};
use glam::Vec2;
use std::f32::consts::PI;

/// One for each tick of about two seconds.
const KEPT_STARTS: usize = 128;
/// A third of a second at the usual rate.
const DEFAULT_TICKS: u32 = 20;
/// The picture swings to a new place this often. Any faster, and it would only look blurred.
const TICKS_PER_SWING: u32 = 2;
/// How far a swing may turn from going straight back, in radians.
const WIDEST_TURN: f32 = 1.2;

/// A jolt that dies away. Give its [`offset`](Self::offset) to
/// [`Camera::shifted`](crate::graphics::Camera::shifted).
#[derive(Debug)]
pub struct Shake {
    ticks: u32,
    /// The strength of each start.
    starts: History<f32>,
}

impl Shake {
    /// Each jolt lasts this many ticks, from 1 to 3600. The default is 20.
    pub fn new(ticks: u32) -> Self {
        Self {
            ticks: ticks.clamp(1, LONGEST_EFFECT_TICKS),
            starts: History::new(KEPT_STARTS),
        }
    }

    /// Starts a jolt that moves the picture by up to `strength` units. Jolts do not add up: the one
    /// that is strongest at the moment counts.
    pub fn start(&mut self, now: &TickTime, strength: f32) {
        let this_tick = self.starts.recent(&now.present, 0);
        let is_strongest = this_tick.last().is_none_or(|last| strength > last.value);
        if is_strongest && strength.is_finite() {
            self.starts.push(&now.present, strength);
        }
    }

    /// How far to move the picture in this frame. It is exactly zero when no jolt is running.
    pub fn offset(&self, now: &FrameTime) -> Vec2 {
        let mut reach = 0.0_f32;
        for start in self.starts.recent(&now.present, self.ticks) {
            let time_left = 1.0 - now.age(start.stamp) / self.ticks as f32;
            reach = reach.max(start.value * time_left * time_left);
        }
        let last_tick = now.present.tick.saturating_sub(1);
        let swing = last_tick / TICKS_PER_SWING;
        let ticks_into_swing = (last_tick % TICKS_PER_SWING) as f32 + now.fraction;
        let share = ticks_into_swing / TICKS_PER_SWING as f32;
        direction(swing).lerp(direction(swing + 1), share) * reach
    }
}

impl Default for Shake {
    fn default() -> Self {
        Self::new(DEFAULT_TICKS)
    }
}

/// Where a swing ends. Each is roughly opposite the last, so that the picture never rests.
fn direction(swing: u32) -> Vec2 {
    let side = if swing.is_multiple_of(2) { 0.0 } else { PI };
    let turn = generator(&[swing]).between(-WIDEST_TURN, WIDEST_TURN);
    Vec2::from_angle(side + turn)
}

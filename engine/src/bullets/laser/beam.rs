//! One laser. The names, types and order of its fields are part of replays' hashes.

use super::passage::{Passage, Pose};
use crate::bullets::field::Target;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// At 60 ticks a second, a player who stays beside a laser grazes it six times a second.
const DEFAULT_GRAZE_INTERVAL: u16 = 10;

/// A straight beam with round ends: all that lies within half its width of a segment.
///
/// Change its fields between steps to move it. It touches all that it passes on its way from where
/// the last step left it, turning by the shorter arc.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Laser<T = ()> {
    /// Where the segment starts.
    pub origin: Vec2,
    /// Its direction, in radians from the x axis towards the y axis.
    pub angle: f32,
    /// The segment's length. A negative one counts as zero.
    pub length: f32,
    /// The whole width of its hitbox. With a negative one it touches nothing.
    pub width: f32,
    /// What each step adds to `origin`.
    pub velocity: Vec2,
    /// What each step adds to `angle`.
    pub spin: f32,
    /// What each step adds to `length`.
    pub growth: f32,
    /// The game's own data, such as its look.
    pub data: T,
    warning_left: u32,
    /// Whether its last step was past the warning.
    is_harmful: bool,
    life_left: Option<u32>,
    graze_interval: u16,
    /// For each target, the steps until this laser can graze it again.
    graze_waits: [u16; Target::MAX],
    last_pose: Option<Pose>,
}

/// How a laser touched a target.
#[derive(PartialEq)]
pub(super) enum Effect {
    Hit,
    Graze,
}

impl<T> Laser<T> {
    /// A laser that stands still, is harmful from its first step, and stays until it is removed.
    pub fn new(origin: Vec2, angle: f32, length: f32, width: f32, data: T) -> Self {
        Self {
            origin,
            angle,
            length,
            width,
            velocity: Vec2::ZERO,
            spin: 0.0,
            growth: 0.0,
            data,
            warning_left: 0,
            is_harmful: false,
            life_left: None,
            graze_interval: DEFAULT_GRAZE_INTERVAL,
            graze_waits: [0; Target::MAX],
            last_pose: None,
        }
    }

    /// For its first steps it moves as usual, but neither hits nor grazes.
    #[must_use]
    pub fn warning(mut self, ticks: u32) -> Self {
        self.warning_left = ticks;
        self
    }

    /// It is harmful for this many steps after its warning, and the next step removes it.
    #[must_use]
    pub fn lasting(mut self, ticks: u32) -> Self {
        self.life_left = Some(ticks);
        self
    }

    /// After it has grazed a target, it can graze that one again this many steps later. The default is 10.
    #[must_use]
    pub fn graze_interval(mut self, ticks: u16) -> Self {
        self.graze_interval = ticks;
        self
    }

    /// Sets its [`velocity`](Self::velocity).
    #[must_use]
    pub fn moving(mut self, velocity: Vec2) -> Self {
        self.velocity = velocity;
        self
    }

    /// Sets its [`spin`](Self::spin).
    #[must_use]
    pub fn turning(mut self, radians_a_tick: f32) -> Self {
        self.spin = radians_a_tick;
        self
    }

    /// Sets its [`growth`](Self::growth).
    #[must_use]
    pub fn growing(mut self, length_a_tick: f32) -> Self {
        self.growth = length_a_tick;
        self
    }

    /// Where the segment ends.
    pub fn tip(&self) -> Vec2 {
        self.pose().tip()
    }

    /// Whether its last step could hit. Until then, draw it as a warning.
    pub fn is_harmful(&self) -> bool {
        self.is_harmful
    }

    /// How many harmless steps it still has.
    pub fn warning_left(&self) -> u32 {
        self.warning_left
    }

    /// How many harmful steps it still has, if it is [`lasting`](Self::lasting) a set time.
    pub fn life_left(&self) -> Option<u32> {
        self.life_left
    }

    fn pose(&self) -> Pose {
        Pose::new(self.origin, self.angle, self.length)
    }

    /// Takes one step, and returns the way that it went. `None` if it must be removed.
    pub(super) fn advance(&mut self) -> Option<Passage> {
        let from = self.last_pose.unwrap_or_else(|| self.pose());
        self.origin += self.velocity;
        self.angle += self.spin;
        self.length += self.growth;
        // A NaN's bits differ between CPUs, so none may stay.
        let numbers = [self.angle, self.length, self.width];
        if !self.origin.is_finite() || !numbers.into_iter().all(f32::is_finite) {
            return None;
        }

        self.is_harmful = self.warning_left == 0;
        if !self.is_harmful {
            self.warning_left -= 1;
        } else if let Some(ticks) = self.life_left {
            self.life_left = Some(ticks.checked_sub(1)?);
        }
        for wait in &mut self.graze_waits {
            *wait = wait.saturating_sub(1);
        }
        let to = self.pose();
        self.last_pose = Some(to);
        Some(Passage::new(from, to, self.width))
    }

    /// What its last step did to the target with this number.
    pub(super) fn affect(
        &mut self,
        way: &Passage,
        number: usize,
        target: &Target,
    ) -> Option<Effect> {
        if !self.is_harmful {
            return None;
        }
        if way.touches(target, target.hit_radius) {
            return Some(Effect::Hit);
        }
        if self.graze_waits[number] == 0 && way.touches(target, target.graze_radius) {
            self.graze_waits[number] = self.graze_interval;
            return Some(Effect::Graze);
        }
        None
    }
}

//! A value that goes from one end to another whenever it is started.

use super::ease::Ease;
use super::history::History;
use super::timeline::{FrameTime, LONGEST_EFFECT_TICKS, TickTime};
use crate::graphics::Color;
use glam::Vec2;

/// How many starts a rollback or a rewind can undo and still find the one before them.
const KEPT_STARTS: usize = 32;

/// A value of which two can be mixed, so that a [`Tween`] can go from one to the other.
pub trait Mix: Copy {
    /// The value this share of the way to another. The share may be a little outside 0 to 1.
    #[must_use]
    fn mix(self, other: Self, share: f32) -> Self;
}

impl Mix for f32 {
    fn mix(self, other: Self, share: f32) -> Self {
        self * (1.0 - share) + other * share
    }
}

impl Mix for Vec2 {
    fn mix(self, other: Self, share: f32) -> Self {
        self * (1.0 - share) + other * share
    }
}

impl Mix for Color {
    fn mix(self, other: Self, share: f32) -> Self {
        Color::mix(self, other, share)
    }
}

/// A change from one value to another that an event starts, such as a flash or a squash. Its value
/// rests at the end of the change, also before it is first started.
///
/// For a value that follows the state, such as a health bar, use a [`Transition`](super::Transition).
#[derive(Debug)]
pub struct Tween<T> {
    from: T,
    to: T,
    ticks: u32,
    ease: Ease,
    starts: History<()>,
}

impl<T: Mix> Tween<T> {
    /// A change that takes this many ticks, from 1 to 3600, at a steady speed.
    pub fn new(from: T, to: T, ticks: u32) -> Self {
        Self {
            from,
            to,
            ticks: ticks.clamp(1, LONGEST_EFFECT_TICKS),
            ease: Ease::Linear,
            starts: History::new(KEPT_STARTS),
        }
    }

    /// Chooses how it speeds up and slows down.
    #[must_use]
    pub fn ease(self, ease: Ease) -> Self {
        Self { ease, ..self }
    }

    /// Starts it from the beginning, even if it is running.
    pub fn start(&mut self, now: &TickTime) {
        self.starts.push(&now.present, ());
    }

    /// Its value in this frame.
    pub fn value(&self, now: &FrameTime) -> T {
        match self.starts.latest(&now.present) {
            Some(start) => self.at(now.age(start.stamp)),
            None => self.to,
        }
    }

    /// Its value this many ticks after a start. One tween can so serve many things whose ages the
    /// state holds.
    pub fn at(&self, ticks: f32) -> T {
        let share = self.ease.apply(ticks / self.ticks as f32);
        self.from.mix(self.to, share)
    }
}
